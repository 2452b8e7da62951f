//! The tour of Douglass and Tran's paper.

use leptos::prelude::*;
use unshuffle_classroom::inquiry::View;
use unshuffle_engine::{Answer, Call, Decision, Ledger, ModelId, Pooling, Space, Wanted};

use super::{
    figures::{bars, chosen_text, fifth, frame, of_ledger, pair, reel, strip},
    specimen::{MOST_CARDS, Specimen},
    tour::{
        Figure::{Cards, Model, Text},
        Step,
    },
};
use crate::{
    components::{
        intake::CutPicker,
        map::Atlas,
        messages::refusal,
        scale::place_style,
        table::{row, table},
    },
    pages::{
        results::{highlights, with_results},
        why::{
            figure_of, formula,
            study::{ExplainedModel, Study},
        },
    },
    services::job::Job,
    words::{Named, chance, decimal, t},
};

pub fn steps() -> Vec<Step> {
    let step = |name, title, idea, figure| Step {
        name,
        title,
        idea,
        figure,
    };
    vec![
        step(
            "cutting",
            t!(how.cutting),
            t!(how.cutting_idea),
            Text(cutting),
        ),
        step("vector", t!(how.vector), t!(how.vector_idea), Cards(vector)),
        step("sum", t!(how.sum), t!(how.sum_idea), Cards(sum)),
        step(
            "pca",
            t!(how.pca),
            t!(how.pca_idea),
            Model(ModelId::Kmeans, |explained| figure_of(View::Map, explained)),
        ),
        step(
            "centroids",
            t!(how.centroids),
            t!(how.centroids_idea),
            Model(ModelId::Kmeans, centroids),
        ),
        step(
            "clusters",
            t!(how.clusters),
            t!(how.clusters_idea),
            Model(ModelId::Clusters, clusters),
        ),
        step(
            "neighbours",
            t!(how.neighbours),
            t!(how.neighbours_idea),
            Model(ModelId::Neighbors, neighbours),
        ),
        step(
            "bayes",
            t!(how.bayes),
            t!(how.bayes_idea),
            Model(ModelId::Bayes, bayes),
        ),
        step(
            "logistic",
            t!(how.logistic),
            t!(how.logistic_idea),
            Model(ModelId::Logistic, logistic),
        ),
        step(
            "beam",
            t!(how.beam),
            t!(how.beam_idea),
            Model(ModelId::Logistic, |explained| {
                figure_of(View::Search, explained)
            }),
        ),
        step(
            "table",
            t!(how.table),
            t!(how.table_idea),
            Text(|_| with_results(highlights::first_paper)),
        ),
    ]
}

fn cutting(specimen: RwSignal<Specimen>) -> AnyView {
    let cut = Signal::derive(move || specimen.read().cut);
    let fragments = move || {
        let document = specimen.read().document();
        let fragments = match document.cut(cut.get()) {
            Ok(fragments) => fragments,
            Err(error) => return refusal(error),
        };
        let count = fragments.len();
        let fragment = |(place, text): (usize, String)| view! { <li style=place_style(place, count)>{text}</li> };
        view! {
            <p class="quiet" role="status">
                {t!(how.fragments, count)} " " {(!(2..=MOST_CARDS).contains(&count)).then(|| t!(how.other_cut, most = MOST_CARDS))}
            </p>
            <ol class="cut" tabindex="0" lang=document.language.to_string()>
                {fragments.into_iter().enumerate().map(fragment).collect_view()}
            </ol>
        }
        .into_any()
    };
    let body = view! {
        <div class="toolbar tight"><CutPicker cut on_choose=Callback::new(move |cut| specimen.write().cut = cut) /></div>
        {fragments}
    };
    frame(t!(how.cutting), None, body)
}

fn vector(study: Study) -> AnyView {
    let language = study.text.read_untracked().language;
    let own = Job::new(true, move || Some(Call::Sum(chosen_text(study), language)));
    let word = RwSignal::new(String::new());
    // A card's longest known word is seldom a dull one.
    Effect::new(move || {
        let words = own
            .answer(Answer::try_as_ledger)
            .into_iter()
            .flat_map(|ledger| ledger.rows);
        words
            .map(|(word, _)| word)
            .max_by_key(String::len)
            .into_iter()
            .for_each(|longest| word.set(longest));
    });
    let job = Job::new(true, move || Some(Call::Word(word.get(), language)));
    let draw = move |Ledger { rows, result }| {
        if result.is_empty() {
            return view! { <p class="quiet">{t!(how.no_vector)}</p> }.into_any();
        }
        let near = rows
            .into_iter()
            .map(|(word, cosine)| (word, cosine[0].max(0.0), decimal(cosine[0], 2)));
        (
            strip(word.get(), &result),
            bars(t!(how.nearest_words), near.collect()),
        )
            .into_any()
    };
    let body = view! {
        <label class="field">
            <span>{t!(why.word)}</span>
            <input type="text" autocomplete="off" bind:value=word />
        </label>
        {of_ledger(job, draw)}
    };
    frame(t!(how.vector), Some(own), body)
}

fn sum(study: Study) -> AnyView {
    let job = Job::new(true, move || {
        Some(Call::Sum(chosen_text(study), study.text.read().language))
    });
    let draw = |ledger: Ledger| {
        reel(t!(how.words_read), words_of(&ledger), move |read| {
            let (word, vector) = &ledger.rows[read - 1];
            (
                strip(format!("+ {word}"), vector),
                strip(t!(how.sum_so_far, count = read), &ledger.total(read)),
            )
                .into_any()
        })
    };
    frame(t!(how.sum), Some(job), of_ledger(job, draw))
}

fn words_of(ledger: &Ledger) -> Vec<String> {
    ledger.rows.iter().map(|(word, _)| word.clone()).collect()
}

/// The model's ledger for the chosen card as `draw` shows it, above its formula.
fn worked(
    explained: ExplainedModel,
    draw: impl Fn(Ledger) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let ExplainedModel { study, model, .. } = explained;
    let job = Job::new(true, move || {
        Some(study.text.get().ask(model, Wanted::Ledger(pair(study))))
    });
    frame(
        model.label(),
        Some(job),
        (of_ledger(job, draw), formula::live(explained)),
    )
}

/// From each fifth's log-probability, up to a constant.
fn fifths(scores: &[f32]) -> AnyView {
    let top = scores.iter().copied().fold(f32::MIN, f32::max);
    let total: f32 = scores.iter().map(|score| (score - top).exp()).sum();
    let shares = scores.iter().map(|score| (score - top).exp() / total);
    bars(
        t!(how.where_it_stands),
        shares
            .enumerate()
            .map(|(place, share)| (fifth(place), share, chance(share)))
            .collect(),
    )
}

fn centroids(explained: ExplainedModel) -> AnyView {
    worked(explained, |Ledger { rows, result }| {
        let farthest = rows
            .iter()
            .map(|(_, row)| row[0])
            .fold(f32::EPSILON, f32::max);
        let distance = |(place, (_, row)): (usize, &(_, Vec<f32>))| {
            (fifth(place), row[0] / farthest, decimal(row[0], 1))
        };
        (
            bars(
                t!(how.distances),
                rows.iter().enumerate().map(distance).collect(),
            ),
            fifths(&result),
        )
            .into_any()
    })
}

fn clusters(explained: ExplainedModel) -> AnyView {
    worked(explained, |Ledger { rows, result }| {
        let farthest = rows
            .iter()
            .map(|(_, row)| row[0])
            .fold(f32::EPSILON, f32::max);
        let distance =
            |(words, row): (String, Vec<f32>)| (words, row[0] / farthest, decimal(row[0], 3));
        (
            bars(
                t!(how.nearest_clusters),
                rows.into_iter().map(distance).collect(),
            ),
            fifths(&result),
        )
            .into_any()
    })
}

fn neighbours(explained: ExplainedModel) -> AnyView {
    let study = explained.study;
    let space = Space::Words(Pooling::Sums);
    let job = Job::new(true, move || {
        Some(Call::Survey {
            input: study.text.get(),
            space,
        })
    });
    let chosen = RwSignal::new(None);
    Effect::new(move || chosen.set(Some(pair(study)[0])));
    let follow = move |card: &Option<usize>, _: Option<&_>, _| {
        if let Some(card) = card.filter(|&card| card != untrack(|| pair(study))[0]) {
            study.select(Decision::Card(card));
        }
    };
    Effect::watch(move || chosen.get(), follow, false);
    let survey = Memo::new(move |_| job.answer(Answer::try_as_survey));
    let atlas = move || {
        let survey = survey.get()?;
        Some(untrack(
            || view! { <Atlas survey space text=study.text.into() card_state=study.card_state chosen /> },
        ))
    };
    frame(
        explained.model.label(),
        Some(job),
        (atlas, formula::live(explained)),
    )
}

fn bayes(explained: ExplainedModel) -> AnyView {
    worked(explained, |ledger| {
        reel(t!(how.terms_read), words_of(&ledger), move |read| {
            fifths(&ledger.total(read))
        })
    })
}

fn logistic(explained: ExplainedModel) -> AnyView {
    let study = explained.study;
    let cosine = ExplainedModel::new(study, ModelId::Cosine);
    let draw = move |Ledger { rows, .. }| {
        let [a, b] = pair(study).map(|card| study.card_state.name(card));
        let names = [format!("x({a}) − x({b})"), "w".to_owned()];
        let strips = names
            .into_iter()
            .zip(&rows[2..])
            .map(|(name, (_, vector))| strip(name, vector));
        let both_ways = move || {
            let [first, second] = pair(study);
            let line = |explained: ExplainedModel| {
                let scores = &explained.explanation.get()?.solution.scores;
                let [there, back] = [(first, second), (second, first)]
                    .map(|(from, to)| scores.transition(Some(from), Some(to)));
                Some(row![
                    explained.model.label(),
                    chance(there.exp()),
                    chance(back.exp())
                ])
            };
            let head = row![t!(common.model), format!("{a} → {b}"), format!("{b} → {a}")];
            Some(table(
                t!(how.both_ways),
                vec![head, line(explained)?, line(cosine)?],
            ))
        };
        (strips.collect_view(), both_ways, formula::live(cosine)).into_any()
    };
    worked(explained, draw)
}
