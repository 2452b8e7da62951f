//! The text under study, and each model's account of it.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_classroom::inquiry::Inquiry;
use unshuffle_engine::{ModelId, explain::evidence::Decision};
use unshuffle_protocol::{Answer, Explanation, Text, Wanted};

use crate::{components::card_state::CardState, services::job::Job};

#[derive(Clone, Copy)]
pub struct Study {
    pub inquiry: RwSignal<Inquiry>,
    pub card_state: CardState,
    /// With the visitor's edits.
    pub text: Memo<Text>,
    pub truth: StoredValue<Option<Vec<usize>>>,
    pub decision: Memo<Option<Decision>>,
}

impl Study {
    pub fn new(inquiry: Inquiry) -> Self {
        let mut card_state = CardState::new(inquiry.order.clone(), inquiry.sheet.names());
        card_state.true_places = Signal::stored(
            inquiry
                .truth
                .as_deref()
                .map(unshuffle_engine::math::inverse),
        );
        let (truth, inquiry) = (
            StoredValue::new(inquiry.truth.clone()),
            RwSignal::new(inquiry),
        );
        Effect::watch(
            move || card_state.order.get(),
            move |order, _, _| inquiry.write().order.clone_from(order),
            false,
        );
        let text = Memo::new(move |_| {
            inquiry.with(|inquiry| Text {
                fragments: inquiry.texts(),
                language: inquiry.sheet.language,
                domain: inquiry.domain,
            })
        });
        Self {
            inquiry,
            card_state,
            text,
            truth,
            decision: Memo::new(move |_| inquiry.read().decision),
        }
    }

    pub fn select(self, decision: Decision) {
        self.inquiry.write().decision = Some(decision);
    }
}

#[derive(Clone, Copy)]
pub struct ExplainedModel {
    pub study: Study,
    pub model: ModelId,
    pub job: Job,
    pub explanation: Memo<Option<Arc<Explanation>>>,
    /// For the selected decision.
    pub evidence: Job,
}

impl ExplainedModel {
    pub fn new(study: Study, model: ModelId) -> Self {
        let job = Job::new(true, move || {
            Some(study.text.get().ask(model, Wanted::Explain))
        });
        let explanation = job.latest(|answer| Answer::try_as_explanation(answer).map(Arc::from));
        // It takes longest, and the worker answers in turn, so it is asked last.
        let is_explained = Memo::new(move |_| job.is_done());
        let evidence = Job::new(true, move || {
            Some(study.text.get().ask(
                model,
                Wanted::Weigh(study.decision.get().filter(|_| is_explained.get())?),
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
}
