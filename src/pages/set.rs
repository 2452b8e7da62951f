//! A teacher's set, as a student works through it.

use std::sync::Arc;

use leptos::{html, prelude::*};
use serde::{Deserialize, Serialize};
use unshuffle_classroom::lesson::{Exercise, Lesson, Mark};
use unshuffle_engine::{ModelId, Search, math::is_permutation, text::Sheet};
use unshuffle_protocol::{Answer, Text, Wanted};

use crate::{
    components::{
        card_state::CardState,
        cards::{Cards, card_text},
        job_status::{JobFailure, JobStatus},
        messages::{credit, dead_link},
        table::{row, table},
    },
    services::{job::Job, storage::Key},
    words::{Named, out_of, percent, t},
};

#[derive(Clone, Default, Serialize, Deserialize)]
struct Progress {
    /// The link that this is about.
    code: String,
    current: usize,
    /// The checked order of each exercise so far.
    answers: Vec<Vec<usize>>,
    /// Of the current exercise, until it is checked.
    order: Vec<usize>,
}

pub fn open(code: String) -> AnyView {
    let lesson = match Lesson::unpack(&code) {
        Ok(lesson) => Arc::new(lesson),
        Err(error) => return dead_link(error),
    };
    let progress = Key::Tab("unshuffle.set.1").signal::<Progress>();
    if progress.read_untracked().code != code {
        progress.set(Progress { code, ..Progress::default() });
    }
    let (current, count) = (Memo::new(move |_| progress.read().current), lesson.exercises.len());
    let (title, instruction) = (lesson.title.clone(), lesson.instruction.clone());
    let stage = move || {
        let index = current.get();
        untrack(|| if index < count { exercise(lesson.clone(), index, progress) } else { summary(&lesson, progress) })
    };
    view! {
        <section class="entrance table">
            <h1>{if title.trim().is_empty() { t!(names.exercises).to_owned() } else { title }}</h1>
            <p class="lede">{instruction}</p>
            <p class="toolbar job">
                <progress aria-label=t!(set.progress) max=count value=move || progress.read().answers.len() />
                {move || t!(set.numbered_text, number = out_of(count.min(current.get() + 1), count))}
            </p>
            {stage}
        </section>
    }
    .into_any()
}

fn points(Mark { points, of }: Mark) -> String {
    out_of(points, of)
}

/// A heading that takes the focus, since the button that led to it has gone.
fn announced(words: String) -> AnyView {
    let heading = NodeRef::<html::H2>::new();
    heading.on_load(|heading| _ = heading.focus());
    view! { <h2 tabindex="-1" node_ref=heading>{words}</h2> }.into_any()
}

fn exercise(lesson: Arc<Lesson>, index: usize, progress: RwSignal<Progress>) -> AnyView {
    let (grading, has_opponent, is_last) = (lesson.grading, lesson.opponent, index + 1 == lesson.exercises.len());
    let Exercise { opening, puzzle, .. } = lesson.exercises[index].clone();
    let (document, sheet) = (puzzle.document().clone(), Sheet::of_texts(puzzle.document(), puzzle.cards()));
    let stored_exercise = StoredValue::new(lesson.exercises[index].clone());
    let kept = Some(progress.read().order.clone()).filter(|order| is_permutation(order, puzzle.card_count()));
    let mut card_state = CardState::new(kept.unwrap_or_else(|| (0..puzzle.card_count()).collect()), Vec::new());
    let (order, answer) = (card_state.order, Memo::new(move |_| progress.read().answers.get(index).cloned()));
    card_state.true_places =
        Memo::new(move |_| answer.get().map(|answer| stored_exercise.read_value().mark(&answer, grading).1)).into();
    Effect::watch(move || order.get(), move |order, _, _| progress.write().order.clone_from(order), false);

    let job = Job::unasked(ModelId::Reader, move || {
        has_opponent.then(|| Text::of(&sheet).ask(ModelId::Reader, Wanted::Order(Search::Best)))
    });
    let opponent = move || match job.answer(Answer::try_as_ordering) {
        Some(ordering) => {
            t!(set.reader_got, points = points(stored_exercise.read_value().mark(&ordering.order, grading).0))
                .into_any()
        }
        None => view! { {t!(common.reader_status)} <JobStatus job name="Reader" /> <JobFailure jobs=vec![job] /> }
            .into_any(),
    };
    let next = move |_| progress.update(|progress| (progress.current, progress.order) = (index + 1, Vec::new()));
    let outcome = move || match answer.get() {
        None => view! {
            <div class="actions">
                <button class="primary" on:click=move |_| progress.write().answers.push(order.get_untracked())>
                    {t!(names.check)}
                </button>
            </div>
        }
        .into_any(),
        Some(answer) => view! {
            <div class="panel marked">
                {announced(t!(set.points_won, points = points(stored_exercise.read_value().mark(&answer, grading).0)))}
                <p class="quiet">{t!(set.marked_by, grading = grading.label())}</p>
                {has_opponent.then(|| view! { <div>{opponent}</div> })}
            </div>
            <div class="actions">
                <button class="primary" on:click=next>
                    {if is_last { t!(set.see_the_summary) } else { t!(common.next_text) }}
                </button>
            </div>
        }
        .into_any(),
    };
    let language = document.language;
    view! {
        {announced(document.title.unwrap_or_else(|| t!(set.numbered_text, number = index + 1)))}
        {opening.map(|text| {
            view! {
                <div class="lone"><span class="eyebrow">{t!(set.it_begins)}</span> {card_text(text, language)}</div>
            }
        })}
        <Cards card_state body=Callback::new(move |card| card_text(puzzle.card(card).to_owned(), language)) />
        {outcome}
        {document.source.map(credit)}
    }
    .into_any()
}

fn summary(lesson: &Lesson, progress: RwSignal<Progress>) -> AnyView {
    let marks: Vec<_> = lesson
        .exercises
        .iter()
        .zip(&progress.read().answers)
        .map(|(exercise, answer)| exercise.mark(answer, lesson.grading).0)
        .collect();
    let mean = marks.iter().map(|mark| mark.share()).sum::<f32>() / marks.len() as f32;
    let row = |((exercise, mark), number): ((&Exercise, Mark), usize)| {
        row![
            format!("{number}. {}", exercise.puzzle.document().title.as_deref().unwrap_or(t!(common.text))),
            points(mark),
            percent(mark.share())
        ]
    };
    let rows = [row![t!(common.text), t!(set.points), t!(set.share)]]
        .into_iter()
        .chain(lesson.exercises.iter().zip(marks).zip(1..).map(row));
    let again = move |_| {
        progress
            .update(|progress| *progress = Progress { code: std::mem::take(&mut progress.code), ..Progress::default() })
    };
    view! {
        <div class="panel marked">
            {announced(t!(set.finished, share = percent(mean)))}
            {table(t!(set.summary), rows.collect())}
        </div>
        <div class="actions"><button on:click=again>{t!(set.start_again)}</button></div>
    }
    .into_any()
}
