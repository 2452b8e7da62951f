//! Fragments on the first two principal components.

mod atlas;
mod drawing;
mod frame;
mod zoom;

pub use atlas::Atlas;
pub use drawing::Map;
pub use frame::Viewport;
use leptos::prelude::*;
use unshuffle_engine::{Answer, Call, ModelInput, Pooling, Space};
use unshuffle_text::Domain;

use super::{card_state::CardState, job_status::JobStatus};
use crate::{
    services::job::Job,
    words::{percent, t},
};

const PLAIN: Space = Space::Words(Pooling::Means);

/// A guessed domain is often wrong, so a text whose domain nobody has stated goes on the map of all articles.
pub fn plain_survey(text: ModelInput) -> Call {
    let input = ModelInput {
        domain: text.domain.or(Some(Domain::Mixture)),
        ..text
    };
    Call::Survey {
        input,
        space: PLAIN,
    }
}

#[component]
pub fn MapPanel(
    /// It asks for the text's [`plain_survey`].
    job: Job,
    text: Signal<ModelInput>,
    card_state: CardState,
    #[prop(default = Signal::stored(true))] shows_votes: Signal<bool>,
    #[prop(default = t!(map.caption))] caption: &'static str,
) -> impl IntoView {
    let survey = Memo::new(move |_| job.answer(Answer::try_as_survey));
    let title = t!(names.map_of_meaning);
    let method = move || {
        let shares = survey.get()?.chart.shares;
        Some(t!(
            map.method,
            across = percent(shares[0]),
            up = percent(shares[1])
        ))
    };
    view! {
        <figure class="panel" aria-label=title>
            <figcaption>
                <b>{title}</b>
                <small>{caption}</small>
            </figcaption>
            {move || match survey.get() {
                Some(survey) => untrack(|| view! { <Atlas survey space=PLAIN text card_state shows_votes /> }).into_any(),
                None => view! { <div class="map pending"><JobStatus job name=title /></div> }.into_any(),
            }}
            <details>
                <summary>{t!(map.how_drawn)}</summary>
                <p class="quiet">{method}</p>
            </details>
        </figure>
    }
}
