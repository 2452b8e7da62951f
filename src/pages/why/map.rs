//! The map with all its settings.

use leptos::prelude::*;
use unshuffle_classroom::inquiry::{MapSettings, View};
use unshuffle_engine::{Answer, COMPONENTS, Call, Pooling, Space};
use unshuffle_text::Domain;

use super::{figure, study::ExplainedModel};
use crate::{
    components::{
        choice::{Switch, domain_menu, menu},
        job_status::{JobFailure, JobStatus},
        map::{Atlas, Viewport},
        table::row,
    },
    services::job::{Job, after_a_pause},
    words::{Named, t},
};

fn viewport_of(
    MapSettings {
        components,
        centroids,
        zoom_percent,
        shift: [left, up],
        ..
    }: MapSettings,
) -> Viewport {
    let zoom = f64::from(zoom_percent.max(100)) / 100.0;
    Viewport {
        components,
        centroids,
        zoom,
        corner: (-f64::from(left), -f64::from(up)),
    }
}

/// None for the map as it starts, which keeps most links short.
fn settings_of(space: Space, viewport: Viewport) -> Option<MapSettings> {
    let Viewport {
        components,
        centroids,
        zoom,
        corner,
    } = viewport;
    let [zoom_percent, left, up] =
        [100.0 * zoom, -corner.0, -corner.1].map(|value| value.round() as u16);
    let is_changed = (space, viewport) != (Space::Words(Pooling::Means), Viewport::default());
    is_changed.then_some(MapSettings {
        space,
        components,
        centroids,
        zoom_percent,
        shift: [left, up],
    })
}

pub fn figure(explained: ExplainedModel) -> AnyView {
    let study = explained.study;
    let linked = study.inquiry.read_untracked().map;
    let space = RwSignal::new(linked.map_or(Space::Words(Pooling::Means), |map| map.space));
    let viewport = RwSignal::new(linked.map(viewport_of).unwrap_or_default());
    after_a_pause(
        move || settings_of(space.get(), viewport.get()),
        move |map| study.inquiry.write().map = map,
    );
    let job = Job::new(true, move || {
        let mut text = study.text.get();
        // A guessed domain is often wrong, so it is shown only for a model that goes by it.
        text.domain = text
            .domain
            .or((!explained.model.has_domains()).then_some(Domain::Mixture));
        Some(Call::Survey {
            input: text,
            space: space.get(),
        })
    });
    let survey = study.latest_for_this_text(job, Answer::try_as_survey);
    let chosen = RwSignal::new(None);
    let spaces = vec![
        (Space::Words(Pooling::Means), t!(why.glove_means)),
        (Space::Words(Pooling::Sums), t!(why.glove_sums)),
        (Space::Reader, "Reader"),
    ];
    let axis = |direction: usize, label| {
        let components = ["1", "2", "3", "4"]
            .into_iter()
            .enumerate()
            .take(COMPONENTS)
            .collect();
        menu(
            label,
            components,
            move || viewport.read().components[direction],
            move |component| viewport.write().components[direction] = component,
        )
    };
    let body = view! {
        <div class="toolbar tight">
            {menu(t!(why.embedding), spaces, move || space.get(), move |chosen| space.set(chosen))}
            {domain_menu(
                study.text.read_untracked().language,
                move || study.inquiry.read().domain,
                move |domain| study.inquiry.write().domain = domain,
            )} {axis(0, t!(why.across))} {axis(1, t!(why.up))}
            <Switch
                label=t!(why.centroids)
                on=Signal::derive(move || viewport.read().centroids)
                on_change=move |on| viewport.write().centroids = on
            /> <JobStatus job name=View::Map.label() />
        </div>
        <JobFailure jobs=vec![job] />
        {move || {
            let survey = survey.get()?;
            Some(untrack(|| view! { <Atlas survey space=space.get() text=study.text.into() card_state=study.card_state chosen viewport /> }))
        }}
    };
    let rows = move |()| {
        let text = study.text.read();
        let head = row![t!(common.card), t!(common.text)]
            .into_iter()
            .chain((1..=COMPONENTS).map(|component| t!(why.component, component)))
            .collect();
        let points = survey
            .get()
            .into_iter()
            .flat_map(|survey| survey.chart.points)
            .enumerate();
        let rows = points.map(|(card, point)| {
            row![study.card_state.name(card), text.fragments[card]]
                .into_iter()
                .chain(point.map(|value| format!("{value:.3}")))
                .collect()
        });
        [head].into_iter().chain(rows).collect()
    };
    figure::frame(View::Map, explained, body.into_any(), Callback::new(rows))
}
