//! The models at work on the puzzle. They start when it is dealt, so Check has nothing to wait for.

use std::sync::Arc;

use leptos::prelude::*;
use unshuffle_engine::{Domain, ModelId, Search, VariantArray, map::Pooling, puzzle::Puzzle};
use unshuffle_web::{Ordering, Question, Text};

use crate::{
    samples::Sample,
    services::job::{Job, saves_data},
};

/// Plays until the chosen opponent has answered.
const STAND_IN: ModelId = ModelId::Bayes;

#[derive(Clone, Copy)]
pub struct Rivals {
    pub opponent: RwSignal<ModelId>,
    /// `None` lets the page guess.
    pub domain: RwSignal<Option<Domain>>,
    pub search: RwSignal<Search>,
    pub survey: Job,
    jobs: [Job; ModelId::VARIANTS.len()],
    puzzle: RwSignal<Arc<Puzzle>>,
}

impl Rivals {
    pub fn new(puzzle: RwSignal<Arc<Puzzle>>) -> Self {
        let (domain, search) = (RwSignal::new(None), RwSignal::new(Search::Best));
        let text = move |chosen: Option<Domain>| {
            let puzzle = puzzle.read();
            let document = puzzle.document();
            let domain = chosen.or_else(|| Sample::matching(document)?.domain());
            Text {
                fragments: puzzle.cards().into_iter().map(str::to_owned).collect(),
                language: document.language,
                domain,
            }
        };
        let survey =
            Job::new(true, move || Some(Question::Survey { text: text(domain.get()), pooling: Pooling::Means }));
        let jobs = std::array::from_fn(|index| {
            let model = ModelId::VARIANTS[index];
            // The big downloads wait to be asked for, except the default opponent's.
            let wanted = match model {
                ModelId::Reader => !saves_data(),
                ModelId::Neighbors | ModelId::Lstm => false,
                _ => true,
            };
            let domain = move || if ModelId::PAIR_MODELS.contains(&model) { None } else { domain.get() };
            Job::new(wanted, move || Some(Question::Order { text: text(domain()), model, search: search.get() }))
        });
        Self { opponent: RwSignal::new(ModelId::Reader), domain, search, survey, jobs, puzzle }
    }

    pub fn job(self, model: ModelId) -> Job {
        self.jobs[model as usize]
    }

    pub fn all_jobs(self) -> Vec<Job> {
        [&self.jobs[..], &[self.survey]].concat()
    }

    /// For a moment after a deal, a job still holds its answer to the puzzle before.
    pub fn ordering(self, model: ModelId) -> Option<Ordering> {
        self.job(model).ordering().filter(|ordering| ordering.order.len() == self.puzzle.read().card_count())
    }

    pub fn choose(self, model: ModelId) {
        self.opponent.set(model);
        self.job(model).start();
    }

    pub fn playing(self) -> Option<(ModelId, Ordering)> {
        [self.opponent.get(), STAND_IN].into_iter().find_map(|model| Some((model, self.ordering(model)?)))
    }
}
