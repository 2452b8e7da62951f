//! One set of fragments, the visitor's pins and ties, and the model's arrangement around them.

use leptos::prelude::*;
use unshuffle_engine::{
    ModelId,
    search::{Conflict, Constraints, Move},
    text::{Sheet, offered_orders},
};
use unshuffle_protocol::{Answer, Arrangement, Task, Text};

use super::SavedOrder;
use crate::{
    components::{card_state::CardState, glide},
    services::{
        history::History,
        job::{Job, STAND_IN},
    },
};

/// An exam offers four or five.
const MOST_OFFERS: usize = 24;

#[derive(Clone, Copy)]
pub struct Arranger {
    pub sheet: StoredValue<Sheet>,
    pub history: History<SavedOrder>,
    pub card_state: CardState,
    pub constraints: Memo<Constraints>,
    /// Why the last pin or tie was refused.
    pub conflict: RwSignal<Option<Conflict>>,
    pub offers: Memo<Vec<Result<Vec<usize>, String>>>,
    pub reader: Job,
    pub stand_in: Job,
    pub arrangement: Memo<Option<Arrangement>>,
}

fn arrangement(answer: Answer) -> Option<Arrangement> {
    answer.try_as_arrangement()?.ok()
}

impl Arranger {
    pub fn new(sheet: Sheet, history: History<SavedOrder>) -> Self {
        let (names, sheet) = (sheet.names(), StoredValue::new(sheet));
        let card_state = CardState::new((0..names.len()).collect(), names.clone());
        // An undo can bring back another text's pins, just before this one is cleared away.
        let own = move || {
            Some(history.present.get())
                .filter(|work| work.sheet.as_ref() == Some(&*sheet.read_value()))
                .unwrap_or_default()
        };
        let constraints = Memo::new(move |_| own().constraints);
        let offers =
            Memo::new(move |_| offered_orders(&own().offers, &names).into_iter().take(MOST_OFFERS).collect::<Vec<_>>());
        let question = move |model| {
            let offered = offers.get().into_iter().flatten().collect();
            Text::of(&sheet.read_value()).ask(model, Task::Arrange { constraints: constraints.get(), offered })
        };
        let reader = Job::unasked(ModelId::Reader, move || Some(question(ModelId::Reader)));
        let by_reader = reader.latest(arrangement);
        let stand_in = Job::new(true, move || by_reader.read().is_none().then(|| question(STAND_IN)));
        let by_stand_in = stand_in.latest(arrangement);
        let arrangement = Memo::new(move |_| by_reader.get().or_else(|| by_stand_in.get()));

        let arranger = Self {
            sheet,
            history,
            card_state,
            constraints,
            conflict: RwSignal::default(),
            offers,
            reader,
            stand_in,
            arrangement,
        };
        let ranking = Memo::new(move |_| arrangement.get().map(|found| found.ranking));
        Effect::new(move || {
            ranking.get().into_iter().for_each(|mut ranking| arranger.show(ranking.orders.swap_remove(0).0))
        });
        Effect::watch(move || constraints.track(), move |(), _, _| arranger.conflict.set(None), false);
        arranger
    }

    pub fn text(self) -> Text {
        Text::of(&self.sheet.read_value())
    }

    /// Whose arrangement is showing.
    pub fn model(self) -> ModelId {
        if self.arrangement.read().as_ref().is_some_and(|found| found.calibrated) { ModelId::Reader } else { STAND_IN }
    }

    /// The offered orders' scores, once they are for the offers as they now stand.
    pub fn offered_scores(self) -> Option<Vec<f32>> {
        Some(self.reader.answer(arrangement).or_else(|| self.stand_in.answer(arrangement))?.offered)
    }

    pub fn show(self, order: Vec<usize>) {
        if *self.card_state.order.read_untracked() != order {
            glide::prepare(true);
            self.card_state.order.set(order);
        }
    }

    /// Whether the change was made. One that no order can keep is explained instead.
    pub fn constrain(self, change: &dyn Fn(&mut Constraints)) -> bool {
        let mut constraints = self.constraints.get_untracked();
        change(&mut constraints);
        let conflict = constraints.settled(self.sheet.read_value().cards.len()).err();
        self.conflict.set(conflict);
        if conflict.is_none() {
            self.history.change(|work| work.constraints = constraints);
        }
        conflict.is_none()
    }

    pub fn pin_moved(self, Move { from, to }: Move) -> bool {
        let card = self.card_state.order.read_untracked()[from];
        self.constrain(&|constraints| constraints.pin(card, to))
    }
}
