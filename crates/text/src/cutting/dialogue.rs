//! Recognises a dialogue that is typed one `Name: …` turn a line.

use rustc_hash::FxHashSet;

const LONGEST_NAME: usize = 40;
const MOST_NAME_WORDS: usize = 3;
/// Where nobody speaks twice, longer lines are sections such as `Methods: …`.
const LONGEST_LONE_TURN: usize = 100;

/// Who speaks in `Mrs. Lee: …`, `Speaker 2: …` or `TOM (smiling): …`.
pub(crate) fn speaker(line: &str) -> Option<&str> {
    let (head, _) = line
        .split_once(": ")
        .filter(|(head, _)| head.len() <= LONGEST_NAME)?;
    let name = head.split('(').next()?.trim_end();
    let is_name = name.starts_with(char::is_uppercase)
        && name.split(' ').count() <= MOST_NAME_WORDS
        && !name.rsplit(' ').next()?.starts_with(char::is_lowercase);
    is_name.then_some(name)
}

pub(crate) fn is_dialogue<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut speakers = FxHashSet::default();
    let mut turns = 0;
    let mut others = 0;
    let mut longest = 0;
    for (index, line) in lines.enumerate() {
        match speaker(line) {
            Some(name) => {
                speakers.insert(name);
                turns += 1;
                longest = longest.max(line.len());
            }
            // A title, or the rest of a wrapped turn.
            None if (index == 0 && !line.ends_with('.'))
                || line.starts_with(char::is_lowercase) => {}
            None => others += 1,
        }
    }
    let someone_replies = turns > speakers.len();
    speakers.len() > 1
        && if someone_replies {
            turns > others
        } else {
            others == 0 && longest <= LONGEST_LONE_TURN
        }
}
