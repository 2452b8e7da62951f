//! The words that show why one fragment follows another, as a tutor would point them out.
//!
//! ```text
//! fragments -> words -> sentences -> noun phrases -> each rule's cue -> the strongest two
//! ```
//!
//! What an English pronoun points to is for a network to say, which is shown the [`wording`] and gives [`Reference`]s.
//! A rule that is in doubt stays silent: a join without a cue is better than an invented one.

mod agreement;
mod cue;
pub(crate) mod english;
pub(crate) mod german;
pub(crate) mod grammar;
pub(crate) mod lexicon;
mod phrases;
mod rules;
mod sentence;
mod terms;
mod text;
mod traits;
mod word;
mod wording;

pub use cue::{Cue, Kind, Mention, Needed};
pub use sentence::Span;
pub(crate) use terms::{Term, terms};
pub use traits::{Traits, traits};
pub use wording::{Antecedent, Pointer, Reference, Word, wants_references, wording};

use crate::Language;
use text::ParsedText;

const MOST_CUES_A_JOIN: usize = 2;

/// The cues of fragments that stand in their true order: by fragment, and the strongest of each first.
pub fn find(
    fragments: &[impl AsRef<str>],
    language: Language,
    references: &[Reference],
) -> Vec<Cue> {
    let text = ParsedText::read(fragments.iter().map(AsRef::as_ref), language);
    let joins = text
        .joins()
        .flat_map(|join| strongest(rules::links(join, references)));
    let links = rules::opener(&text, references).into_iter().chain(joins);
    links.map(|link| link.cue(&text)).collect()
}

fn strongest(mut links: Vec<rules::Tie>) -> Vec<rules::Tie> {
    // A cue that reaches further back says less about this join than any that reaches its neighbour.
    links.sort_by_key(rules::Tie::is_loose);
    let mut kept: Vec<rules::Tie> = Vec::new();
    for link in links {
        if kept.len() < MOST_CUES_A_JOIN && !kept.iter().any(|stronger| stronger.covers(&link)) {
            kept.push(link);
        }
    }
    kept
}
