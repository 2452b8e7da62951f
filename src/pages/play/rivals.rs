//! The models at work on the puzzle. They start when it is dealt, so the end of a game has nothing to wait for.

use std::sync::Arc;

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use unshuffle_classroom::{puzzle::Puzzle, samples::Sample};
use unshuffle_engine::{Answer, Fetch, ModelId, ModelInput, Search, Tries, Wanted};
use unshuffle_text::Domain;

use crate::{
    components::map::plain_survey,
    services::{
        job::{Job, STAND_IN, saves_data},
        route::Route,
    },
};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct RivalSettings {
    opponent: Option<ModelId>,
    domain: Option<Domain>,
    search: Search,
}

#[derive(Clone, Copy)]
pub struct Rivals {
    pub opponent: RwSignal<ModelId>,
    /// `None` lets the page guess.
    pub domain: RwSignal<Option<Domain>>,
    pub search: RwSignal<Search>,
    pub survey: Job,
    text: Memo<ModelInput>,
    jobs: [Job; ModelId::VARIANTS.len()],
}

impl Rivals {
    pub fn new(
        puzzle: RwSignal<Arc<Puzzle>>,
        settings: RivalSettings,
        navigation: Trigger,
    ) -> Self {
        let domain = RwSignal::new(settings.domain);
        let search = RwSignal::new(settings.search);
        // Other pages should not wait for Play's models.
        let at_table = Memo::new(move |_| {
            navigation.track();
            Route::current().page.is_play()
        });
        let text = Memo::new(move |_| {
            let puzzle = puzzle.read();
            let domain = domain
                .get()
                .or_else(|| Sample::matching(puzzle.document())?.domain());
            ModelInput {
                fragments: puzzle.cards().into_iter().map(str::to_owned).collect(),
                language: puzzle.document().language,
                domain,
            }
        });
        let survey = Job::new(true, move || {
            at_table.get().then(|| plain_survey(text.get()))
        });
        let jobs: [Job; _] = std::array::from_fn(|index| {
            let model = ModelId::VARIANTS[index];
            let wanted = match model.fetch() {
                Fetch::Ahead => true,
                Fetch::Unasked => !saves_data(),
                Fetch::OnRequest => settings.opponent == Some(model),
            };
            let game = move || Wanted::Tries {
                referee: puzzle.read().referee(),
                search: search.get(),
            };
            Job::new(wanted, move || {
                at_table.get().then(|| text.get().ask(model, game()))
            })
        });
        jobs[ModelId::Deep as usize].bring_along(jobs[ModelId::Reader as usize]);
        Self {
            opponent: RwSignal::new(settings.opponent.unwrap_or(ModelId::Deep)),
            domain,
            search,
            survey,
            text,
            jobs,
        }
    }

    pub fn settings(self) -> RivalSettings {
        RivalSettings {
            opponent: Some(self.opponent.get()),
            domain: self.domain.get(),
            search: self.search.get(),
        }
    }

    pub fn text(self) -> ModelInput {
        self.text.get()
    }

    pub fn job(self, model: ModelId) -> Job {
        self.jobs[model as usize]
    }

    pub fn all_jobs(self) -> Vec<Job> {
        [&self.jobs[..], &[self.survey]].concat()
    }

    pub fn tries(self, model: ModelId) -> Option<Tries> {
        self.job(model).answer(Answer::try_as_tries)
    }

    pub fn choose(self, model: ModelId) {
        self.opponent.set(model);
        self.job(model).start();
    }

    /// The opponent, or the best that stands in for it so far.
    pub fn playing(self) -> Option<(ModelId, Tries)> {
        let opponent = self.opponent.get();
        [
            opponent,
            if opponent == ModelId::Deep {
                ModelId::Reader
            } else {
                STAND_IN
            },
            STAND_IN,
        ]
        .into_iter()
        .find_map(|model| Some((model, self.tries(model)?)))
    }
}
