//! Finds the labels of a list: `A.`, `(b)`, `3)` or `P:`, on lines of their own or run together.

use std::ops::Range;

use crate::{
    cutting::{headings, sentences::ends_like_a_sentence},
    language::profile::Profile,
};

/// Labels that are run together lie closer than this many bytes.
const LONGEST_ITEM: usize = 1500;
const ROMAN: [&str; 10] = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x"];

/// How readily a list is seen.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Expect {
    /// A list must begin a line, so that "(a) this and (b) that" stays one sentence.
    Prose,
    Fragments,
}

#[derive(Clone)]
pub(crate) struct Label<'a> {
    pub name: &'a str,
    /// With its brackets or full stop.
    pub span: Range<usize>,
    pub style: Style,
    pub rank: u32,
    pub setting: Setting,
    /// Also where the line may only have been wrapped.
    pub opens_line: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Style {
    pub series: Series,
    opener: Option<char>,
    closer: Option<char>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Series {
    Numbers,
    Capitals,
    Letters,
    Roman,
    CapitalRoman,
    /// `S1` and `S6`, as exams call the sentences that are given.
    Given,
}

/// What stands before a label. The later, the surer it is one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Setting {
    MidSentence,
    AfterSentence,
    LineStart,
}

/// Whether a line begins as the item of a list does.
pub fn opens_with_label(line: &str) -> bool {
    Label::shaped(line, 0).is_some_and(|label| line[label.span.end..].starts_with(' '))
}

/// For each style, the candidates that make up lists in it.
pub(crate) fn lists_by_style<'a>(
    mut candidates: Vec<Label<'a>>,
    expect: Expect,
) -> Vec<Vec<Label<'a>>> {
    candidates.sort_unstable_by_key(|label| (label.style, label.span.start));
    candidates
        .chunk_by(|a, b| a.style == b.style)
        .map(|alike| lists(alike, expect))
        .collect()
}

/// All that has the form of a label in a cleaned text, from first to last.
pub(crate) fn candidates(text: &str) -> Vec<Label<'_>> {
    let mut found: Vec<Label> = Vec::new();
    let mut at = 0;
    let mut last_word = "";
    let mut line_may_open = true;
    for line in text.split('\n') {
        let mut opens_line = true;
        let before = found.len();
        for word in line.split(' ') {
            if !word.is_empty() {
                let after_sentence = ends_like_a_sentence(last_word) || last_word.ends_with(':');
                let setting = if opens_line && line_may_open {
                    Setting::LineStart
                } else if after_sentence {
                    Setting::AfterSentence
                } else {
                    Setting::MidSentence
                };
                found.extend(Label::at(
                    text,
                    at,
                    setting,
                    std::mem::take(&mut opens_line),
                ));
                last_word = word;
            }
            at += word.len() + 1;
        }
        // After a long line that breaks off, an initial or a number may only have been wrapped.
        let is_item = found
            .get(before)
            .is_some_and(|label| label.setting == Setting::LineStart);
        let is_heading = at == line.len() + 1 || line.len() < 30;
        line_may_open =
            is_item || is_heading || ends_like_a_sentence(last_word) || last_word.ends_with(':');
    }
    found
}

impl<'a> Label<'a> {
    /// What is written like a label here, whatever stands around it.
    pub fn shaped(text: &'a str, start: usize) -> Option<Self> {
        let label = |name, series, rank, (opener, closer), rest: &str| {
            let span = start..text.len() - rest.len();
            let style = Style {
                series,
                opener,
                closer,
            };
            Self {
                name,
                span,
                style,
                rank,
                setting: Setting::MidSentence,
                opens_line: false,
            }
        };
        let first = text[start..].chars().next()?;
        if let Some(number) = circled_number(first) {
            let (name, rest) = text[start..].split_at(first.len_utf8());
            return Some(label(name, Series::Numbers, number, (None, None), rest));
        }
        let opener = Some(first).filter(|c| matches!(c, '(' | '['));
        let body = &text[start + usize::from(opener.is_some())..];
        let (name, rest) = body.split_at(
            body.bytes()
                .take(5)
                .position(|byte| !byte.is_ascii_alphanumeric())?,
        );
        let (closer, rest) = match (opener, rest.as_bytes()) {
            (Some('(') | None, [b')', ..]) | (Some('['), [b']', ..]) => (
                rest.chars().next(),
                rest[1..].strip_prefix(['.', ':']).unwrap_or(&rest[1..]),
            ),
            (None, [b'.' | b':', ..]) => (rest.chars().next(), &rest[1..]),
            (None, [b' ', b':', ..]) => (Some(':'), &rest[2..]),
            (None, [b' ', b'A'..=b'Z', ..]) if matches!(name.as_bytes(), [b'S', b'1'..=b'9']) => {
                (None, rest)
            }
            _ => return None,
        };
        let (series, rank) = place_in_series(name, |numeral| {
            let near = text.floor_char_boundary(start.saturating_sub(LONGEST_ITEM))
                ..text.floor_char_boundary(start + LONGEST_ITEM);
            closer.is_some_and(|closer| text[near].contains(&format!("{numeral}{closer}")))
        })?;
        Some(label(name, series, rank, (opener, closer), rest))
    }

    fn at(text: &'a str, start: usize, setting: Setting, opens_line: bool) -> Option<Self> {
        let label = Self {
            setting,
            opens_line,
            ..Self::shaped(text, start)?
        };
        let Style {
            series,
            opener,
            closer,
        } = label.style;
        let rest = &text[label.span.end..];
        let mut onward = rest.chars();
        let opens_word = onward.next().is_some_and(char::is_uppercase)
            && onward.next().is_some_and(char::is_lowercase);
        let set_off =
            rest.starts_with([' ', '\n']) || (opens_word && setting != Setting::MidSentence);
        let next_word = rest
            .trim_start_matches(' ')
            .split(|c: char| !c.is_alphabetic())
            .next()
            .unwrap_or_default();
        let is_date = series == Series::Numbers
            && closer == Some('.')
            && Profile::any(|profile| {
                profile
                    .sentences
                    .nouns
                    .iter()
                    .any(|nouns| nouns.months.contains(next_word))
            });
        let is_footnote_mark = opener == Some('[') && !opens_line;
        (set_off && !is_date && !is_footnote_mark).then_some(label)
    }

    /// Whether lists begin with it: `A`, `P`, `1` or `i`.
    pub fn is_first_of_series(&self) -> bool {
        matches!(self.name, "A" | "a" | "P" | "p" | "1" | "①") || self.rank == 0
    }
}

/// `I` and `V` are numerals beside `II` and `IV`, and letters elsewhere.
fn place_in_series(name: &str, is_near: impl Fn(&str) -> bool) -> Option<(Series, u32)> {
    let roman = || {
        let series = if name.starts_with(char::is_uppercase) {
            Series::CapitalRoman
        } else {
            Series::Roman
        };
        Some((
            series,
            ROMAN
                .iter()
                .position(|numeral| numeral.eq_ignore_ascii_case(name))? as u32,
        ))
    };
    let neighbours = [
        ("i", "ii"),
        ("v", "iv"),
        ("x", "ix"),
        ("I", "II"),
        ("V", "IV"),
        ("X", "IX"),
    ];
    match name.as_bytes() {
        [b'0'..=b'9', ..] => Some((
            Series::Numbers,
            name.parse().ok().filter(|&number| number < 1000)?,
        )),
        [b'S', digit @ b'1'..=b'9'] => Some((Series::Given, u32::from(digit - b'0'))),
        [_] if neighbours
            .iter()
            .any(|&(letter, numeral)| letter == name && is_near(numeral)) =>
        {
            roman()
        }
        [letter @ b'A'..=b'Z'] => Some((Series::Capitals, u32::from(letter - b'A'))),
        [letter @ b'a'..=b'z'] => Some((Series::Letters, u32::from(letter - b'a'))),
        _ => roman(),
    }
}

/// 1 for ①, up to 20.
pub(crate) fn circled_number(c: char) -> Option<u32> {
    matches!(c, '①'..='⑳').then(|| c as u32 - '①' as u32 + 1)
}

/// Whether they are more likely people's initials, as in `J. Smith` and `K. Jones`.
pub(crate) fn are_initials(labels: &[Label]) -> bool {
    const INITIAL: Style = Style {
        series: Series::Capitals,
        opener: None,
        closer: Some('.'),
    };
    let ranks = || labels.iter().map(|label| label.rank as usize);
    let are_close = ranks()
        .max()
        .zip(ranks().min())
        .is_some_and(|(last, first)| last - first <= labels.len());
    let are_a_series =
        are_close && (labels.len() > 2 || labels.iter().any(Label::is_first_of_series));
    labels.iter().all(|label| label.style == INITIAL) && !are_a_series
}

/// Letters that come round again are speakers.
pub(crate) fn are_speakers(labels: &[Label]) -> bool {
    labels.iter().all(|label| label.style.closer == Some(':')) && !are_distinct(labels)
}

fn are_distinct(labels: &[Label]) -> bool {
    labels
        .iter()
        .map(|label| label.name)
        .collect::<rustc_hash::FxHashSet<_>>()
        .len()
        == labels.len()
}

/// Those candidates of one style that make up lists.
fn lists<'a>(alike: &[Label<'a>], expect: Expect) -> Vec<Label<'a>> {
    let opens_a_list = |label: &Label| match expect {
        Expect::Prose => label.setting == Setting::LineStart,
        Expect::Fragments => label.setting > Setting::MidSentence || label.opens_line,
    };
    let sure: Vec<_> = alike
        .iter()
        .filter(|label| label.setting > Setting::MidSentence)
        .cloned()
        .collect();
    let mut ranks: Vec<_> = sure.iter().map(|label| label.rank).collect();
    ranks.sort_unstable();
    if are_speakers(&sure) {
        return Vec::new();
    }

    let mut counted = Vec::new();
    let mut rest = alike;
    while let Some(first) = rest.iter().position(opens_a_list) {
        let (run, used) = counting_up(&rest[first..]);
        rest = &rest[first + used..];
        counted.extend(run);
    }
    let is_shuffled_list = sure.len() > counted.len().max(1)
        && opens_a_list(&sure[0])
        && ranks.array_windows().all(|[a, b]| a + 1 == *b);
    if is_shuffled_list && !are_initials(&sure) {
        sure
    } else {
        counted
    }
}

/// The list that counts up from the first candidate, if there is one, and how many candidates it spans.
fn counting_up<'a>(alike: &[Label<'a>]) -> (Vec<Label<'a>>, usize) {
    let Style { series, closer, .. } = alike[0].style;
    let mut run = vec![alike[0].clone()];
    let mut used = 1;
    for (index, label) in alike.iter().enumerate().skip(1) {
        let last = &run[run.len() - 1];
        let gap = label.span.start - last.span.end;
        let stray = label.setting == Setting::MidSentence;
        // In `J. K. Rowling` nothing stands between the two, and `he was 2.` ends a sentence.
        if label.rank == last.rank + 1
            && gap > 2
            && !(stray && series == Series::Numbers && closer == Some('.') && run[0].rank != 1)
        {
            run.push(label.clone());
            used = index + 1;
        } else if gap > LONGEST_ITEM || label.setting == Setting::LineStart || index > used + 20 {
            break;
        }
    }
    let doubtful = closer == Some('.')
        && run
            .iter()
            .any(|label| label.setting == Setting::MidSentence);
    if run.len() < 2 + usize::from(doubtful) || are_initials(&run) {
        (Vec::new(), 1)
    } else {
        (run, used)
    }
}

/// The text with each label turned into a bullet, which starts a paragraph and is then dropped.
pub(crate) fn as_bullets(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut from = 0;
    let heads_a_section = |label: &Label| {
        let lines = text[label.span.start..].lines().map(str::trim);
        headings::leading(lines.filter(|line| !line.is_empty())) > 0
    };
    let mut lists = lists_by_style(candidates(text), Expect::Prose);
    lists.retain(|list| !list.iter().all(heads_a_section));
    let mut labels = lists.concat();
    // In prose these number sections and kings.
    labels.retain(|label| label.style.series != Series::CapitalRoman);
    labels.sort_unstable_by_key(|label| label.span.start);
    for label in labels {
        kept.extend([&text[from..label.span.start], "\n\n• "]);
        from = label.span.end;
    }
    kept + &text[from..]
}

/// The fragments without their labels, if each has one and no two have the same.
pub fn unlabelled(fragments: &[String]) -> Vec<&str> {
    let texts = || fragments.iter().map(|fragment| fragment.trim());
    let labels: Vec<_> = texts()
        .map_while(|text| Label::at(text, 0, Setting::LineStart, true))
        .collect();
    if labels.len() == fragments.len() && are_distinct(&labels) && !are_initials(&labels) {
        texts()
            .zip(labels)
            .map(|(text, label)| text[label.span.end..].trim())
            .collect()
    } else {
        fragments.iter().map(String::as_str).collect()
    }
}
