//! Drawing a round's items, and putting each in the exam's form.

use leptos::prelude::*;
use unshuffle_classroom::{
    form::Kind,
    items::Item,
    practice::{Round, Task, choose, shortlist},
};
use unshuffle_engine::{Answer, Call, ModelId, QuickCues};

use super::{Session, clock, setup::RoundSettings};
use crate::{
    components::{
        job_status::{JobFailure, JobStatus},
        messages::alert,
        outcome::true_text,
    },
    services::{fresh_seed, job::Job, wrong_orders},
    words::{Named, t},
};

/// Starts the round once the workers have said what it needs, and shows what keeps it from starting.
pub fn begin(session: Session, settings: RoundSettings, items: &[Item]) -> AnyView {
    let candidates = shortlist(
        items,
        &session.progress.read(),
        clock::now().day,
        settings.size,
        fresh_seed(),
    );
    if candidates.is_empty() {
        let count = settings.exam.kinds()[0]
            .fewest_cards()
            .max(unshuffle_classroom::items::FEWEST_SENTENCES);
        return alert(t!(practice.no_items, count));
    }
    let ask = |task: &Task| {
        let question = Call::QuickCues(true_text(&task.puzzle));
        Job::new(true, move || Some(question.clone()))
    };
    let jobs: Vec<_> = candidates.iter().map(ask).collect();
    let failure = view! { <JobFailure jobs=jobs.clone() /> };
    let next = move || {
        let cues: Vec<QuickCues> = jobs
            .iter()
            .map(|job| job.answer(Answer::try_as_quick_cues))
            .collect::<Option<_>>()?;
        let cued = candidates
            .iter()
            .zip(&cues)
            .map(|(task, quick)| task.clone().with_cues(&quick.cues));
        let tasks = choose(
            cued.collect(),
            &session.progress.read_untracked(),
            settings.size,
            fresh_seed(),
        );
        let with_cues = |task: Task| {
            let own = candidates
                .iter()
                .position(|candidate| candidate.puzzle == task.puzzle);
            (task, own.map(|own| cues[own].clone()).unwrap_or_default())
        };
        Some(untrack(|| {
            put_in_form(
                session,
                settings,
                tasks.into_iter().map(with_cues).collect(),
            )
        }))
    };
    (failure, next).into_any()
}

/// A task, and where its wrong offers come from.
struct Unformed {
    task: Task,
    kind: Kind,
    /// The bank's texts come with theirs.
    rivals: Vec<Vec<usize>>,
    job: Option<Job>,
}

fn put_in_form(
    session: Session,
    settings: RoundSettings,
    tasks: Vec<(Task, QuickCues)>,
) -> AnyView {
    let unformed = |((task, quick), &kind): ((Task, QuickCues), &Kind)| {
        let needs_the_model =
            kind.is_choice() && task.form.is_none() && quick.rivals.is_empty() && !quick.is_foreign;
        let question =
            needs_the_model.then(|| wrong_orders::question(true_text(&task.puzzle), kind));
        let job = question.map(|question| Job::new(true, move || Some(question.clone())));
        Unformed {
            task,
            kind,
            rivals: quick.rivals,
            job,
        }
    };
    let tasks: Vec<_> = tasks
        .into_iter()
        .zip(settings.exam.kinds().iter().cycle())
        .map(unformed)
        .collect();
    let jobs: Vec<_> = tasks.iter().filter_map(|it| it.job).collect();
    Effect::new(move || {
        let formed = |it: &Unformed| {
            let rivals = it
                .job
                .map_or_else(|| Some(it.rivals.clone()), wrong_orders::answer)?;
            Some(it.task.clone().in_form(it.kind, &rivals, fresh_seed()))
        };
        if let Some(tasks) = tasks.iter().map(formed).collect() {
            session.round.set(Some(Round::new(
                tasks,
                settings.exam,
                settings.is_timed,
                clock::now(),
            )));
        }
    });
    let failure = view! { <JobFailure jobs=jobs.clone() /> };
    let waiting = move || {
        let job = *jobs.iter().find(|job| !job.is_done())?;
        Some(
            view! { <p class="quiet">{t!(board.finding_offers)} " " <JobStatus job name=ModelId::Deep.label() /></p> },
        )
    };
    (failure, waiting).into_any()
}
