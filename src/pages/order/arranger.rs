//! One set of fragments, the visitor's pins and ties, and the model's arrangement around them.

use leptos::prelude::*;
use unshuffle_engine::{
    Answer, Arrangement, Conflict, Constraints, ModelId, ModelInput, Move, Standing, Wanted,
};
use unshuffle_protocol::{Delivery, Question, Status};
use unshuffle_text::{Asks, Offer, Question as ExamQuestion, Sheet};

use super::SavedOrder;
use crate::{
    components::{
        card_state::CardState,
        foreign::{LanguageGate, is_foreign_sheet},
        glide,
    },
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
    pub gate: LanguageGate,
    pub constraints: Memo<Constraints>,
    /// Why the last pin or tie was refused.
    pub conflict: RwSignal<Option<Conflict>>,
    /// The exam question that these cards came from.
    pub question: Memo<Option<ExamQuestion>>,
    pub offers: Memo<Vec<Offer>>,
    /// The best first. Each answers until the one before it has.
    pub solvers: [Solver; 3],
    /// What the Deep Reader makes of the pairs that it had read when it was cancelled.
    stopped: Solver,
    pub arrangement: Memo<Option<Arrangement>>,
}

#[derive(Clone, Copy)]
pub struct Solver {
    pub model: ModelId,
    pub job: Job,
    latest: Memo<Option<Arrangement>>,
}

impl Solver {
    fn new(model: ModelId, job: Job) -> Self {
        Self {
            model,
            job,
            latest: job.latest(arrangement),
        }
    }
}

/// The solver whose answer is shown.
fn speaker([deep, reader, stand_in]: [Solver; 3], stopped: Solver) -> Solver {
    let deep = if deep.job.is_wanted() && deep.latest.read().is_some() {
        deep
    } else {
        stopped
    };
    [deep, reader]
        .into_iter()
        .find(|solver| solver.latest.read().is_some())
        .unwrap_or(stand_in)
}

fn arrangement(answer: Answer) -> Option<Arrangement> {
    answer.try_as_arrangement()?.ok()
}

impl Arranger {
    pub fn new(sheet: Sheet, history: History<SavedOrder>) -> Self {
        let names = sheet.names();
        let sheet = StoredValue::new(sheet);
        let card_state = CardState::new((0..names.len()).collect(), names.clone());
        // An undo can bring back another text's pins, just before this one is cleared away.
        let own = move || {
            Some(history.present.get())
                .filter(|work| work.sheet.as_ref() == Some(&*sheet.read_value()))
                .unwrap_or_default()
        };
        let constraints = Memo::new(move |_| own().constraints);
        let offers = Memo::new(move |_| {
            let work = own();
            let mut offers = match work.question() {
                Some(question) if question.asks == Asks::Insert => {
                    question.fragments.offers.clone()
                }
                _ => Offer::read_all(&work.offers, &names),
            };
            offers.truncate(MOST_OFFERS);
            offers
        });
        let gate = LanguageGate::new(move || is_foreign_sheet(&sheet.read_value()));
        let question = move |model| {
            let offered = offers
                .get()
                .into_iter()
                .filter_map(|offer| offer.order)
                .collect();
            let wanted = Wanted::Arrange {
                constraints: constraints.get(),
                offered,
            };
            gate.is_open()
                .then(|| ModelInput::of(&sheet.read_value()).ask(model, wanted))
        };
        let [reader, deep] = [ModelId::Reader, ModelId::Deep]
            .map(|model| Solver::new(model, Job::unasked(model, move || question(model))));
        deep.job.bring_along(reader.job);
        let stand_in = Job::new(true, move || {
            question(STAND_IN).filter(|_| reader.latest.read().is_none())
        });
        let has_begun = Memo::new(move |before: Option<&bool>| {
            before == Some(&true)
                || matches!(deep.job.status(), Some(Status::Refining { read: 1.., .. }))
        });
        let so_far = move || {
            let is_stopped = has_begun.get() && !deep.job.is_wanted();
            let call = question(deep.model).filter(|_| is_stopped)?;
            Some(Question::Engine(call, Delivery::SoFar))
        };
        let stopped = Solver::new(deep.model, Job::new(true, so_far));
        let solvers = [deep, reader, Solver::new(STAND_IN, stand_in)];
        let arrangement = Memo::new(move |_| speaker(solvers, stopped).latest.get());

        let arranger = Self {
            sheet,
            history,
            card_state,
            gate,
            constraints,
            conflict: RwSignal::default(),
            question: Memo::new(move |_| own().question().cloned()),
            offers,
            solvers,
            stopped,
            arrangement,
        };
        let proposed = Memo::new(move |_| arranger.proposed());
        Effect::new(move || {
            proposed
                .get()
                .into_iter()
                .for_each(|order| arranger.show(order))
        });
        Effect::watch(
            move || constraints.track(),
            move |(), _, _| arranger.conflict.set(None),
            false,
        );
        arranger
    }

    pub fn text(self) -> ModelInput {
        ModelInput::of(&self.sheet.read_value())
    }

    /// Whose arrangement is showing.
    pub fn model(self) -> ModelId {
        speaker(self.solvers, self.stopped).model
    }

    pub fn is_insertion(self) -> bool {
        self.question
            .read()
            .as_ref()
            .is_some_and(|question| question.asks == Asks::Insert)
    }

    /// The offers from best to worst, once they are scored as they now stand.
    pub fn standings(self) -> Option<Vec<(Offer, Option<f32>)>> {
        let found = speaker(self.solvers, self.stopped)
            .job
            .answer(arrangement)?;
        let offers = self.offers.read();
        let standings = found.rank(&offers, &self.constraints.read()).into_iter();
        Some(
            standings
                .map(|Standing { offer, share }| (offers[offer].clone(), share))
                .collect(),
        )
    }

    /// The model's order, or for an insertion that of its best gap.
    fn proposed(self) -> Option<Vec<usize>> {
        match self.is_insertion() {
            true => self.standings()?.into_iter().next()?.0.order,
            false => Some(self.arrangement.get()?.best().to_vec()),
        }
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
        let conflict = constraints
            .settled(self.sheet.read_value().cards.len())
            .err();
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
