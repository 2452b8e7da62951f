//! Chooses how sure a move must be before it is proposed.

use unshuffle_engine::training::check::Threshold;

/// Bars are tried from here up. A move that is likelier wrong than right is never proposed.
pub const LOWEST: f32 = 0.5;
/// The share of a kind's proposals that must be right, in texts with one slip.
const LEAST_RIGHT_SHARE: f32 = 0.8;
/// The share of sound texts that may get a proposal, of all kinds together.
const MOST_BOTHERED_SHARE: f32 = 0.05;
/// Fewer prove nothing.
const FEWEST_RIGHT: f32 = 5.0;
/// Each count of mistakes is raised by this, since a bar that is chosen on a sample looks better there than it is.
const SPARE_MISTAKES: f32 = 1.0;

/// A move that was proposed in a text with one slip.
pub struct Proposal {
    pub probability: f32,
    pub is_right: bool,
    pub weight: f32,
}

/// What one kind of move did on the development texts.
pub struct Evidence {
    pub proposals: Vec<Proposal>,
    /// Those with a slip of this kind.
    pub slipped_texts: usize,
    /// For each sound text, the probability of its surest proposal, or 0.
    pub untouched: Vec<f32>,
}

impl Evidence {
    /// Prints what each bar would give.
    pub fn logged(self) -> Self {
        for bar in bars().step_by(5) {
            let (right, all) = self.right_of_all(bar);
            let bothered = self
                .untouched
                .iter()
                .filter(|surest| **surest >= bar)
                .count();
            eprintln!(
                "  at {bar:.2}: {right:.0} of {all:.0} right in {} slips, and {bothered} of {} sound texts get one",
                self.slipped_texts,
                self.untouched.len()
            );
        }
        self
    }

    fn right_of_all(&self, bar: f32) -> (f32, f32) {
        let made = || self.proposals.iter().filter(|it| it.probability >= bar);
        let add = |sum, proposal: &Proposal| sum + proposal.weight;
        let right = made().filter(|it| it.is_right).fold(0.0, add);
        (right, made().fold(0.0, add))
    }

    /// With the lowest bar from `floor` up at which enough proposals are right.
    fn offer(&self, floor: f32) -> Option<Threshold> {
        bars().filter(|&bar| bar >= floor).find_map(|bar| {
            let (right, all) = self.right_of_all(bar);
            let is_sure =
                right >= FEWEST_RIGHT && right >= LEAST_RIGHT_SHARE * (all + SPARE_MISTAKES);
            let catches = right / self.slipped_texts as f32;
            is_sure.then_some(Threshold { bar, catches })
        })
    }
}

fn bars() -> impl Iterator<Item = f32> {
    ((100.0 * LOWEST) as u8..100).map(|percent| f32::from(percent) / 100.0)
}

/// An offer for each kind, unless it can have none. All kinds must have been tried on the same sound texts.
pub fn choose(kinds: &[Evidence]) -> Vec<Option<Threshold>> {
    let offers_from = |floor| {
        kinds
            .iter()
            .map(|kind| kind.offer(floor))
            .collect::<Vec<_>>()
    };
    let spares_sound_texts = |offers: &Vec<Option<Threshold>>| {
        let is_bothered = |text: &usize| {
            let mut offered = kinds.iter().zip(offers);
            offered
                .any(|(kind, offer)| offer.is_some_and(|offer| kind.untouched[*text] >= offer.bar))
        };
        let texts = kinds[0].untouched.len();
        let bothered = (0..texts).filter(is_bothered).count();
        bothered as f32 + SPARE_MISTAKES <= MOST_BOTHERED_SHARE * texts as f32
    };
    let chosen = bars().map(offers_from).find(spares_sound_texts);
    chosen.unwrap_or_else(|| vec![None; kinds.len()])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes rows of a probability and the numbers of right and wrong proposals, and the sound texts that get one.
    fn evidence(rows: &[(f32, u8, u8)], bothered: &[f32]) -> Evidence {
        let proposals = rows.iter().flat_map(|&(probability, right, wrong)| {
            [(true, right), (false, wrong)].map(|(is_right, count)| Proposal {
                probability,
                is_right,
                weight: count.into(),
            })
        });
        let mut untouched = bothered.to_vec();
        untouched.resize(100, 0.0);
        Evidence {
            proposals: proposals.collect(),
            slipped_texts: 100,
            untouched,
        }
    }

    #[test]
    fn a_bar_is_the_lowest_that_keeps_both_promises() {
        let cases = [
            ("mostly right", evidence(&[(0.9, 20, 1)], &[]), Some(0.5)),
            (
                "doubtful ones are wrong",
                evidence(&[(0.6, 9, 9), (0.9, 20, 1)], &[]),
                Some(0.61),
            ),
            (
                "sound texts get many",
                evidence(&[(0.9, 20, 1)], &[0.7; 5]),
                Some(0.71),
            ),
            ("never right enough", evidence(&[(0.9, 30, 10)], &[]), None),
            ("too few to tell", evidence(&[(0.9, 4, 0)], &[]), None),
        ];
        for (case, evidence, bar) in cases {
            assert_eq!(choose(&[evidence])[0].map(|offer| offer.bar), bar, "{case}");
        }
    }

    #[test]
    fn the_kinds_share_the_sound_texts_that_may_be_bothered() {
        let one = evidence(&[(0.9, 20, 1)], &[0.7, 0.7, 0.7]);
        let other = evidence(&[(0.9, 20, 1)], &[0.0, 0.0, 0.0, 0.6, 0.6, 0.6]);
        assert_eq!(choose(&[one, other])[1].map(|offer| offer.bar), Some(0.61));
    }
}
