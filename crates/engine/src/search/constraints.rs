//! What a person knows of the order: cards pinned to places, and cards tied together.

use ndarray::Array2;
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::{Scores, Search, Transitions};

/// Far below any real score. Orders that keep the constraints never add it, so they lose no precision.
pub(super) const FORBIDDEN: f32 = -1e4;

/// The pins and ties that an order must keep.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Constraints {
    /// (card, place)
    pub pins: Vec<(usize, usize)>,
    /// (card, the card directly after it)
    pub ties: Vec<(usize, usize)>,
}

/// Why no order keeps all the constraints. The numbers are cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Conflict {
    /// Both would have to stand in one place.
    SamePlace(usize, usize),
    /// They are tied, but their pins stand further apart or the other way round.
    Torn(usize, usize),
    /// Its ties lead back to it.
    Loop(usize),
    /// What is tied to it would not fit between its pin and the start or the end.
    OverTheEdge(usize),
    /// The cards tied to it fit in no gap between the pins.
    NoRoom(usize),
}

/// Cards that are tied in a row, and the place of the first if a pin fixes it.
struct Chain {
    cards: Vec<usize>,
    start: Option<usize>,
}

impl Constraints {
    /// Pins, and no ties.
    pub fn pinning(pins: Vec<(usize, usize)>) -> Self {
        Self {
            pins,
            ties: Vec::new(),
        }
    }

    /// Whether nothing is pinned or tied.
    pub fn is_empty(&self) -> bool {
        self.pins.is_empty() && self.ties.is_empty()
    }

    /// The place that the card is pinned to.
    pub fn pin_of(&self, card: usize) -> Option<usize> {
        self.pins
            .iter()
            .find(|(pinned, _)| *pinned == card)
            .map(|(_, place)| *place)
    }

    /// Frees the card from its place.
    pub fn unpin(&mut self, card: usize) {
        self.pins.retain(|(pinned, _)| *pinned != card);
    }

    /// Takes the place of the card's earlier pin.
    pub fn pin(&mut self, card: usize, place: usize) {
        self.unpin(card);
        self.pins.push((card, place));
    }

    /// Cuts the tie between this card and the one after it.
    pub fn untie(&mut self, first: usize) {
        self.ties.retain(|&(from, _)| from != first);
    }

    /// Takes the place of the first card's tie forwards, and of the second's backwards.
    pub fn tie(&mut self, first: usize, second: usize) {
        self.ties
            .retain(|&(from, to)| from != first && to != second);
        self.ties.push((first, second));
    }

    /// Whether the order keeps every pin and every tie.
    pub fn are_kept_by(&self, order: &[usize]) -> bool {
        let is_in_place = |&(card, place): &(usize, usize)| order.get(place) == Some(&card);
        let is_joined = |&(first, second): &(usize, usize)| {
            order.array_windows().any(|join| *join == [first, second])
        };
        self.pins.iter().all(is_in_place) && self.ties.iter().all(is_joined)
    }

    /// Constraints that also pin every chain of tied cards, to a place where all of them fit.
    pub fn settled(&self, count: usize) -> Result<Self, Conflict> {
        let (pinned, mut loose): (Vec<_>, Vec<_>) = self
            .chains(count)?
            .into_iter()
            .partition(|chain| chain.start.is_some());
        let mut places = vec![None; count];
        for chain in &pinned {
            for (&card, place) in chain.cards.iter().zip(chain.start.unwrap_or(0)..) {
                if let Some(other) = places[place].replace(card) {
                    return Err(Conflict::SamePlace(other, card));
                }
            }
        }
        loose.retain(|chain| chain.cards.len() > 1);
        loose.sort_by_key(|chain| std::cmp::Reverse(chain.cards.len()));
        if !pack(&loose, &mut places, &mut FxHashSet::default()) {
            return Err(Conflict::NoRoom(loose[0].cards[0]));
        }
        let pins = places
            .iter()
            .enumerate()
            .filter_map(|(place, card)| Some(((*card)?, place)))
            .collect();
        Ok(Self {
            pins,
            ties: self.ties.clone(),
        })
    }

    fn chains(&self, count: usize) -> Result<Vec<Chain>, Conflict> {
        let next = |card: &usize| {
            self.ties
                .iter()
                .find(|(first, _)| first == card)
                .map(|(_, second)| *second)
        };
        let heads = (0..count).filter(|card| self.ties.iter().all(|(_, second)| second != card));
        let rows: Vec<Vec<usize>> = heads
            .map(|head| {
                std::iter::successors(Some(head), next)
                    .take(count)
                    .collect()
            })
            .collect();
        if let Some(card) = (0..count).find(|card| rows.iter().all(|row| !row.contains(card))) {
            return Err(Conflict::Loop(card));
        }
        let anchored = |cards: Vec<usize>| {
            let mut anchor = None;
            for (offset, &card) in cards.iter().enumerate() {
                let Some(place) = self.pin_of(card) else {
                    continue;
                };
                let start = place
                    .checked_sub(offset)
                    .filter(|start| start + cards.len() <= count);
                match anchor.replace((card, start)) {
                    Some((other, before)) if before != start => {
                        return Err(Conflict::Torn(other, card));
                    }
                    _ if start.is_none() => return Err(Conflict::OverTheEdge(card)),
                    _ => {}
                }
            }
            Ok(Chain {
                cards,
                start: anchor.and_then(|(_, start)| start),
            })
        };
        rows.into_iter().map(anchored).collect()
    }

    /// The best order that keeps them. `settled` is [`Self::settled`].
    pub(crate) fn best_order(&self, scores: &Scores, settled: &Self) -> Vec<usize> {
        // A beam can run into a corner where a chain no longer fits. With all chains pinned it cannot.
        Some(Search::Best.run(&self.imposed_on(scores)))
            .filter(|order| self.are_kept_by(order))
            .unwrap_or_else(|| Search::Best.run(&settled.imposed_on(scores)))
    }

    /// The scores, with every step that breaks a constraint forbidden.
    pub(super) fn imposed_on(&self, scores: &Scores) -> Scores {
        let count = scores.count;
        let mut imposed = scores.clone();
        if self.is_empty() {
            return imposed;
        }
        let position = imposed
            .position
            .get_or_insert_with(|| Array2::zeros((count, count)));
        for &(card, place) in &self.pins {
            let kept = position[[card, place]];
            position.row_mut(card).fill(FORBIDDEN);
            position.column_mut(place).fill(FORBIDDEN);
            position[[card, place]] = kept;
        }
        for &(first, second) in &self.ties {
            let Transitions { next, start, end } = imposed
                .transition
                .get_or_insert_with(|| Transitions::open_ended(Array2::zeros((count, count))));
            let kept = next[[first, second]];
            next.row_mut(first).fill(FORBIDDEN);
            next.column_mut(second).fill(FORBIDDEN);
            next[[first, second]] = kept;
            end[first] = FORBIDDEN;
            start[second] = FORBIDDEN;
        }
        imposed
    }
}

/// Fits the chains into the free places, each at the start of a gap. `failed` holds the gaps that
/// have been tried, by their sizes.
fn pack(
    chains: &[Chain],
    places: &mut [Option<usize>],
    failed: &mut FxHashSet<Vec<usize>>,
) -> bool {
    let [Chain { cards, .. }, rest @ ..] = chains else {
        return true;
    };
    let size_at = |start: usize| {
        places[start..]
            .iter()
            .take_while(|place| place.is_none())
            .count()
    };
    let starts = (0..places.len()).filter(|&start| start == 0 || places[start - 1].is_some());
    let gaps: Vec<_> = starts
        .map(|start| (start, size_at(start)))
        .filter(|(_, size)| *size > 0)
        .collect();
    let mut sizes: Vec<_> = gaps.iter().map(|(_, size)| *size).collect();
    sizes.sort_unstable();
    if !failed.insert(sizes) {
        return false;
    }
    for (start, size) in gaps {
        if size < cards.len() {
            continue;
        }
        let taken = start..start + cards.len();
        for (place, &card) in places[taken.clone()].iter_mut().zip(cards) {
            *place = Some(card);
        }
        if pack(rest, places, failed) {
            return true;
        }
        places[taken].fill(None);
    }
    false
}
