//! The sections of an article that have prose.

use std::collections::BTreeSet;

use unshuffle_text::{Omission, ends_like_a_sentence};

use crate::blocks::{Block, Kind};

/// The headings above an article's sources and links.
const APPENDICES: [&str; 22] = [
    "See also",
    "References",
    "Notes",
    "Footnotes",
    "Citations",
    "Sources",
    "Works cited",
    "Notes and references",
    "References and notes",
    "Explanatory notes",
    "Further reading",
    "External links",
    "Bibliography",
    "Siehe auch",
    "Literatur",
    "Weblinks",
    "Einzelnachweise",
    "Anmerkungen",
    "Belege",
    "Fußnoten",
    "Quellen",
    "Anmerkungen und Einzelnachweise",
];

/// The lead, or what stands between one heading and the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    /// The lead has none.
    pub heading: Option<String>,
    pub text: String,
    /// To be told whenever this section is shown.
    pub omissions: BTreeSet<Omission>,
    /// Its own, and those of the headings without prose that it stands under.
    anchors: Vec<String>,
}

impl Section {
    /// Whether a link to `Article#fragment` leads here.
    pub(crate) fn is_at(&self, fragment: &str) -> bool {
        let spaced = |anchor: &str| anchor.replace('_', " ");
        self.anchors
            .iter()
            .any(|anchor| spaced(anchor) == spaced(fragment))
    }
}

/// Groups the blocks under their headings.
pub fn of(blocks: &[Block]) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut appendix_level = None;
    // The headings since the last prose, each below the one before.
    let mut headings: Vec<(u8, &Block)> = Vec::new();
    for blocks in blocks.chunk_by(|_, next| !matches!(next.kind, Kind::Heading(_))) {
        let mut body = blocks;
        if let [first, rest @ ..] = blocks
            && let Kind::Heading(level) = first.kind
        {
            appendix_level.take_if(|appendix| level <= *appendix);
            if APPENDICES.contains(&&*first.text) {
                appendix_level.get_or_insert(level);
            }
            headings.retain(|&(above, _)| above < level);
            headings.push((level, first));
            body = rest;
        }
        let (text, omissions) = prose(body);
        if appendix_level.is_none() && !text.is_empty() {
            let titles = headings.iter().map(|(_, heading)| &heading.text);
            let blocks = headings.iter().map(|&(_, heading)| heading).chain(body);
            let anchors = blocks.flat_map(|block| &block.anchors);
            sections.push(Section {
                heading: titles.clone().next_back().cloned(),
                text,
                omissions,
                anchors: titles.chain(anchors).cloned().collect(),
            });
            headings.clear();
        }
    }
    sections
}

/// A sentence runs through a displayed formula. What has no full stop even then is a list's item or a caption.
fn prose(blocks: &[Block]) -> (String, BTreeSet<Omission>) {
    let mut paragraphs = Vec::new();
    let mut omissions = BTreeSet::new();
    for blocks in blocks.chunk_by(runs_on) {
        let mut text = blocks[0].text.clone();
        let mut gaps = 0;
        for [block, next] in blocks.array_windows() {
            // The API removes tables, and the formulas that are numbered or boxed.
            let is_gap = block.kind == Kind::Paragraph
                && next.kind == Kind::Paragraph
                && !block.has_formula
                && !next.has_formula;
            gaps += usize::from(is_gap);
            text.extend([if is_gap { " […] " } else { " " }, &next.text]);
        }
        let leads_to_formula = blocks.len() > 1 && blocks.iter().any(|block| block.has_formula);
        if ends_like_a_sentence(&text) || text.contains(". ") || leads_to_formula {
            paragraphs.push(text);
            omissions.extend((gaps > 0).then_some(Omission::Gaps));
            let is_tall = blocks.iter().any(|block| block.has_tall_formula);
            omissions.extend(is_tall.then_some(Omission::FlattenedFormulas));
        }
    }
    (paragraphs.join("\n\n"), omissions)
}

fn runs_on(block: &Block, next: &Block) -> bool {
    let is_open = !ends_like_a_sentence(&block.text);
    // A formula is mostly symbols and single letters.
    let is_formula = |block: &Block| {
        let words = block
            .text
            .split(' ')
            .filter(|word| word.len() > 3 && word.chars().all(char::is_alphabetic));
        block.has_formula && words.count() < 2
    };
    match (block.kind, next.kind) {
        (Kind::Item, _) | (_, Kind::Item) => false,
        _ if is_formula(next) => true,
        (Kind::Paragraph, Kind::Display) => is_open,
        _ => is_open && next.text.starts_with(char::is_lowercase),
    }
}
