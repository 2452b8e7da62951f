//! Puts together what is drawn apart: a letter and its accent, a word and its drop cap.

use super::runs::Run;

/// Each as it is drawn alone, and as it combines with a letter.
const ACCENTS: [(char, char); 13] = [
    ('`', '\u{300}'),
    ('´', '\u{301}'),
    ('ˆ', '\u{302}'),
    ('˜', '\u{303}'),
    ('¯', '\u{304}'),
    ('˘', '\u{306}'),
    ('˙', '\u{307}'),
    ('¨', '\u{308}'),
    ('˚', '\u{30a}'),
    ('˝', '\u{30b}'),
    ('ˇ', '\u{30c}'),
    ('¸', '\u{327}'),
    ('˛', '\u{328}'),
];

/// The runs with their accents and drop caps in place.
pub fn mended(runs: Vec<Run>) -> Vec<Run> {
    let mut mended: Vec<Run> = Vec::with_capacity(runs.len());
    for mut run in runs {
        if let Some(previous) = mended.last_mut() {
            if is_drop_cap(previous, &run) {
                run.text.insert_str(0, &std::mem::take(&mut previous.text));
            } else if steps_back(previous, &run) {
                place_accent(previous, &mut run);
            }
            mended.pop_if(|previous| previous.text.is_empty());
        }
        mended.push(run);
    }
    mended
}

fn is_drop_cap(capital: &Run, next: &Run) -> bool {
    capital.text.trim().chars().count() == 1
        && capital.text.starts_with(char::is_uppercase)
        && capital.size > 1.8 * next.size
        && (-0.3..0.3).contains(&capital.gap_to(next))
        && (-0.1..1.0).contains(&((capital.baseline - next.baseline) / capital.size))
}

fn steps_back(run: &Run, next: &Run) -> bool {
    (-1.2..-0.1).contains(&run.gap_to(next))
        && (run.baseline - next.baseline).abs() < 0.6 * run.size
}

fn place_accent(run: &mut Run, next: &mut Run) {
    let (Some(last), Some(first)) = (run.text.chars().next_back(), next.text.chars().next()) else {
        return;
    };
    if let Some(mark) = combining(last).filter(|_| first.is_alphabetic()) {
        run.text.pop();
        run.right = next.left;
        let letter = if first == 'ı' { 'i' } else { first };
        next.text
            .replace_range(..first.len_utf8(), &String::from_iter([letter, mark]));
    } else if let Some(mark) =
        combining(first).filter(|_| last.is_alphabetic() && run.gap_to(next) < -0.25)
    {
        // An accent that is wider than its letter, as in ï, steps back a little too.
        run.text.push(mark);
        next.text.remove(0);
        next.left = run.right;
    }
}

fn combining(accent: char) -> Option<char> {
    ACCENTS
        .into_iter()
        .find_map(|(alone, mark)| (alone == accent).then_some(mark))
}
