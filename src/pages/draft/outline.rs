//! The reverse outline: each paragraph's point, the threads through them, and their route on the map.

use std::{collections::BTreeMap, ops::Range, sync::Arc};

use leptos::prelude::*;
use unshuffle_engine::{Answer, Call, ModelInput, inverse};
use unshuffle_text::{
    Outline, Piece, Place,
    overview::{Gist, Overview},
};

use super::{open_draft::OpenDraft, passage::Passage, threads};
use crate::{
    components::{
        cards::{Cards, card_text},
        job_status::JobFailure,
        map::{MapPanel, plain_survey},
    },
    services::job::Job,
    words::t,
};

/// A longer list would stall the page. The text itself is always whole.
const MOST_PARAGRAPHS: usize = 500;
/// More markers would bury the map.
const MOST_ON_THE_MAP: usize = 60;

/// An overview, with the state of the draft that it is about.
#[derive(PartialEq)]
pub struct Surveyed {
    pub outline: Outline,
    pub overview: Overview,
}

/// It needs no network, so it is there at once.
#[derive(Clone, Copy)]
pub struct ReverseOutline {
    open_draft: OpenDraft,
    job: Job,
    /// The last one, which stays until that of a changed draft has come.
    surveyed: Memo<Option<Arc<Surveyed>>>,
    /// The name of the thread whose words are lit.
    chosen: RwSignal<Option<String>>,
}

/// One paragraph's line.
#[derive(Clone, Default, PartialEq)]
struct Line {
    point: String,
    facts: String,
}

impl ReverseOutline {
    pub fn new(open_draft: OpenDraft) -> Self {
        let job = Job::new(true, move || Some(Call::Overview(open_draft.outline.get())));
        let surveyed =
            Memo::new(
                move |last: Option<&Option<_>>| match job.answer(Answer::try_as_overview) {
                    Some(overview) => Some(Arc::new(Surveyed {
                        outline: open_draft.outline.get_untracked(),
                        overview,
                    })),
                    None => last?.clone(),
                },
            );
        Self {
            open_draft,
            job,
            surveyed,
            chosen: RwSignal::default(),
        }
    }

    /// The words of the chosen thread, in the draft as it stands.
    pub fn lit(self) -> Memo<Vec<(Place, Range<usize>)>> {
        Memo::new(move |_| {
            let surveyed = self.surveyed.get().filter(|_| self.job.is_done());
            let mut threads = surveyed.iter().flat_map(|it| &it.overview.threads);
            let thread = threads.find(|thread| Some(&thread.name) == self.chosen.read().as_ref());
            thread
                .map(|thread| thread.mentions.clone())
                .unwrap_or_default()
        })
    }

    pub fn view(self) -> AnyView {
        let passage = Memo::new(move |_| {
            Passage::of_paragraphs(&self.open_draft.outline.read(), MOST_PARAGRAPHS)
        });
        let each = move || Some(passage.get()).filter(|passage| !passage.pieces.is_empty());
        view! {
            <JobFailure jobs=vec![self.job] />
            <For each key=|own| own.key.clone() children=move |own| self.panels(own, passage) />
        }
        .into_any()
    }

    /// They last for as long as the paragraphs only change places.
    fn panels(self, first: Passage, passage: Memo<Passage>) -> AnyView {
        let language = self.open_draft.outline.read_untracked().language;
        let texts = StoredValue::new(first.key.sorted.clone());
        let count = first.pieces.len();
        let current = Memo::new(move |_| {
            Some(passage.get())
                .filter(|now| now.key == first.key)
                .unwrap_or_else(|| first.clone())
        });
        let (mut card_state, on_move) = Passage::cards(current, self.open_draft);
        let order = card_state.order;
        card_state.true_places = Memo::new(move |_| Some(inverse(&order.read()))).into();

        let lines = Memo::new(move |_| {
            self.surveyed
                .get()
                .as_deref()
                .map(lines)
                .unwrap_or_default()
        });
        let body = Callback::new(move |card: usize| {
            let line = Memo::new(move |_| {
                lines
                    .read()
                    .get(&texts.read_value()[card])
                    .cloned()
                    .unwrap_or_default()
            });
            view! {
                {card_text(move || line.get().point, language)}
                <small>{move || line.get().facts}</small>
            }
            .into_any()
        });
        let text = Signal::stored(ModelInput {
            fragments: texts.get_value(),
            language,
            domain: None,
        });
        let has_route = (2..=MOST_ON_THE_MAP).contains(&count);
        let survey = Job::new(true, move || has_route.then(|| plain_survey(text.get())));
        view! {
            <section class="panel outline" aria-label=t!(check.outline)>
                <h3>{t!(check.outline)}</h3>
                <p class="quiet">
                    {t!(check.outline_explained)} " "
                    {(count == MOST_PARAGRAPHS).then(|| t!(check.outline_ends, count))}
                </p>
                <Cards card_state body on_move label=Signal::stored(t!(check.paragraph_order).to_owned()) />
            </section>
            {move || self.surveyed.get().and_then(|surveyed| threads::panel(&surveyed, card_state, self.chosen))}
            {has_route.then(|| view! { <MapPanel job=survey text card_state caption=t!(check.route) /> })}
        }
        .into_any()
    }
}

/// By their paragraphs' texts.
fn lines(Surveyed { outline, overview }: &Surveyed) -> BTreeMap<String, Line> {
    let line = |gist: &Gist| {
        let facts = [
            gist.key_words.join(", "),
            t!(check.length, count = gist.length),
        ];
        let facts: Vec<_> = facts.into_iter().filter(|fact| !fact.is_empty()).collect();
        let line = Line {
            point: outline.text_of(Piece::Sentence(gist.point)),
            facts: facts.join(" · "),
        };
        (outline.text_of(Piece::Block(gist.point.block)), line)
    };
    overview.paragraphs.iter().map(line).collect()
}
