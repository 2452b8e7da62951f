//! The text under study, and each model's account of it.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_classroom::inquiry::{Inquiry, View};
use unshuffle_engine::{Answer, Decision, ModelId, ModelInput, Search, Wanted, Workings};

use crate::{components::card_state::CardState, services::job::Job};

#[derive(Clone, Copy)]
pub struct Study {
    pub inquiry: RwSignal<Inquiry>,
    pub card_state: CardState,
    /// With the visitor's edits.
    pub text: Memo<ModelInput>,
    /// A card's new text, from the first key on. It becomes an edit after a pause.
    pub typed: RwSignal<Option<(usize, String)>>,
    pub truth: StoredValue<Option<Vec<usize>>>,
    pub decision: Memo<Option<Decision>>,
    pub search: Search,
}

impl Study {
    pub fn new(inquiry: Inquiry) -> Self {
        let mut card_state = CardState::new(inquiry.order.clone(), inquiry.sheet.names());
        card_state.true_places =
            Signal::stored(inquiry.truth.as_deref().map(unshuffle_engine::inverse));
        let truth = StoredValue::new(inquiry.truth.clone());
        let search = inquiry.search;
        let inquiry = RwSignal::new(inquiry);
        Effect::watch(
            move || card_state.order.get(),
            move |order, _, _| inquiry.write().order.clone_from(order),
            false,
        );
        let text = Memo::new(move |_| {
            inquiry.with(|inquiry| ModelInput {
                fragments: inquiry.texts(),
                language: inquiry.sheet.language,
                domain: inquiry.domain,
            })
        });
        Self {
            inquiry,
            card_state,
            text,
            typed: RwSignal::default(),
            truth,
            search,
            decision: Memo::new(move |_| inquiry.read().decision),
        }
    }

    /// Whether something is typed that no model has been asked about.
    pub fn is_being_edited(self) -> bool {
        let typed = self.typed.get();
        typed.is_some_and(|(card, text)| self.text.read().fragments[card] != text)
    }

    /// The job's last answer, which stays while it answers for other settings, but not for another text.
    pub fn latest_for_this_text<T: Clone + PartialEq + Send + Sync + 'static>(
        self,
        job: Job,
        kind: fn(Answer) -> Option<T>,
    ) -> Memo<Option<T>> {
        let answered =
            Memo::new(
                move |last: Option<&Option<(ModelInput, T)>>| match job.answer(kind) {
                    Some(answer) => Some((self.text.get(), answer)),
                    None => last?.clone(),
                },
            );
        Memo::new(move |_| {
            let (text, answer) = answered.get()?;
            (text == self.text.get()).then_some(answer)
        })
    }

    pub fn select(self, decision: Decision) {
        self.inquiry.write().decision = Some(decision);
    }

    /// Selects it, and turns to the figure of its words.
    pub fn show_the_words(self, decision: Decision) {
        self.select(decision);
        self.inquiry.write().view = Some(View::Evidence);
        // On a phone the figure stands above the cards.
        if let Some(figure) = document().get_element_by_id(super::FIGURE)
            && figure.get_bounding_client_rect().top() < 0.0
        {
            figure.scroll_into_view();
        }
    }

    /// The two cards that a formula is about: the selected ones, or else the first two of this order.
    pub fn pair_in(self, order: &[usize]) -> [usize; 2] {
        match self.decision.get() {
            Some(Decision::Join(first, second)) => [first, second],
            Some(Decision::Card(card)) => {
                let place = order.iter().position(|&own| own == card).unwrap_or(0);
                [
                    card,
                    *order.get(place + 1).unwrap_or(&order[order.len() - 2]),
                ]
            }
            None => [order[0], order[1]],
        }
    }
}

#[derive(Clone, Copy)]
pub struct ExplainedModel {
    pub study: Study,
    pub model: ModelId,
    pub job: Job,
    /// The last one, which may be about the text before an edit. See [`Self::is_current`].
    pub explanation: Memo<Option<Arc<Workings>>>,
    /// For the selected decision.
    pub evidence: Job,
}

impl ExplainedModel {
    pub fn new(study: Study, model: ModelId) -> Self {
        let job = Job::new(true, move || {
            Some(study.text.get().ask(model, Wanted::Workings(study.search)))
        });
        let explanation = job.latest(|answer| Answer::try_as_workings(answer).map(Arc::from));
        // It takes longest, and the worker answers in turn, so it is asked last.
        let is_explained = Memo::new(move |_| job.is_done());
        let evidence = Job::new(true, move || {
            Some(study.text.get().ask(
                model,
                Wanted::Evidence(
                    study.decision.get().filter(|_| is_explained.get())?,
                    study.search,
                ),
            ))
        });
        Self {
            study,
            model,
            job,
            explanation,
            evidence,
        }
    }

    /// Whether the model has read the text as it now stands. Until then the figures are hidden, but keep their
    /// room, so that the page does not jump under a visitor who types.
    pub fn is_current(self) -> bool {
        self.job.is_done()
    }
}
