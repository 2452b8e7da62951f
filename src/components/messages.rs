//! Errors, notices and credits.

use leptos::prelude::*;
use unshuffle_classroom::Error;
use unshuffle_engine::{Ability, Answer, ModelId};
use unshuffle_text::{Article, LICENCE, LICENCE_ADDRESS, Language};

use crate::{
    services::{job::Job, route::Page},
    words::{self, t},
};

/// For what went wrong.
pub fn alert(message: String) -> AnyView {
    view! {
        <div class="alert" role="alert">
            <p>{message}</p>
        </div>
    }
    .into_any()
}

/// For what went wrong, and may go right a second time.
pub fn retry_alert(message: String, retry: Callback<()>) -> AnyView {
    view! {
        <div class="alert" role="alert">
            <p>{message}</p>
            <button on:click=move |_| retry.run(())>{t!(common.retry)}</button>
        </div>
    }
    .into_any()
}

pub fn refusal(error: impl Into<Error>) -> AnyView {
    alert(words::error(&error.into()))
}

/// For what the visitor should know, although nothing went wrong.
pub fn notice(message: impl Into<String>) -> AnyView {
    view! {
        <p class="notice" role="status">
            {message.into()}
        </p>
    }
    .into_any()
}

/// Shows if a survey finds the text foreign.
pub fn guessing(survey: Job) -> AnyView {
    let foreign = Memo::new(move |_| {
        survey
            .answer(Answer::try_as_survey)
            .is_some_and(|survey| survey.foreign)
    });
    let message = t!(notices.guessing);
    (move || foreign.get().then(|| notice(message))).into_any()
}

/// Shown in place of the page, so that nothing is taken for what the link held.
pub fn dead_link(error: Error) -> AnyView {
    view! {
        <section class="dead-end">
            <h1>{t!(notices.dead_link)}</h1>
            {refusal(error)}
            <a class="button primary" href=Page::Play.href()>
                {t!(notices.play_another_text)}
            </a>
        </section>
    }
    .into_any()
}

/// Beside a reader's answer, where a visitor would trust it more than it deserves.
pub fn weak_in(language: Language, model: ModelId) -> Option<AnyView> {
    let is_weak = language.has_weak_models() && model.can(Ability::Check);
    is_weak.then(|| view! { <p class="quiet">{t!(notices.weak_in_german)}</p> }.into_any())
}

/// Names the article and its licence, as that licence asks.
pub fn credit(article: Article) -> AnyView {
    view! {
        <p class="quiet credit">
            {t!(notices.credit_start)} <a href=article.address() target="_blank" rel="noreferrer">
                {article.title.clone()}
            </a> {t!(notices.credit_end)} <a href=LICENCE_ADDRESS target="_blank" rel="noreferrer">
                {LICENCE}
            </a>
        </p>
    }
    .into_any()
}

/// For the end of a text that is copied, and empty without a source.
pub fn plain_credit(source: Option<&Article>) -> String {
    let line = |article: &Article| {
        t!(
            notices.plain_credit,
            title = article.title,
            address = article.address(),
            licence = LICENCE,
            licence_address = LICENCE_ADDRESS
        )
    };
    source.map(line).unwrap_or_default()
}
