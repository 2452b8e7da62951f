//! Deals that earn next to nothing if they are checked without a move.

use strum::VariantArray;
use unshuffle_engine::true_places;
use unshuffle_text::{Cut, Document};

use crate::{Error, Result, puzzle::Puzzle, set::Grading};

/// Of four to six cards, one shuffle in twelve or more is as good as any can be.
const SHUFFLES: usize = 200;

/// What a deal has to withstand. Its orders list fragments.
#[derive(Clone, Copy, Default)]
pub(crate) struct Dealer<'a> {
    pub grading: Grading,
    /// Right orders beside the original.
    pub accepted: &'a [Vec<usize>],
    /// An earlier deal, which comes again only if no other is as good.
    pub earlier: &'a [usize],
}

/// What speaks against a deal, the gravest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Flaws {
    /// It earns nothing, but it is solved by reading upwards.
    is_reversed: bool,
    points: usize,
    is_repeated: bool,
    /// A teacher may change the grading later.
    points_by_all_gradings: usize,
}

impl Dealer<'_> {
    /// The best of many shuffles of the document's sentences.
    pub fn deal(self, document: Document, seed: u64) -> Result<Puzzle> {
        let shuffled = Puzzle::deal(document, Cut::SINGLE_SENTENCES, seed)?;
        let fragments = shuffled.fragments();
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut deal = shuffled.dealt().to_vec();
        let candidates = (0..SHUFFLES).filter_map(|_| {
            rng.shuffle(&mut deal);
            Some((self.flaws(fragments, &deal)?, deal.clone()))
        });
        let (_, best) = candidates
            .min_by(|(a, _), (b, _)| a.cmp(b))
            .ok_or(Error::EveryOrderAccepted)?;
        Puzzle::redeal(shuffled.document().clone(), shuffled.cut(), best)
            .ok_or(Error::EveryOrderAccepted)
    }

    /// `None` for a deal that is a right order.
    fn flaws(self, fragments: &[String], deal: &[usize]) -> Option<Flaws> {
        let read = |order: &[usize]| -> Vec<&String> {
            order.iter().map(|&fragment| &fragments[fragment]).collect()
        };
        let cards = read(deal);
        let original = fragments.iter().collect();
        let keys = self.accepted.iter().map(|key| read(key)).chain([original]);
        let places: Vec<_> = keys.map(|key| true_places(&cards, &key)).collect();
        let points = |grading: Grading| {
            let by_key = places.iter().map(|places| grading.mark(places).points);
            by_key.max().unwrap_or(0)
        };
        (points(Grading::AllOrNothing) == 0).then(|| Flaws {
            is_reversed: deal.iter().rev().is_sorted(),
            points: points(self.grading),
            is_repeated: deal == self.earlier,
            points_by_all_gradings: Grading::VARIANTS.iter().copied().map(points).sum(),
        })
    }
}
