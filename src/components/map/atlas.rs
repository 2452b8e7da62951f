//! The map with its names: read a dot, search for an article, or list a card's nearest neighbours.

use leptos::prelude::*;
use unshuffle_engine::{Answer, Call, ModelInput, PartName, Point, Pooling, Space, Survey};

use super::{
    drawing::{Map, Target},
    frame::Viewport,
    zoom::Zoomable,
};
use crate::{
    components::{
        card_state::CardState,
        choice::index_menu,
        job_status::{JobFailure, JobStatus},
        scale::place_style,
    },
    services::job::Job,
    words::t,
};

const MOST_MATCHES: usize = 5;

#[component]
pub fn Atlas(
    survey: Survey,
    space: Space,
    text: Signal<ModelInput>,
    card_state: CardState,
    /// Neighbours vote on a card's place, so a game shows none before it is over.
    #[prop(default = Signal::stored(true))]
    shows_votes: Signal<bool>,
    /// The card whose neighbours are listed.
    #[prop(optional)]
    chosen: RwSignal<Option<usize>>,
    /// With one, it zooms and pans.
    #[prop(optional)]
    viewport: Option<RwSignal<Viewport>>,
) -> impl IntoView {
    let Survey {
        domain,
        chart,
        ends,
        ..
    } = survey;
    let cards = chart.points.len();
    let cloud = StoredValue::new(chart.cloud.clone());
    let places = chart.cloud.len();
    let language = text.read_untracked().language;
    let names_job = Job::new(false, move || {
        Some(Call::Names {
            language,
            domain,
            space,
        })
    });
    let names = Memo::new(move |_| names_job.answer(Answer::try_as_names).unwrap_or_default());
    let want_names = move || _ = (!untrack(|| names_job.is_wanted())).then(|| names_job.start());

    let card = move || {
        chosen
            .get()
            .filter(|&card| shows_votes.get() && card < text.read().fragments.len())
    };
    let near = Job::new(true, move || {
        Some(Call::Near {
            card: card()?,
            input: ModelInput {
                domain: Some(domain),
                ..text.get()
            },
        })
    });
    let near_parts = Memo::new(move |_| near.answer(Answer::try_as_near).unwrap_or_default());
    // Only their sums are stored, so they have no place on another map.
    let neighbours = Signal::derive(move || {
        let parts = near_parts
            .get()
            .into_iter()
            .filter(|_| space == Space::Words(Pooling::Sums));
        parts
            .map(|(name, point)| (name.place, point))
            .collect::<Vec<_>>()
    });

    let pointed = RwSignal::new(None::<usize>);
    let query = RwSignal::new(String::new());
    let matches = Memo::new(move |_| {
        let query = query.read().trim().to_lowercase();
        let is_match =
            |name: &PartName| !query.is_empty() && name.title.to_lowercase().contains(&query);
        let found = names.with(|names| {
            (0..names.len())
                .filter(|&part| is_match(&names[part]))
                .collect::<Vec<_>>()
        });
        found
            .into_iter()
            .take(MOST_MATCHES * places)
            .collect::<Vec<_>>()
    });
    let found = Signal::derive(move || {
        let on_the_map = |part: usize| {
            Some((
                part % places,
                *cloud.read_value()[part % places].get(part / places)?,
            ))
        };
        matches
            .get()
            .into_iter()
            .chain(pointed.get())
            .filter_map(on_the_map)
            .collect::<Vec<(usize, Point)>>()
    });
    let on_point = Callback::new(move |(target, is_pressed)| match target {
        Target::Card(card) if is_pressed => chosen.set(Some(card)),
        Target::Card(_) => {}
        Target::Part { article, place } => {
            want_names();
            pointed.set(Some(article * places + place));
        }
    });
    let reading = move || match pointed.get().map(|part| names.read().get(part).cloned()) {
        Some(Some(name)) => part_name(&name, places),
        Some(None) => {
            view! { <JobStatus job=names_job name=t!(names.map_of_meaning) /> }.into_any()
        }
        None => t!(map.point_at_a_dot).into_any(),
    };
    let titles = move || {
        let names = names.read();
        let titles: Vec<_> = matches
            .read()
            .iter()
            .step_by(places)
            .map(|&part| &*names[part].title)
            .collect();
        let is_asked = !query.read().trim().is_empty() && !names.is_empty();
        is_asked.then(|| {
            if titles.is_empty() {
                t!(map.no_such_title, count = names.len() / places)
            } else {
                titles.join(" · ")
            }
        })
    };
    let picker = move || {
        let options = [t!(map.no_card).to_owned()]
            .into_iter()
            .chain((0..cards).map(|card| card_state.name(card)));
        let index = Signal::derive(move || chosen.get().map_or(0, |card| card + 1));
        index_menu(
            t!(map.neighbours_of),
            options.collect(),
            index,
            move |index| chosen.set(index.checked_sub(1)),
        )
    };

    let shown = viewport.map_or_else(|| Signal::stored(Viewport::default()), Signal::from);
    let map =
        view! { <Map chart domain ends card_state viewport=shown neighbours found on_point /> }
            .into_any();
    view! {
        <div class="atlas">
            <div>
                {match viewport {
                    Some(viewport) => view! { <Zoomable viewport>{map}</Zoomable> }.into_any(),
                    None => map,
                }}
            </div>
            <div class="gazetteer">
                <p class="reading" role="status">{reading}</p>
                <div class="toolbar tight">
                    <input
                        type="search"
                        aria-label=t!(map.find_an_article)
                        placeholder=t!(map.find_an_article)
                        bind:value=query
                        on:focus=move |_| want_names()
                    />
                    {move || shows_votes.get().then(picker)}
                </div>
                <p class="quiet" role="status">{titles}</p>
                <JobFailure jobs=vec![names_job, near] />
                <JobStatus job=near name=t!(names.nearest_neighbours) />
                {move || votes(&near_parts.read(), places)}
            </div>
        </div>
    }
}

fn part_name(
    PartName {
        title,
        place,
        words,
    }: &PartName,
    places: usize,
) -> AnyView {
    view! {
        <i class="fifth" style=place_style(*place, places) role="img" aria-label=t!(map.fifth, number = place + 1)>
            {place + 1}
        </i>
        " "
        <b>{title.clone()}</b>
        " "
        <span>{words.replace(' ', ", ")}</span>
    }
    .into_any()
}

/// How many neighbours stood in each fifth of their articles, and then the neighbours, the nearest first.
fn votes(neighbours: &[(PartName, Point)], places: usize) -> Option<AnyView> {
    let count = |place| {
        neighbours
            .iter()
            .filter(|(name, _)| name.place == place)
            .count()
    };
    let tally = |place: usize| {
        view! {
            <span>
                <i class="fifth" style=place_style(place, places) role="img" aria-label=t!(map.fifth, number = place + 1)>
                    {place + 1}
                </i>
                <b>{format!("×{}", count(place))}</b>
            </span>
        }
    };
    (!neighbours.is_empty()).then(|| {
        view! {
            <p class="votes">{t!(map.votes)} {(0..places).map(tally).collect_view()}</p>
            <ol class="neighbours" tabindex="0" aria-label=t!(names.nearest_neighbours)>
                {neighbours.iter().map(|(name, _)| view! { <li>{part_name(name, places)}</li> }).collect_view()}
            </ol>
        }
        .into_any()
    })
}
