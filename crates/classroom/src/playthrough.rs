//! A visitor's way through one game: tries and hints.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Join, KnownJoins, MOST_TRIES, Referee, is_permutation, joins};

/// The one score of a game. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "usize", into = "usize")]
pub enum Score {
    /// With so many tries.
    Solved(usize),
    Unsolved,
}

impl Score {
    /// Of a game that is over.
    pub fn of(tries: &[Vec<usize>], referee: &Referee) -> Self {
        let solving = tries.iter().position(|order| referee.is_solved_by(order));
        solving.map_or(Self::Unsolved, |index| Self::Solved(index + 1))
    }
}

/// As links hold it.
impl From<Score> for usize {
    fn from(score: Score) -> Self {
        match score {
            Score::Solved(tries) => tries,
            Score::Unsolved => MOST_TRIES + 1,
        }
    }
}

impl TryFrom<usize> for Score {
    type Error = crate::Error;

    fn try_from(number: usize) -> crate::Result<Self> {
        match number {
            1..=MOST_TRIES => Ok(Self::Solved(number)),
            _ if number == usize::from(Self::Unsolved) => Ok(Self::Unsolved),
            _ => Err(crate::Error::DamagedLink),
        }
    }
}

/// What a hint says.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Advice {
    /// Points at the cue on the join's second card.
    LookAt(Join),
    /// Makes the join, which then counts as known.
    Joined(Join),
    NothingToDo,
}

/// Some advice, and when it was given.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub advice: Advice,
    pub after_tries: usize,
}

/// All that the visitor has been told of the answer follows from this.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Playthrough {
    pub tries: Vec<Vec<usize>>,
    pub hints: Vec<Hint>,
    /// Whether they asked for the answer.
    pub gave_up: bool,
}

impl Playthrough {
    /// `None` while the game goes on.
    pub fn score(&self, referee: &Referee) -> Option<Score> {
        let score = Score::of(&self.tries, referee);
        (score != Score::Unsolved || self.gave_up || self.tries_left() == 0).then_some(score)
    }

    pub fn tries_left(&self) -> usize {
        MOST_TRIES.saturating_sub(self.tries.len())
    }

    /// From the tries and the hints.
    pub fn known(&self, referee: &Referee) -> KnownJoins {
        let tried = self.tries.iter().flat_map(|order| joins(order));
        let given = self.hints.iter().filter_map(|hint| match hint.advice {
            Advice::Joined(join) => Some(join),
            _ => None,
        });
        referee.reveal(tried.chain(given))
    }

    /// The last try, or else the deal, with the joins that hints have made since.
    pub fn order(&self, referee: &Referee, dealt: Vec<usize>) -> Vec<usize> {
        let mut order = self.tries.last().cloned().unwrap_or(dealt);
        let locked = self.known(referee).locked;
        for &join in &locked {
            if !joins(&order).any(|made| made == join) {
                order = with_join(&order, &locked, join);
            }
        }
        order
    }

    /// The last hint's, unless a try has come since.
    pub fn advice(&self) -> Option<Advice> {
        let hint = self.hints.last()?;
        (hint.after_tries == self.tries.len()).then_some(hint.advice)
    }

    /// A hint is about the text's first join that the order lacks. It points at that join's cue, and the next one
    /// makes the join. `has_cue` takes the true place of the join's second card.
    pub fn take_hint(
        &mut self,
        order: &[usize],
        solution: &[usize],
        has_cue: impl Fn(usize) -> bool,
    ) -> Advice {
        let is_lacking = |&(join, _): &(Join, usize)| !joins(order).any(|made| made == join);
        let was_pointed_at = |join| {
            let mut hints = self.hints.iter();
            hints.any(|hint| hint.advice == Advice::LookAt(join))
        };
        let advice = match joins(solution).zip(1..).find(is_lacking) {
            Some((join, place)) if has_cue(place) && !was_pointed_at(join) => Advice::LookAt(join),
            Some((join, _)) => Advice::Joined(join),
            None => Advice::NothingToDo,
        };
        self.hints.push(Hint {
            advice,
            after_tries: self.tries.len(),
        });
        advice
    }

    /// Whether this is the other, or a later state of it.
    pub fn follows(&self, earlier: &Self) -> bool {
        self.tries.starts_with(&earlier.tries)
            && self.hints.starts_with(&earlier.hints)
            && (self.gave_up || !earlier.gave_up)
    }

    /// Whether a stored one can belong to a puzzle of so many cards.
    pub fn fits(&self, count: usize) -> bool {
        let names_cards = |hint: &Hint| match hint.advice {
            Advice::LookAt((first, second)) | Advice::Joined((first, second)) => {
                first.max(second) < count
            }
            Advice::NothingToDo => true,
        };
        self.tries.iter().all(|order| is_permutation(order, count))
            && self.hints.iter().all(names_cards)
            && !(self.gave_up && self.tries.is_empty())
    }
}

/// The order in runs of cards that are locked together.
pub fn runs(order: &[usize], locked: &[Join]) -> Vec<Vec<usize>> {
    let runs = order.chunk_by(|&first, &second| locked.contains(&(first, second)));
    runs.map(<[usize]>::to_vec).collect()
}

/// The order with the join made. Its second card takes along those that are locked to it.
pub fn with_join(order: &[usize], locked: &[Join], (first, second): Join) -> Vec<usize> {
    let (moved, others): (Vec<_>, Vec<_>) = runs(order, locked)
        .into_iter()
        .partition(|run| run.contains(&second));
    let mut order = others.concat();
    let place = order.iter().position(|&card| card == first);
    let place = place.map_or(0, |place| place + 1);
    order.splice(place..place, moved.concat());
    order
}
