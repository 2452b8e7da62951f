//! A text's cues: at once by the rules or from the checked ones, and then with the network where that finds more.

use leptos::prelude::*;
use unshuffle_engine::{Answer, Call, ModelId, ModelInput, QuickCues};
use unshuffle_text::cues::Cue;

use super::job::Job;

/// The workers find them, so that the rules are no part of the page.
#[derive(Clone, Copy)]
pub struct Cues {
    pub quick: Job,
    pub network: Job,
}

impl Cues {
    /// Takes the fragments in their true order.
    pub fn new(text: impl Fn() -> ModelInput + Send + Sync + 'static) -> Self {
        let text = Memo::new(move |_| ModelInput {
            domain: None,
            ..text()
        });
        let quick = Job::new(true, move || Some(Call::QuickCues(text.get())));
        let network = Job::unasked(ModelId::Deep, move || {
            let is_wanted = quick.answer(Answer::try_as_quick_cues)?.wants_the_network;
            is_wanted.then(|| Call::Cues(text.get()))
        });
        Self { quick, network }
    }

    pub fn quick(self) -> QuickCues {
        self.quick
            .answer(Answer::try_as_quick_cues)
            .unwrap_or_default()
    }

    /// The best that are known by now.
    pub fn get(self) -> Vec<Cue> {
        self.network
            .answer(Answer::try_as_cues)
            .unwrap_or_else(|| self.quick().cues)
    }
}
