//! A hint first points at a cue, and the next one makes that cue's join.

use leptos::prelude::*;
use unshuffle_classroom::playthrough::{Advice, with_join};
use unshuffle_text::cues::Cue;

use super::Game;
use crate::{
    components::{explained::highlighted, glide, outcome::true_text},
    services::cues::Cues,
    words::{self, t},
};

/// Gives hints, and shows the last one.
#[derive(Clone, Copy)]
pub struct Hints {
    game: Game,
    cues: Cues,
}

impl Hints {
    pub fn new(game: Game) -> Self {
        Self {
            game,
            cues: Cues::new(move || true_text(&game.puzzle.read())),
        }
    }

    pub fn give(self) {
        let card_state = self.game.card_state;
        let order = card_state.order.get_untracked();
        let solution = self.game.puzzle.read_untracked().solution_like(&order);
        let locked = card_state.locked.get_untracked();
        let has_cue = |place| untrack(|| self.cue_at(place)).is_some();
        self.game.advance(|play| {
            if let Advice::Joined(join) = play.take_hint(&order, &solution, has_cue) {
                glide::prepare(false);
                card_state.order.set(with_join(&order, &locked, join));
            }
        });
    }

    fn cue_at(self, place: usize) -> Option<Cue> {
        self.cues
            .get()
            .into_iter()
            .find(|cue| cue.fragment == place)
    }

    fn advice(self) -> Option<Advice> {
        let advice = self.game.round.read().play.advice();
        advice.filter(|_| self.game.score.get().is_none())
    }

    /// The cue that is being pointed at, with its card.
    fn pointed(self) -> Option<(usize, Cue)> {
        let Advice::LookAt((_, card)) = self.advice()? else {
            return None;
        };
        let place = *self.game.puzzle.read().dealt().get(card)?;
        Some((card, self.cue_at(place)?))
    }

    pub fn words(self) -> Option<String> {
        let name = |card| self.game.card_state.name(card);
        Some(match self.advice()? {
            Advice::LookAt(_) => {
                let (card, cue) = self.pointed()?;
                t!(
                    play.look_at,
                    name = name(card),
                    cue = words::cue_sentence(&cue)
                )
            }
            Advice::Joined((first, second)) => {
                t!(play.follows, first = name(first), second = name(second))
            }
            Advice::NothingToDo => t!(play.all_in_place).to_owned(),
        })
    }

    /// A card's text, with the words that are being pointed at.
    pub fn on_card(self, card: usize, text: &str) -> AnyView {
        let own = self.pointed().filter(|&(pointed, _)| pointed == card);
        let cue = own.map(|(_, cue)| cue);
        let fragment = cue.as_ref().map_or(0, |cue| cue.fragment);
        highlighted(text, fragment, cue.as_slice())
    }
}
