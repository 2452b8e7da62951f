//! Choosing a round.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;
use unshuffle_classroom::{
    bank::Register,
    items::Item,
    practice::{Exam, due_count},
};
use unshuffle_text::Language;

use super::{Session, clock, dealing::begin, own::OwnTexts};
use crate::{
    components::{
        choice::{Switch, segments},
        messages::retry_alert,
    },
    services::{bank, storage::Key},
    words::{self, Named, t},
};

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(default)]
pub struct RoundSettings {
    /// The bank's language, or `None` for the learner's own texts.
    bank: Option<Language>,
    register: Option<Register>,
    pub size: usize,
    #[serde(alias = "scoring")]
    pub exam: Exam,
    pub is_timed: bool,
}

impl Default for RoundSettings {
    fn default() -> Self {
        Self {
            bank: Some(words::text_language()),
            register: None,
            size: 5,
            exam: Exam::default(),
            is_timed: false,
        }
    }
}

#[derive(Clone, PartialEq)]
enum Stock {
    Awaited,
    Failed,
    Ready(Vec<Item>),
}

pub fn setup(session: Session) -> AnyView {
    let settings = Key::Device("unshuffle.practice.1").signal::<RoundSettings>();
    let own = OwnTexts::new();
    let language = Memo::new(move |_| settings.read().bank);
    let fetched = LocalResource::new(move || {
        let language = language.get();
        async move { Some((language, bank::fetch(language?).await)) }
    });
    let fitting = move |mut items: Vec<Item>| {
        let fewest = settings.read().exam.kinds()[0].fewest_cards();
        items.retain(|item| item.form.is_some() || item.document.sentences().len() >= fewest);
        Stock::Ready(items)
    };
    let stock = Memo::new(move |_| match (language.get(), fetched.get().flatten()) {
        (None, _) => fitting(own.texts()),
        (wanted, Some((language, bank))) if language == wanted => {
            bank.map_or(Stock::Failed, |bank| {
                fitting(
                    bank.texts(settings.read().register)
                        .into_iter()
                        .map(Item::from)
                        .collect(),
                )
            })
        }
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
    let is_own = Memo::new(move |_| settings.read().bank.is_none());
    let rule = move || match settings.read().exam {
        Exam::Pte => t!(practice.pte),
        Exam::Cat => t!(practice.cat),
        Exam::Ssc => t!(practice.ssc),
        Exam::Csat => t!(practice.csat),
        Exam::Toefl => t!(practice.toefl),
        Exam::B2First => t!(practice.b2_first),
    };
    let allowance = move || {
        let exam = settings.read().exam;
        let time = clock::minutes_and_seconds(exam.pace().into());
        if exam == Exam::B2First {
            t!(practice.pace_of_gaps, time)
        } else {
            t!(practice.pace, time)
        }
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
        {setting(settings, t!(practice.exam), Exam::options(Exam::VARIANTS), |all| &mut all.exam)}
        <p class="quiet indented">{rule}</p>
        <div class="indented">
            <Switch
                label=t!(practice.clock)
                on=Signal::derive(move || settings.read().is_timed)
                on_change=move |is_on| settings.write().is_timed = is_on
            />
            " "
            <span class="quiet">{allowance}</span>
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

impl Named for Exam {
    fn label(self) -> &'static str {
        match self {
            Self::Pte => "PTE",
            Self::Cat => "CAT",
            Self::Ssc => "SSC",
            Self::Csat => "CSAT",
            Self::Toefl => "TOEFL",
            Self::B2First => "B2 First",
        }
    }
}
