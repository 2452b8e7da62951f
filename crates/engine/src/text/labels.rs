//! Finds the labels of a list: `A.`, `(b)`, `3)` or `P:`, on lines of their own or run together.

use std::ops::Range;

use super::sentences::ends_like_a_sentence;

/// Labels that are run together lie closer than this many bytes.
const LONGEST_ITEM: usize = 1500;
const ROMAN: [&str; 10] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];
/// After these, `3.` is part of a German date.
const MONTHS: [&str; 12] = [
    "Januar",
    "Februar",
    "März",
    "April",
    "Mai",
    "Juni",
    "Juli",
    "August",
    "September",
    "Oktober",
    "November",
    "Dezember",
];

/// How readily a list is seen.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Expect {
    /// A list must begin a line, so that "(a) this and (b) that" stays one sentence.
    Prose,
    Fragments,
}

#[derive(Clone)]
pub(super) struct Label<'a> {
    pub name: &'a str,
    /// With its brackets or full stop.
    pub span: Range<usize>,
    style: Style,
    rank: u32,
    setting: Setting,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Style {
    series: Series,
    bracketed: bool,
    closer: char,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Series {
    Numbers,
    Capitals,
    Letters,
    Roman,
    /// `S1` and `S6`, as exams call the sentences that are given.
    Given,
}

/// What stands before a label. The later, the surer it is one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Setting {
    MidSentence,
    AfterSentence,
    LineStart,
}

/// The labels in a cleaned text, from first to last.
pub(super) fn find(text: &str, expect: Expect) -> Vec<Label<'_>> {
    let mut candidates = candidates(text);
    candidates.sort_unstable_by_key(|label| (label.style, label.span.start));
    let mut labels: Vec<_> =
        candidates.chunk_by(|a, b| a.style == b.style).flat_map(|alike| lists(alike, expect)).collect();
    let on_lines = || candidates.iter().filter(|label| label.setting == Setting::LineStart);
    if expect == Expect::Fragments
        && (!labels.is_empty() || on_lines().any(|label| label.style.series == Series::Given))
    {
        // Beside a list, an odd one out is a label too, such as the 1 and the 6 around P, Q, R and S.
        labels.extend(on_lines().cloned());
    }
    labels.sort_unstable_by_key(|label| label.span.start);
    labels.dedup_by_key(|label| label.span.start);
    labels
}

fn candidates(text: &str) -> Vec<Label<'_>> {
    let mut found: Vec<Label> = Vec::new();
    let (mut at, mut last_word, mut line_may_open) = (0, "", true);
    for line in text.split('\n') {
        let mut setting = line_may_open.then_some(Setting::LineStart);
        let before = found.len();
        for word in line.split(' ') {
            if !word.is_empty() {
                let after_sentence = ends_like_a_sentence(last_word) || last_word.ends_with(':');
                let otherwise = if after_sentence { Setting::AfterSentence } else { Setting::MidSentence };
                found.extend(Label::at(text, at, setting.take().unwrap_or(otherwise)));
                last_word = word;
            }
            at += word.len() + 1;
        }
        // After a long line that breaks off, an initial or a number may only have been wrapped.
        let is_item = found.get(before).is_some_and(|label| label.setting == Setting::LineStart);
        let is_heading = at == line.len() + 1 || line.len() < 30;
        line_may_open = is_item || is_heading || ends_like_a_sentence(last_word) || last_word.ends_with(':');
    }
    found
}

impl<'a> Label<'a> {
    fn at(text: &'a str, start: usize, setting: Setting) -> Option<Self> {
        let bracketed = text[start..].starts_with('(');
        let body = &text[start + usize::from(bracketed)..];
        let (name, rest) = body.split_at(body.bytes().take(5).position(|byte| !byte.is_ascii_alphanumeric())?);
        let closer = rest.chars().next().filter(|&c| c == ')' || (!bracketed && ".:".contains(c)))?;
        let rest = rest[1..].strip_prefix(['.', ':']).filter(|_| closer == ')').unwrap_or(&rest[1..]);
        let (series, rank) = match name.as_bytes() {
            [b'0'..=b'9', ..] => (Series::Numbers, name.parse().ok().filter(|&number| number < 1000)?),
            [b'S', b'1'..=b'9'] => (Series::Given, name[1..].parse().ok()?),
            [b'i'] if rest[..rest.floor_char_boundary(LONGEST_ITEM)].contains(&format!("ii{closer}")) => {
                (Series::Roman, 0)
            }
            [letter @ b'A'..=b'Z'] => (Series::Capitals, u32::from(letter - b'A')),
            [letter @ b'a'..=b'z'] if *letter != b'v' => (Series::Letters, u32::from(letter - b'a')),
            _ => (Series::Roman, ROMAN.iter().position(|numeral| *numeral == name)? as u32),
        };
        let mut onward = rest.chars();
        let opens_word = onward.next().is_some_and(char::is_uppercase) && onward.next().is_some_and(char::is_lowercase);
        let set_off = rest.starts_with([' ', '\n']) || (opens_word && setting != Setting::MidSentence);
        let next_word = rest.trim_start_matches(' ').split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
        let is_date = series == Series::Numbers && closer == '.' && MONTHS.contains(&next_word);
        let span = start..text.len() - rest.len();
        (set_off && !is_date).then_some(Self { name, span, style: Style { series, bracketed, closer }, rank, setting })
    }
}

/// Those candidates of one style that make up lists.
fn lists<'a>(alike: &[Label<'a>], expect: Expect) -> Vec<Label<'a>> {
    let opens_a_list = |label: &Label| match expect {
        Expect::Prose => label.setting == Setting::LineStart,
        Expect::Fragments => label.setting > Setting::MidSentence,
    };
    let sure: Vec<_> = alike.iter().filter(|label| label.setting > Setting::MidSentence).cloned().collect();
    let mut ranks: Vec<_> = sure.iter().map(|label| label.rank).collect();
    ranks.sort_unstable();
    // Letters that come round again are speakers.
    if alike[0].style.closer == ':' && ranks.array_windows().any(|[a, b]| a == b) {
        return Vec::new();
    }

    let mut counted = Vec::new();
    let mut rest = alike;
    while let Some(first) = rest.iter().position(opens_a_list) {
        let (run, used) = counting_up(&rest[first..]);
        rest = &rest[first + used..];
        counted.extend(run);
    }
    let is_shuffled_list =
        sure.len() > counted.len().max(1) && opens_a_list(&sure[0]) && ranks.array_windows().all(|[a, b]| a + 1 == *b);
    if is_shuffled_list { sure } else { counted }
}

/// The list that counts up from the first candidate, if there is one, and how many candidates it spans.
fn counting_up<'a>(alike: &[Label<'a>]) -> (Vec<Label<'a>>, usize) {
    let Style { series, closer, .. } = alike[0].style;
    let (mut run, mut used) = (vec![alike[0].clone()], 1);
    for (index, label) in alike.iter().enumerate().skip(1) {
        let last = &run[run.len() - 1];
        let gap = label.span.start - last.span.end;
        let stray = label.setting == Setting::MidSentence;
        // In `J. K. Rowling` nothing stands between the two, and `he was 2.` ends a sentence.
        if label.rank == last.rank + 1
            && gap > 2
            && !(stray && series == Series::Numbers && closer == '.' && run[0].rank != 1)
        {
            run.push(label.clone());
            used = index + 1;
        } else if gap > LONGEST_ITEM || label.setting == Setting::LineStart || index > used + 20 {
            break;
        }
    }
    let doubtful = closer == '.' && run.iter().any(|label| label.setting == Setting::MidSentence);
    if run.len() < 2 + usize::from(doubtful) { (Vec::new(), 1) } else { (run, used) }
}

/// The text with each label turned into a bullet, which starts a paragraph and is then dropped.
pub(super) fn as_bullets(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut from = 0;
    for label in find(text, Expect::Prose) {
        kept.extend([&text[from..label.span.start], "\n\n• "]);
        from = label.span.end;
    }
    kept + &text[from..]
}

/// The fragments without their labels, if each has one and no two have the same.
pub fn unlabelled(fragments: &[String]) -> Vec<&str> {
    let split = |fragment| {
        Label::at(fragment, 0, Setting::LineStart).map(|label| (label.name, fragment[label.span.end..].trim()))
    };
    let found: Vec<_> = fragments.iter().map_while(|fragment| split(fragment.trim())).collect();
    let names: rustc_hash::FxHashSet<_> = found.iter().map(|(name, _)| name).collect();
    if names.len() == fragments.len() {
        found.iter().map(|(_, text)| *text).collect()
    } else {
        fragments.iter().map(String::as_str).collect()
    }
}
