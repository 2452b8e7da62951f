//! The markup that pandoc, Quarto, Obsidian and site generators add to Markdown, and the parser would take for prose.

use std::{collections::HashMap, ops::Range};

use pulldown_cmark::{Event, Tag};
use unshuffle_text::manuscript::without_block_id;

use super::events;

/// Comments, shortcodes and embedded files, by their marks. A longer opening stands before its own start.
const HIDDEN: [(&str, &str); 9] = [
    ("%%", "%%"),
    ("![[", "]]"),
    ("{{< highlight", "/highlight >}}"),
    ("{{<", ">}}"),
    ("{{%", "%}}"),
    ("{% highlight", "endhighlight %}"),
    ("{% comment", "endcomment %}"),
    ("{%", "%}"),
    ("{/*", "*/}"),
];
/// Each ends with the bracket that matches its last character.
const NOTES: [&str; 2] = ["^[", "\\footnote{"];
const ATTRIBUTES: [&str; 3] = ["{#", "{.", "{:"];
/// Fences, callouts and page breaks, which take their whole line.
const LINES: [&str; 7] = [
    ":::",
    "!!! ",
    "??? ",
    "\\newpage",
    "\\pagebreak",
    "\\clearpage",
    "\\tableofcontents",
];

/// The bytes of such markup in a parsable text. Code has none.
pub fn markup(text: &str) -> Vec<Range<usize>> {
    let mut finder = Finder {
        text,
        closers: closers(text),
        exhausted: Vec::new(),
        found: Vec::new(),
    };
    let is_code = |event: &Event| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)));
    let code = events::of(text).filter_map(|(event, bytes)| is_code(&event).then_some(bytes));
    let mut at = 0;
    for code in code.chain(Some(text.len()..text.len())) {
        while at < code.start {
            at = finder
                .step(at)
                .unwrap_or_else(|| text.ceil_char_boundary(at + 1));
        }
        at = at.max(code.end);
    }
    finder.found
}

/// By the byte of each square or curly bracket, the byte after the one that closes it.
fn closers(text: &str) -> HashMap<usize, usize> {
    let mut open = [Vec::new(), Vec::new()];
    let mut closers = HashMap::new();
    for (at, bracket) in text.match_indices(['[', ']', '{', '}']) {
        let open = &mut open[usize::from("{}".contains(bracket))];
        match bracket {
            _ if text[..at].ends_with('\\') => {}
            "[" | "{" => open.push(at),
            _ => closers.extend(open.pop().map(|start| (start, at + 1))),
        }
    }
    closers
}

struct Finder<'a> {
    text: &'a str,
    closers: HashMap<usize, usize>,
    /// Closing marks that do not come again, so that none is searched for twice.
    exhausted: Vec<&'a str>,
    found: Vec<Range<usize>>,
}

impl Finder<'_> {
    /// If markup starts at this byte, takes it and gives the byte to go on from.
    fn step(&mut self, at: usize) -> Option<usize> {
        if at == 0 || self.text[..at].ends_with('\n') {
            self.line(at);
        }
        if !self.text.as_bytes()[at].is_ascii_punctuation() {
            return None;
        }
        self.hidden(at)
            .or_else(|| self.note(at))
            .or_else(|| self.wiki_link(at))
            .or_else(|| self.attributes(at))
            .or_else(|| self.highlight(at))
    }

    fn take(&mut self, bytes: Range<usize>) -> usize {
        self.found.push(bytes.clone());
        bytes.end
    }

    fn line(&mut self, at: usize) {
        let line = self.text[at..].lines().next().unwrap_or_default();
        let body = line.trim_start_matches([' ', '\t', '>']);
        let is_callout =
            line.starts_with('>') && body.starts_with("[!") && !body.starts_with("[![");
        let is_import =
            line.starts_with("import ") && (line.contains(" from '") || line.contains(" from \""));
        let kept = if is_callout || is_import || LINES.iter().any(|mark| body.starts_with(mark)) {
            line.len() - body.len()
        } else {
            without_block_id(line).len()
        };
        if kept < line.len() {
            self.take(at + kept..at + line.len());
        }
    }

    fn hidden(&mut self, at: usize) -> Option<usize> {
        let rest = &self.text[at..];
        let (opening, closing) = HIDDEN.into_iter().find(|(opening, closing)| {
            rest.starts_with(opening) && !self.exhausted.contains(closing)
        })?;
        let Some(length) = rest[opening.len()..].find(closing) else {
            self.exhausted.push(closing);
            return self.hidden(at);
        };
        Some(self.take(at..at + opening.len() + length + closing.len()))
    }

    fn note(&mut self, at: usize) -> Option<usize> {
        let opening = NOTES
            .into_iter()
            .find(|opening| self.text[at..].starts_with(opening))?;
        let end = *self.closers.get(&(at + opening.len() - 1))?;
        Some(self.take(at..end))
    }

    /// `[[Page]]` reads as its name, and `[[Page|words]]` as the words.
    fn wiki_link(&mut self, at: usize) -> Option<usize> {
        let rest = self.text[at..].strip_prefix("[[")?;
        let (inner, after) = rest.split_at(rest.find(['[', ']', '\n'])?);
        // `[[1]](address)` is an ordinary link.
        after
            .strip_prefix("]]")
            .filter(|after| !after.starts_with('('))?;
        let end = self.text.len() - after.len();
        let words = inner.rsplit('|').next()?;
        self.take(at..end - words.len());
        Some(self.take(end..end + "]]".len()))
    }

    /// As in `# Title {#id}`, `![A map](map.png){width=50%}` or `[words]{.underline}`.
    fn attributes(&mut self, at: usize) -> Option<usize> {
        let (before, rest) = self.text.split_at(at);
        let end = *self.closers.get(&at)?;
        let opens_attributes =
            |rest: &str| ATTRIBUTES.iter().any(|opening| rest.starts_with(opening));
        if rest.starts_with('[') && opens_attributes(&self.text[end..]) {
            self.take(end - 1..end);
            return Some(self.take(at..at + 1));
        }
        let follows_a_link = rest.starts_with('{') && before.ends_with(')');
        let is_setting = || {
            rest[1..]
                .trim_start_matches(|c: char| c.is_alphabetic() || c == '-')
                .starts_with('=')
        };
        (opens_attributes(rest) || (follows_a_link && is_setting())).then(|| self.take(at..end))
    }

    /// The marks around `==words==`.
    fn highlight(&mut self, at: usize) -> Option<usize> {
        let rest = self.text[at..].strip_prefix("==")?;
        let (words, after) = rest.split_at(rest.find(['=', '\n'])?);
        let opens = !self.text[..at].ends_with(char::is_alphanumeric);
        if !opens || words.is_empty() || words.trim() != words || !after.starts_with("==") {
            return None;
        }
        let end = self.text.len() - after.len();
        self.take(end..end + "==".len());
        Some(self.take(at..at + "==".len()))
    }
}
