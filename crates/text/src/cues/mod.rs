//! The words that show why one fragment follows another, as a tutor would point them out.
//!
//! ```text
//! fragments -> words -> sentences -> noun phrases -> each rule's cue -> the strongest two
//! ```
//!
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
mod text;
mod traits;
mod word;

pub use cue::{Cue, Kind, Mention};
pub use traits::{Traits, traits};

use crate::Language;
use text::ParsedText;

const MOST_CUES_A_JOIN: usize = 2;

/// The cues of fragments that stand in their true order: by fragment, and the strongest of each first.
pub fn find(fragments: &[impl AsRef<str>], language: Language) -> Vec<Cue> {
    let text = ParsedText::read(fragments.iter().map(AsRef::as_ref), language);
    let joins = text.joins().flat_map(|join| strongest(rules::links(join)));
    let links = rules::opener(&text).into_iter().chain(joins);
    links.map(|link| link.cue(&text)).collect()
}

fn strongest(mut links: Vec<rules::Tie>) -> Vec<rules::Tie> {
    // A cue that reaches further back says less about this join than any that reaches its neighbour.
    links.sort_by_key(|link| link.distance() > 1);
    let mut kept: Vec<rules::Tie> = Vec::new();
    for link in links {
        if kept.len() < MOST_CUES_A_JOIN && !kept.iter().any(|stronger| stronger.covers(&link)) {
            kept.push(link);
        }
    }
    kept
}
