//! A hint first points at a cue, and the next one places that cue's card.

use leptos::prelude::*;
use unshuffle_engine::{Answer, Call, Move, inverse};
use unshuffle_text::cues::Cue;

use super::Game;
use crate::{
    components::{explained::highlighted, glide, outcome::true_text},
    services::job::Job,
    words::{self, t},
};

#[derive(Clone, Copy, PartialEq)]
enum HintStep {
    Pointed { card: usize, place: usize },
    Placed { card: usize, place: usize },
    NothingToDo,
}

#[derive(Clone, Copy)]
pub struct Hints {
    game: Game,
    last: RwSignal<Option<HintStep>>,
    cues: Job,
}

impl Hints {
    pub fn new(game: Game) -> Self {
        let last = RwSignal::new(None);
        Effect::watch(
            move || (game.puzzle.track(), game.checked.track()),
            move |_, _, _| last.set(None),
            false,
        );
        Self {
            game,
            last,
            cues: Job::new(true, move || {
                Some(Call::Cues(true_text(&game.puzzle.read())))
            }),
        }
    }

    /// It is about the first place that holds a wrong card.
    pub fn give(self) {
        let Game {
            puzzle,
            card_state,
            round,
            ..
        } = self.game;
        round.update(|round| round.hints += usize::from(round.first_try.is_none()));
        let order = card_state.order.get_untracked();
        let places = puzzle.read_untracked().true_places(&order);
        let Some(place) = (0..order.len()).find(|&place| places[place] != place) else {
            return self.last.set(Some(HintStep::NothingToDo));
        };
        let from = inverse(&places)[place];
        let card = order[from];
        if self.last.get_untracked() == Some(HintStep::Pointed { card, place }) {
            glide::prepare(false);
            card_state
                .order
                .set(Move { from, to: place }.applied_to(&order));
            self.last.set(Some(HintStep::Placed { card, place }));
        } else {
            self.last.set(Some(HintStep::Pointed { card, place }));
        }
    }

    /// The cue that is being pointed at, with its card.
    fn cue(self) -> Option<(usize, Cue)> {
        let HintStep::Pointed { card, place } = self.last.get()? else {
            return None;
        };
        Some((
            card,
            self.cues
                .answer(Answer::try_as_cues)?
                .into_iter()
                .find(|cue| cue.fragment == place)?,
        ))
    }

    pub fn words(self) -> Option<String> {
        let name = |card| self.game.card_state.name(card);
        Some(match (self.last.get()?, self.cue()) {
            (_, Some((card, cue))) => t!(
                play.look_at,
                name = name(card),
                cue = words::cue_sentence(&cue)
            ),
            (HintStep::Pointed { place, .. }, None) => t!(play.no_cue, place = place + 1),
            (HintStep::Placed { card, place }, None) => {
                t!(play.belongs, name = name(card), place = place + 1)
            }
            (HintStep::NothingToDo, None) => t!(play.all_in_place).to_owned(),
        })
    }

    /// A card's text, with the words that are being pointed at.
    pub fn on_card(self, card: usize, text: &str) -> AnyView {
        let own = self
            .cue()
            .filter(|&(pointed, _)| pointed == card)
            .map(|(_, cue)| cue);
        highlighted(
            text,
            own.as_ref().map_or(0, |cue| cue.fragment),
            own.as_slice(),
        )
    }
}
