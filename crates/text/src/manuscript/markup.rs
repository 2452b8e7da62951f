//! Finds what may be markup in a text of any kind: Markdown and its dialects, HTML, LaTeX, templates.
//!
//! None of it is understood. It is enough to know where it starts and ends, so that no move cuts it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::spans::LINE_ENDS;

/// Nothing between these is markup, and they may hold several paragraphs.
const VERBATIM: [(&str, &str); 5] = [
    ("<!--", "-->"),
    ("%%", "%%"),
    ("```", "```"),
    ("~~~", "~~~"),
    ("$$", "$$"),
];
/// These nest, and may hold several paragraphs.
const GROUPS: [(&str, &str); 3] = [("\\begin", "\\end"), ("\\[", "\\]"), ("{", "}")];
/// These nest, and end in their paragraph.
const BRACKETS: [(&str, &str); 2] = [("\\(", "\\)"), ("[", "]")];
/// These open before a word and close after one.
const TOGGLES: [&str; 5] = ["``", "`", "~~", "==", "$"];

/// Each is part of its item's bullet.
pub(super) const TASK_BOXES: [&str; 3] = ["[ ]", "[x]", "[X]"];

/// The bytes of each piece of markup, with what it encloses, by their start.
pub(super) fn enclosures(text: &str) -> Vec<Range<usize>> {
    let mut scanner = Scanner {
        text,
        ..Scanner::default()
    };
    let mut at = front_matter(text).map_or(0, |end| scanner.keep(0..end));
    let is_notable = |c: char| c.is_ascii_punctuation() || LINE_ENDS.contains(&c);
    while let Some(skipped) = text[at..].find(is_notable) {
        at = scanner.step(at + skipped);
    }
    scanner.found.sort_by_key(|bytes| bytes.start);
    scanner.found
}

/// Spaces and the marks of emphasis and quotation are added and removed where a sentence needs it.
pub(super) fn is_content(c: char) -> bool {
    !c.is_whitespace() && !matches!(c, '*' | '_' | '>')
}

/// A checksum of each enclosure, which the order within it and among them does not change.
pub(super) fn contents(text: &str) -> Vec<u64> {
    let mut sums = vec![0_u64; text.len() + 1];
    for (at, c) in text.char_indices() {
        let weight = u64::from(is_content(c)) * u64::from(c).pow(3);
        sums[at + c.len_utf8()] = sums[at].wrapping_add(weight);
    }
    let mut contents: Vec<_> = enclosures(text)
        .into_iter()
        .map(|bytes| sums[bytes.end].wrapping_sub(sums[bytes.start]))
        .collect();
    contents.sort_unstable();
    contents
}

pub(super) fn is_table_row(line: &str) -> bool {
    line.trim_start_matches([' ', '>', '\u{feff}'])
        .starts_with('|')
}

/// The number of bars in each row of each table.
pub(super) fn table_rows(text: &str) -> Vec<Vec<usize>> {
    let lines: Vec<_> = text.lines().collect();
    let bars = |row: &&str| row.matches('|').count();
    lines
        .split(|line| !is_table_row(line))
        .filter(|table| !table.is_empty())
        .map(|table| table.iter().map(bars).collect())
        .collect()
}

/// The line without the `^name` at its end, by which Obsidian links to a paragraph.
pub fn without_block_id(line: &str) -> &str {
    let is_name = |name: &str| {
        !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
    };
    match line.trim_end().rsplit_once('^') {
        Some((before, name))
            if is_name(name) && (before.is_empty() || before.ends_with(char::is_whitespace)) =>
        {
            before.trim_end()
        }
        _ => line,
    }
}

/// Where the settings at the top of a Markdown file end, if it has any.
pub fn front_matter(text: &str) -> Option<usize> {
    let mut end = 0;
    let mut lines = text
        .split_inclusive(LINE_ENDS)
        .map(|line| {
            end += line.len();
            let trimmed = line.trim_end();
            let end = end - (line.len() - trimmed.len());
            (trimmed.trim_start_matches('\u{feff}'), end)
        })
        .filter(|(line, _)| !line.is_empty());
    let (separator, fences) = match lines.next()?.0 {
        "---" => (':', ["---", "..."]),
        "+++" => ('=', ["+++"; 2]),
        _ => return None,
    };
    // Prose may stand between two rules as well.
    let (first, _) = lines.find(|(line, _)| !line.starts_with('#'))?;
    let (key, _) = first.split_once(separator)?;
    let (_, end) = lines.find(|(line, _)| fences.contains(line))?;
    (!key.trim().contains(' ')).then_some(end)
}

#[derive(Default)]
struct Scanner<'a> {
    text: &'a str,
    found: Vec<Range<usize>>,
    /// By their opening mark, the starts of those that are open.
    groups: FxHashMap<&'a str, Vec<usize>>,
    /// The same, for those that end in their paragraph.
    inline: FxHashMap<&'a str, Vec<usize>>,
    /// Closing marks that do not come again, so that none is searched for twice.
    exhausted: Vec<&'a str>,
}

impl Scanner<'_> {
    /// Takes the mark that starts at this byte, and gives the byte to go on from.
    fn step(&mut self, at: usize) -> usize {
        self.verbatim(at)
            .or_else(|| self.rest_of_line(at))
            .or_else(|| self.bracket(at))
            .or_else(|| self.toggle(at))
            .or_else(|| self.tag(at))
            .unwrap_or_else(|| self.other(at))
    }

    fn keep(&mut self, bytes: Range<usize>) -> usize {
        self.found.push(bytes.clone());
        bytes.end
    }

    fn verbatim(&mut self, at: usize) -> Option<usize> {
        let rest = &self.text[at..];
        let (opening, closing) = VERBATIM.into_iter().find(|(opening, closing)| {
            rest.starts_with(opening) && !self.exhausted.contains(closing)
        })?;
        let Some(length) = rest[opening.len()..].find(closing) else {
            self.exhausted.push(closing);
            return None;
        };
        Some(self.keep(at..at + opening.len() + length + closing.len()))
    }

    /// A fence of colons, a LaTeX comment, a link's definition or a block's id.
    fn rest_of_line(&mut self, at: usize) -> Option<usize> {
        let (before, rest) = self.text.split_at(at);
        let previous = before.trim_end_matches([' ', '\t']).chars().next_back();
        let opens_line = previous.is_none_or(|c| LINE_ENDS.contains(&c) || c == '\u{feff}');
        let line = || rest.split(LINE_ENDS).next().unwrap_or_default();
        let is_markup = match rest.as_bytes() {
            [b':', b':', b':', ..] => opens_line,
            [b'[', ..] => opens_line && is_definition(line()),
            [b'%', b'}', ..] => false,
            // After a word or a number it means per cent.
            [b'%', ..] => opens_line || previous.is_some_and(|c| ".!?})".contains(c)),
            [b'^', ..] if opens_line || before.ends_with(char::is_whitespace) => {
                let after = rest[1..].trim_start_matches(|c: char| c.is_alphanumeric() || c == '-');
                let after = after.trim_start_matches(' ');
                after.is_empty() || after.starts_with(LINE_ENDS)
            }
            _ => false,
        };
        is_markup.then(|| self.keep(at..at + line().trim_end().len()))
    }

    fn bracket(&mut self, at: usize) -> Option<usize> {
        let (before, rest) = self.text.split_at(at);
        if TASK_BOXES.iter().any(|task| rest.starts_with(task)) {
            return Some(at + "[ ]".len());
        }
        // Round brackets are prose, except around a link's address and in it.
        let is_address =
            before.ends_with(']') || self.inline.get("(").is_some_and(|open| !open.is_empty());
        let address = is_address.then_some(("(", ")"));
        let mut pairs = GROUPS.into_iter().chain(BRACKETS).chain(address);
        let pair @ (opening, closing) = pairs
            .find(|(opening, closing)| rest.starts_with(opening) || rest.starts_with(closing))?;
        let open = if GROUPS.contains(&pair) {
            self.groups.entry(opening).or_default()
        } else {
            self.inline.entry(opening).or_default()
        };
        if rest.starts_with(opening) {
            open.push(at);
            return Some(at + opening.len());
        }
        let end = at + closing.len();
        self.found.extend(open.pop().map(|start| start..end));
        Some(end)
    }

    fn toggle(&mut self, at: usize) -> Option<usize> {
        let (before, rest) = self.text.split_at(at);
        let mark = TOGGLES.into_iter().find(|mark| rest.starts_with(mark))?;
        let end = at + mark.len();
        let after = &self.text[end..];
        let open = self.inline.entry(mark).or_default();
        // A sign before a number is money.
        let closes = !before.ends_with(char::is_whitespace) && !after.starts_with(char::is_numeric);
        if let Some(start) = open.pop_if(|_| closes) {
            self.found.push(start..end);
        } else if !before.ends_with(char::is_alphanumeric)
            && !after.starts_with(char::is_whitespace)
        {
            *open = vec![at];
        }
        Some(end)
    }

    /// An HTML tag, and the element that it closes.
    fn tag(&mut self, at: usize) -> Option<usize> {
        let rest = self.text[at..].strip_prefix('<')?;
        let length = rest.find(['<', '>', '\n', '\r'])?;
        let inner = &rest[..length];
        let name = inner.trim_start_matches('/').split(' ').next()?;
        if !rest[length..].starts_with('>') || !name.starts_with(char::is_alphabetic) {
            return None;
        }
        let end = at + length + "<>".len();
        let open = self.inline.entry(name).or_default();
        if inner.starts_with('/') {
            self.found.extend(open.pop().map(|start| start..end));
        } else {
            open.push(at);
        }
        Some(self.keep(at..end))
    }

    fn other(&mut self, at: usize) -> usize {
        let rest = &self.text[at..];
        if rest.starts_with(LINE_ENDS) {
            let gap = &rest[..rest.len() - rest.trim_start().len()];
            if gap.replace("\r\n", "\n").matches(LINE_ENDS).count() > 1 {
                self.inline = FxHashMap::default();
            }
            return at + gap.len();
        }
        let is_escape = matches!(rest.as_bytes(), [b'\\', next, ..] if next.is_ascii_punctuation());
        at + 1 + usize::from(is_escape)
    }
}

/// As in `[name]: https://example.org`, or the same for a note.
fn is_definition(line: &str) -> bool {
    line.split_once(']').is_some_and(|(name, rest)| {
        rest.strip_prefix(':')
            .is_some_and(|target| name.starts_with("[^") || target.contains('/'))
    })
}
