//! One rule for each family of cues.

mod connectors;
mod dates;
mod mentions;
mod opener;
mod pronouns;
mod references;
mod repetition;
mod series;

pub use opener::{leans_back, opener, pointing_out};

use super::sentence::Span;
use super::text::{Join, ParsedText};
use super::{Antecedent, Cue, Kind, Mention, Reference};

/// From the rule that says most about a join to the one that says least.
const RULES: [fn(Join) -> Option<Tie>; 15] = [
    series::answer,
    series::next_item,
    series::first_item,
    mentions::demonstrative,
    connectors::connector,
    references::pointer,
    pronouns::pronoun,
    series::pair,
    mentions::short_name,
    mentions::article,
    dates::later_year,
    dates::time_span,
    dates::present,
    references::label,
    repetition::key_word,
];

/// A cue that still knows its place in the text.
pub struct Tie {
    kind: Kind,
    from: Span,
    to: Option<Span>,
}

/// What each rule finds at a join, the strongest first.
pub fn links(join: Join, references: &[Reference]) -> Vec<Tie> {
    let own = join.sentence.whole();
    let references = references.iter().filter(|it| own.holds(&it.pointer.words));
    let by_rule = RULES.iter().filter_map(|rule| rule(join));
    let mut links: Vec<_> = references.map(Tie::from).chain(by_rule).collect();
    // The least certain rule speaks only where no other ties the two neighbours.
    if links.iter().all(Tie::is_loose) {
        links.extend(references::implied(join));
    }
    links
}

impl From<&Reference> for Tie {
    fn from(
        Reference {
            pointer,
            antecedent,
        }: &Reference,
    ) -> Self {
        let (kind, to) = match (antecedent, pointer.is_demonstrative) {
            (Antecedent::Named(noun), true) => (Kind::Demonstrative, Some(noun.clone())),
            (Antecedent::Named(noun), false) => (Kind::Pronoun, Some(noun.clone())),
            (Antecedent::Unknown, true) => (Kind::Reference, None),
            (Antecedent::Unknown, false) => (Kind::Pronoun, None),
        };
        Self {
            kind,
            from: pointer.words.clone(),
            to,
        }
    }
}

impl Tie {
    fn new(kind: Kind, from: Span, to: Span) -> Self {
        Self {
            kind,
            from,
            to: Some(to),
        }
    }

    /// How many fragments back it points.
    pub fn distance(&self) -> usize {
        self.to
            .as_ref()
            .map_or(0, |to| self.from.fragment - to.fragment)
    }

    /// Whether it reaches past the fragment before, and would read as well without it.
    pub fn is_loose(&self) -> bool {
        self.distance() > 1 && !matches!(self.kind, Kind::Pronoun | Kind::Demonstrative)
    }

    /// Whether the other one would only point at the same words again.
    pub fn covers(&self, other: &Self) -> bool {
        let own = &self.from.bytes;
        let others = &other.from.bytes;
        self.kind != Kind::Answer && own.start < others.end && others.start < own.end
    }

    /// The cue with its words quoted from the text.
    pub fn cue(&self, text: &ParsedText) -> Cue {
        Cue {
            kind: self.kind,
            fragment: self.from.fragment,
            words: text.quote(&self.from),
            points_to: self.to.as_ref().map(|to| Mention {
                fragment: to.fragment,
                words: text.quote(to),
            }),
        }
    }
}
