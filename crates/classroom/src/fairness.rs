//! Whether a text has a second right order, by a model's calibrated ranking.
//!
//! A model that prefers another order is more often wrong than the text is ambiguous, and one that cannot follow a text
//! finds many orders alike. So a warning takes both: the original and one rival lead, and each is likely by itself.

use unshuffle_text::Language;

/// The least probability of each of the two orders. `unshuffle-train fairness` measures the choices.
pub const SURE_OF_BOTH: f32 = 0.3;

/// An order that a student could fairly give in place of the original.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub order: Vec<usize>,
    /// Its probability or the original's, whichever is lower.
    pub sureness: f32,
}

/// Whether a model's opinion of the text is worth asking for.
pub fn can_judge(fragments: &[String]) -> bool {
    Language::recognise(fragments.iter().map(String::as_str)).is_some()
}

/// The order to warn of. The fragments stand in their true order, and `ranked` holds orders of them with their
/// probabilities.
pub fn warning(
    fragments: &[String],
    accepted: &[Vec<usize>],
    ranked: &[(Vec<usize>, f32)],
) -> Option<Vec<usize>> {
    rival(fragments, accepted, ranked)
        .filter(|rival| rival.sureness >= SURE_OF_BOTH)
        .map(|rival| rival.order)
}

/// The order that shares the lead with the original, however unsure the model is of the two.
pub fn rival(
    fragments: &[String],
    accepted: &[Vec<usize>],
    ranked: &[(Vec<usize>, f32)],
) -> Option<Rival> {
    let read = |order: &[usize]| {
        order
            .iter()
            .filter_map(|&fragment| fragments.get(fragment))
            .collect::<Vec<_>>()
    };
    let original: Vec<_> = fragments.iter().collect();
    // Orders that differ only in identical cards are one.
    let probability = |reading: &[&String]| -> f32 {
        ranked
            .iter()
            .filter(|(order, _)| read(order) == reading)
            .map(|(_, probability)| probability)
            .sum()
    };
    let is_wrong = |order: &[usize]| {
        read(order) != original && !accepted.iter().any(|key| read(key) == read(order))
    };
    let mut wrong = ranked
        .iter()
        .map(|(order, _)| order)
        .filter(|order| is_wrong(order));
    let best = wrong.next().filter(|_| can_judge(fragments))?;
    let sureness = probability(&read(best)).min(probability(&original));
    let third = wrong
        .find(|order| read(order) != read(best))
        .map_or(0.0, |order| probability(&read(order)));
    (sureness > third).then(|| Rival {
        order: best.clone(),
        sureness,
    })
}
