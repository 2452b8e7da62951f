//! How a text is put to a learner: which cards stay in place, and which orders are on offer.
//!
//! A form speaks of fragments, so `0, 1, 2, …` is the right order, and it outlasts any deal. Whatever the form, an
//! answer is an order of the whole text.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use unshuffle_engine::{Move, is_permutation};
use unshuffle_text::letter;

use crate::set::{Grading, Mark};

const OFFERS: usize = 4;
/// As in Cambridge B2 First.
const MOST_GAPS: usize = 6;

/// What the learner has to do.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    #[default]
    Order,
    ChoiceAfterOpening,
    ChoiceBetweenEnds,
    /// Where does this sentence go?
    Insert,
    /// Several sentences go back into a passage. The one to spare is the sentence that followed the passage.
    Gaps,
}

/// Cards, some of them fixed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Form {
    pub kind: Kind,
    /// The fragments to place, as they are printed, each with its label. All others stay where they are.
    pub loose: Vec<(usize, String)>,
    pub offers: Vec<Choice>,
}

/// One of the answers on offer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub label: String,
    pub order: Vec<usize>,
    /// For an offer that spells no order, such as `None of these`. Its order only stands for right or wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub words: Option<String>,
}

/// An answer on its way.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    /// `None` until something is moved or chosen.
    pub order: Option<Vec<usize>>,
    /// The gaps that are still empty. The order has a wrong card in each.
    pub blanks: Vec<usize>,
}

/// A line of a passage that has gaps.
pub enum Row<'a> {
    Sentence(usize),
    /// A place where the one loose sentence may go.
    Offer(&'a Choice),
    Gap {
        place: usize,
        number: usize,
    },
}

impl Kind {
    /// Of a text that is to take this form.
    pub fn fewest_cards(self) -> usize {
        match self {
            Self::Order => 2,
            Self::ChoiceAfterOpening | Self::Insert => 4,
            Self::ChoiceBetweenEnds => 5,
            Self::Gaps => 6,
        }
    }

    pub fn is_choice(self) -> bool {
        matches!(self, Self::ChoiceAfterOpening | Self::ChoiceBetweenEnds)
    }

    /// The ends of a choice that are given: (fragment, place).
    pub fn pins(self, count: usize) -> Vec<(usize, usize)> {
        match self {
            Self::ChoiceAfterOpening => vec![(0, 0)],
            Self::ChoiceBetweenEnds => vec![(0, 0), (count - 1, count - 1)],
            _ => Vec::new(),
        }
    }
}

impl Form {
    /// Every card is loose, and lettered as it was dealt.
    pub fn plain(deal: &[usize]) -> Self {
        Self {
            kind: Kind::Order,
            loose: lettered(deal.to_vec()),
            offers: Vec::new(),
        }
    }

    /// `None` for too few cards, and for the plain form, which is the deal's. `rivals` are wrong orders, the likeliest first.
    pub fn of(kind: Kind, count: usize, rivals: &[Vec<usize>], seed: u64) -> Option<Self> {
        let rng = &mut Rng::with_seed(seed);
        let (loose, offers) = match kind {
            _ if count < kind.fewest_cards() => return None,
            Kind::Order => return None,
            Kind::ChoiceAfterOpening | Kind::ChoiceBetweenEnds => choice(kind, count, rivals, rng),
            Kind::Insert => insertion(count, rng),
            Kind::Gaps => (gaps(count, rng), Vec::new()),
        };
        Some(Self {
            kind,
            loose: lettered(loose),
            offers,
        })
    }

    /// Whether it is a form for so many cards, as a stored one may not be.
    pub fn fits(&self, count: usize) -> bool {
        let places = self.places();
        let are_cards = places.last().is_some_and(|&last| last < count)
            && places.array_windows().all(|[a, b]| a < b);
        let has_answer = self.offers.iter().any(|offer| offer.order.is_sorted());
        let is_shaped = match self.kind {
            Kind::Order => places.len() > 1 && places[places.len() - 1] - places[0] < places.len(),
            Kind::Gaps => {
                places.len() > 1 && places.last() == Some(&(count - 1)) && self.offers.is_empty()
            }
            Kind::Insert => places.len() == 1 && has_answer,
            Kind::ChoiceAfterOpening | Kind::ChoiceBetweenEnds => has_answer,
        };
        are_cards
            && is_shaped
            && self
                .offers
                .iter()
                .all(|offer| is_permutation(&offer.order, count))
    }

    /// Where the loose cards belong, from the top.
    pub fn places(&self) -> Vec<usize> {
        let mut places: Vec<_> = self.loose.iter().map(|&(fragment, _)| fragment).collect();
        places.sort_unstable();
        places
    }

    /// The places that are shown as gaps. The last place, which takes the card to spare, is none.
    pub fn gaps(&self) -> Vec<usize> {
        let mut places = if self.kind == Kind::Gaps {
            self.places()
        } else {
            Vec::new()
        };
        places.pop();
        places
    }

    /// A loose card's label.
    pub fn label(&self, fragment: usize) -> Option<&str> {
        self.loose
            .iter()
            .find(|(own, _)| *own == fragment)
            .map(|(_, label)| &**label)
    }

    /// Its label, or for a fixed card `S1`, `S2` and so on.
    pub fn name(&self, fragment: usize) -> String {
        self.label(fragment)
            .map_or_else(|| format!("S{}", fragment + 1), str::to_owned)
    }

    /// The fixed sentences, with the gaps between them.
    pub fn passage(&self, count: usize) -> Vec<Row<'_>> {
        let fixed = (0..count).filter(|&fragment| self.label(fragment).is_none());
        let mut rows: Vec<_> = fixed.map(Row::Sentence).collect();
        for (place, number) in self.gaps().into_iter().zip(1..) {
            rows.insert(place, Row::Gap { place, number });
        }
        for offer in self.offers.iter().rev() {
            let place = offer
                .order
                .iter()
                .position(|&fragment| self.label(fragment).is_some());
            rows.insert(place.unwrap_or(0), Row::Offer(offer));
        }
        rows
    }

    /// An answer as a key has it: an offer, each gap's card, or the loose cards' labels.
    pub fn spell(&self, order: &[usize]) -> String {
        if let Some(offer) = self.offers.iter().find(|offer| offer.order == order) {
            return self.spell_offer(offer);
        }
        let filling = |(gap, number): (usize, usize)| format!("{number} {}", self.name(order[gap]));
        match self.kind {
            Kind::Gaps => self
                .gaps()
                .into_iter()
                .zip(1..)
                .map(filling)
                .collect::<Vec<_>>()
                .join(", "),
            _ => self.labels(order),
        }
    }

    /// `(b) B D A C`, or the number of a gap.
    pub fn spell_offer(
        &self,
        Choice {
            label,
            order,
            words,
        }: &Choice,
    ) -> String {
        match words {
            _ if self.kind == Kind::Insert => label.clone(),
            Some(words) => format!("({label}) {words}"),
            None => format!("({label}) {}", self.labels(order)),
        }
    }

    fn labels(&self, order: &[usize]) -> String {
        order
            .iter()
            .filter_map(|&fragment| self.label(fragment))
            .collect::<Vec<_>>()
            .join(" ")
    }

    /// The order that an answer reads in, unless it is an offer that spells none.
    pub fn reading<'a>(&self, order: &'a [usize]) -> Option<&'a [usize]> {
        Some(order).filter(|order| {
            !self
                .offers
                .iter()
                .any(|offer| offer.words.is_some() && offer.order == *order)
        })
    }

    /// The whole text, with these loose cards in the places of the loose ones.
    pub fn around(&self, loose: impl IntoIterator<Item = usize>, count: usize) -> Vec<usize> {
        let mut order: Vec<_> = (0..count).collect();
        self.places()
            .into_iter()
            .zip(loose)
            .for_each(|(place, fragment)| order[place] = fragment);
        order
    }

    /// What counts if nothing is done: the cards as printed, or where something was to be chosen, a wrong choice.
    pub fn untouched(&self, count: usize) -> Vec<usize> {
        match self.offers.iter().find(|offer| !offer.order.is_sorted()) {
            Some(wrong) => wrong.order.clone(),
            None if self.kind == Kind::Gaps => self.filled(&[], count),
            None => self.around(self.loose.iter().map(|&(fragment, _)| fragment), count),
        }
    }

    /// The draft with a card in a gap, and no longer in any other.
    pub fn put(&self, draft: &Draft, gap: usize, fragment: usize, count: usize) -> Draft {
        let earlier = self
            .gaps()
            .into_iter()
            .filter_map(|gap| Some((gap, draft.in_gap(gap)?)));
        let mut picks: Vec<_> = earlier
            .filter(|&(other, card)| other != gap && card != fragment)
            .collect();
        picks.push((gap, fragment));
        let is_blank = |gap: &usize| picks.iter().all(|(filled, _)| filled != gap);
        Draft {
            order: Some(self.filled(&picks, count)),
            blanks: self.gaps().into_iter().filter(is_blank).collect(),
        }
    }

    /// Takes (gap, fragment). Since one card is to spare, there is a wrong one for every other gap.
    fn filled(&self, picks: &[(usize, usize)], count: usize) -> Vec<usize> {
        let mut left = self.places();
        left.retain(|fragment| picks.iter().all(|(_, picked)| picked != fragment));
        let card = |place: usize| match picks.iter().find(|(gap, _)| *gap == place) {
            Some(&(_, picked)) => picked,
            None => left.remove(left.iter().position(|&own| own != place).unwrap_or(0)),
        };
        self.around(self.places().into_iter().map(card), count)
    }

    /// Takes, for each place in an order, where the card that stands there belongs. `grading` is for ordering alone.
    pub fn mark(&self, places: &[usize], grading: Grading) -> Mark {
        match self.kind {
            Kind::Order => {
                let loose = self.places();
                let own: Vec<_> = places
                    .iter()
                    .filter_map(|place| loose.binary_search(place).ok())
                    .collect();
                grading.mark(&own)
            }
            Kind::Gaps => {
                let gaps = self.gaps();
                Mark {
                    points: gaps.iter().filter(|&&gap| places[gap] == gap).count(),
                    of: gaps.len(),
                }
            }
            _ => Grading::AllOrNothing.mark(places),
        }
    }
}

impl Draft {
    /// The card that was put there.
    pub fn in_gap(&self, gap: usize) -> Option<usize> {
        self.order
            .as_ref()?
            .get(gap)
            .copied()
            .filter(|_| !self.blanks.contains(&gap))
    }
}

/// (a), (b) and so on.
pub(crate) fn offer_label(index: usize) -> String {
    letter(index).to_lowercase()
}

fn lettered(fragments: Vec<usize>) -> Vec<(usize, String)> {
    fragments.into_iter().zip((0..).map(letter)).collect()
}

/// Where rivals are lacking, near misses take their places.
fn choice(
    kind: Kind,
    count: usize,
    rivals: &[Vec<usize>],
    rng: &mut Rng,
) -> (Vec<usize>, Vec<Choice>) {
    let right: Vec<_> = (0..count).collect();
    let span = 1..count + 1 - kind.pins(count).len();
    let mut moves: Vec<_> = span
        .clone()
        .flat_map(|from| span.clone().map(move |to| Move { from, to }))
        .collect();
    rng.shuffle(&mut moves);
    let keeps_the_ends = |order: &&Vec<usize>| {
        is_permutation(order, count) && kind.pins(count).iter().all(|&(_, end)| order[end] == end)
    };
    let candidates = rivals
        .iter()
        .filter(keeps_the_ends)
        .cloned()
        .chain(moves.iter().map(|step| step.applied_to(&right)));
    let mut orders = vec![right.clone()];
    for order in candidates {
        if !orders.contains(&order) {
            orders.push(order);
        }
        if orders.len() == OFFERS {
            break;
        }
    }
    rng.shuffle(&mut orders);
    let mut loose: Vec<_> = span.collect();
    while loose.is_sorted() {
        rng.shuffle(&mut loose);
    }
    let offer = |(index, order)| Choice {
        label: offer_label(index),
        order,
        words: None,
    };
    (loose, orders.into_iter().enumerate().map(offer).collect())
}

/// Any sentence but the first, and gaps that follow each other.
fn insertion(count: usize, rng: &mut Rng) -> (Vec<usize>, Vec<Choice>) {
    let right: Vec<_> = (0..count).collect();
    let from = rng.usize(1..count);
    let first = rng.usize(from.saturating_sub(OFFERS - 1)..=from.min(count - OFFERS));
    let offer = |(to, number): (usize, usize)| Choice {
        label: number.to_string(),
        order: Move { from, to }.applied_to(&right),
        words: None,
    };
    (
        vec![from],
        (first..first + OFFERS).zip(1..).map(offer).collect(),
    )
}

/// Each gap has a sentence of the passage before it and after it.
fn gaps(count: usize, rng: &mut Rng) -> Vec<usize> {
    let gaps = MOST_GAPS.min(count / 2 - 1);
    let mut starts = rng.choose_multiple(1..count - 1 - gaps, gaps);
    starts.sort_unstable();
    let mut loose: Vec<_> = starts
        .into_iter()
        .zip(0..)
        .map(|(start, earlier)| start + earlier)
        .collect();
    loose.push(count - 1);
    rng.shuffle(&mut loose);
    loose
}
