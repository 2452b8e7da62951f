//! Choosing a round, and drawing its items.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use unshuffle_classroom::{
    bank::Register,
    practice::{Round, SECONDS_AN_ITEM, Scoring, Task, choose, due_count, shortlist},
};
use unshuffle_engine::{Answer, Call};
use unshuffle_text::{Document, Language};

use super::{Session, clock, own::OwnTexts};
use crate::{
    components::{
        choice::{Switch, segments},
        job_status::JobFailure,
        messages::{alert, retry_alert},
        outcome::true_text,
    },
    services::{bank, fresh_seed, job::Job, storage::Key},
    words::{self, Named, t},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
struct RoundSettings {
    /// The bank's language, or `None` for the learner's own texts.
    bank: Option<Language>,
    register: Option<Register>,
    size: usize,
    scoring: Scoring,
    is_timed: bool,
}

impl Default for RoundSettings {
    fn default() -> Self {
        Self {
            bank: Some(words::text_language()),
            register: None,
            size: 5,
            scoring: Scoring::Pairs,
            is_timed: false,
        }
    }
}

#[derive(Clone, PartialEq)]
enum Stock {
    Awaited,
    Failed,
    Ready(Vec<Document>),
}

pub fn setup(session: Session) -> AnyView {
    let settings = Key::Device("unshuffle.practice.1").signal::<RoundSettings>();
    let own = OwnTexts::new();
    let language = Memo::new(move |_| settings.read().bank);
    let fetched = LocalResource::new(move || {
        let language = language.get();
        async move { Some((language, bank::fetch(language?).await)) }
    });
    let stock = Memo::new(move |_| match (language.get(), fetched.get().flatten()) {
        (None, _) => Stock::Ready(own.texts()),
        (wanted, Some((language, bank))) if language == wanted => bank
            .map_or(Stock::Failed, |bank| {
                Stock::Ready(bank.texts(settings.read().register))
            }),
        _ => Stock::Awaited,
    });
    let stocktaking = move || match &*stock.read() {
        Stock::Awaited => t!(status.loading).to_owned(),
        Stock::Failed => String::new(),
        Stock::Ready(texts) => match due_count(texts, &session.progress.read(), clock::now().day) {
            0 => t!(practice.stock, count = texts.len()),
            due => t!(practice.stock_with_due, count = texts.len(), due),
        },
    };

    // Start may be pressed while the bank is still on its way.
    let is_started = RwSignal::new(false);
    Effect::watch(
        move || (settings.track(), own.track()),
        move |_, _, _| is_started.set(false),
        false,
    );
    let consequence = move || match &*stock.read() {
        Stock::Failed => Some(retry_alert(
            t!(errors.bank).to_owned(),
            Callback::new(move |()| fetched.refetch()),
        )),
        Stock::Ready(texts) if is_started.get() => {
            Some(untrack(|| begin(session, settings.get(), texts)))
        }
        _ => None,
    };
    view! {
        <div class="panel setup">
            {options(settings, own)} {consequence} <div class="actions">
                <button class="primary" on:click=move |_| is_started.set(true)>
                    {t!(common.start)}
                </button>
                <span class="quiet" role="status">
                    {stocktaking}
                </span>
            </div>
        </div>
    }
    .into_any()
}

fn options(settings: RwSignal<RoundSettings>, own: OwnTexts) -> AnyView {
    let banks = Language::VARIANTS
        .iter()
        .map(|&language| (Some(language), language.label()));
    let registers = vec![
        (None, t!(practice.both)),
        (Some(Register::Academic), t!(practice.academic)),
        (Some(Register::Everyday), t!(practice.everyday)),
    ];
    let scorings = vec![
        (Scoring::Pairs, t!(practice.pairs)),
        (Scoring::Choice, t!(practice.choice)),
    ];
    let is_own = Memo::new(move |_| settings.read().bank.is_none());
    let rule = move || match settings.read().scoring {
        Scoring::Pairs => t!(practice.pairs_rule),
        Scoring::Choice => t!(practice.choice_rule),
    };
    view! {
        {setting(
            settings,
            t!(practice.texts),
            banks.chain([(None, t!(practice.own))]).collect(),
            |all| &mut all.bank,
        )}
        {move || match is_own.get() {
            true => own.form(),
            false => {
                setting(settings, t!(practice.style), registers.clone(), |all| &mut all.register)
            }
        }}
        {setting(settings, t!(practice.items), vec![(5, "5"), (10, "10")], |all| &mut all.size)}
        {setting(settings, t!(practice.scoring), scorings, |all| &mut all.scoring)}
        <p class="quiet indented">{rule}</p>
        <div class="indented">
            <Switch
                label=t!(practice.clock)
                on=Signal::derive(move || settings.read().is_timed)
                on_change=move |is_on| settings.write().is_timed = is_on
            />
            " "
            <span class="quiet">{t!(practice.allowance, minutes = SECONDS_AN_ITEM / 60)}</span>
        </div>
    }
    .into_any()
}

fn setting<T: Copy + PartialEq + Send + Sync + 'static>(
    settings: RwSignal<RoundSettings>,
    label: &'static str,
    options: Vec<(T, &'static str)>,
    field: fn(&mut RoundSettings) -> &mut T,
) -> AnyView {
    let chosen = move || *field(&mut settings.get());
    let choose = move |value| *field(&mut settings.write()) = value;
    view! {
        <div class="setting">
            <span aria-hidden="true">{label}</span>
            {segments(label, options, chosen, choose)}
        </div>
    }
    .into_any()
}

/// Starts the round once the worker has found the candidates' cues, and shows what keeps it from starting.
fn begin(
    session: Session,
    RoundSettings {
        size,
        scoring,
        is_timed,
        ..
    }: RoundSettings,
    texts: &[Document],
) -> AnyView {
    let candidates = shortlist(
        texts,
        &session.progress.read(),
        clock::now().day,
        size,
        fresh_seed(),
    );
    if candidates.is_empty() {
        return alert(t!(practice.no_items).to_owned());
    }
    let ask = |task: &Task| {
        let question = Call::Cues(true_text(&task.puzzle));
        Job::new(true, move || Some(question.clone()))
    };
    let jobs: Vec<_> = candidates.iter().map(ask).collect();
    let failure = view! { <JobFailure jobs=jobs.clone() /> };
    Effect::new(move || {
        let cued = |(task, job): (&Task, &Job)| {
            Some(task.clone().with_cues(&job.answer(Answer::try_as_cues)?))
        };
        if let Some(candidates) = candidates.iter().zip(&jobs).map(cued).collect() {
            let tasks = choose(
                candidates,
                &session.progress.read_untracked(),
                size,
                fresh_seed(),
            );
            session
                .round
                .set(Some(Round::new(tasks, scoring, is_timed, clock::now())));
        }
    });
    failure.into_any()
}
