//! The form in which one text is put to the class.

use leptos::prelude::*;
use strum::VariantArray;
use unshuffle_classroom::{
    fairness::can_judge,
    form::{Form, Kind},
};
use unshuffle_engine::{ModelId, ModelInput};

use super::handle::TextHandle;
use crate::{
    components::{
        board::solution,
        choice::menu,
        job_status::{JobFailure, JobStatus},
    },
    services::{fresh_seed, job::Job, wrong_orders},
    words::{Named, t},
};

pub fn picker(handle: TextHandle) -> AnyView {
    let text = handle.text;
    let put = move |kind: Kind, mut rivals: Vec<Vec<usize>>| {
        handle.change(|text| {
            rivals.retain(|order| !text.accepted.contains(order));
            text.form = Form::of(kind, text.sheet.cards.len(), &rivals, fresh_seed());
        });
    };
    // A choice waits for the model's wrong orders.
    let awaited = RwSignal::new(None::<Kind>);
    let job = Job::new(true, move || {
        Some(wrong_orders::question(
            ModelInput::of(&text.read().sheet),
            awaited.get()?,
        ))
    });
    Effect::new(move || {
        if let Some((kind, rivals)) = awaited.get().zip(wrong_orders::answer(job)) {
            awaited.set(None);
            put(kind, rivals);
        }
    });
    let choose = move |kind: Kind| {
        let cards = text.read_untracked().sheet.texts();
        let is_possible = cards.len() >= kind.fewest_cards();
        awaited.set((is_possible && kind.is_choice() && can_judge(&cards)).then_some(kind));
        if !is_possible {
            handle.say(Err(t!(teach.too_few_for_form, count = kind.fewest_cards())));
        } else if awaited.read_untracked().is_none() {
            put(kind, Vec::new());
        }
    };
    let kind = move || text.read().form().map_or(Kind::Order, |form| form.kind);
    let key = move || {
        let exercise = handle
            .exercise
            .get()
            .ok()
            .filter(|exercise| exercise.form.is_some())?;
        let can_vary = kind() != Kind::Order;
        Some(view! {
            <p class="quiet deal">
                {solution(&exercise)} " "
                <button class="link repeats" hidden=!can_vary on:click=move |_| choose(untrack(kind))>
                    {t!(teach.deal_again)}
                </button>
            </p>
        })
    };
    view! {
        <div class="toolbar tight">
            {menu(t!(teach.form), Kind::options(Kind::VARIANTS), move || awaited.get().unwrap_or_else(kind), choose)}
        </div>
        <JobFailure jobs=vec![job] />
        <Show when=move || awaited.read().is_some() fallback=move || key>
            <p class="quiet">{t!(board.finding_offers)} " " <JobStatus job name=ModelId::Deep.label() /></p>
        </Show>
    }
    .into_any()
}

impl Named for Kind {
    fn label(self) -> &'static str {
        match self {
            Self::Order => t!(teach.order_all),
            Self::ChoiceAfterOpening => t!(teach.choice_after_opening),
            Self::ChoiceBetweenEnds => t!(teach.choice_between_ends),
            Self::Insert => t!(teach.insert),
            Self::Gaps => t!(teach.gaps),
        }
    }
}
