//! Errors, notices and credits.

use leptos::prelude::*;
use unshuffle_classroom::Error;
use unshuffle_engine::text::source::{Article, LICENCE, LICENCE_ADDRESS};
use unshuffle_protocol::Answer;

use crate::{
    services::{job::Job, route::Page},
    words::{self, tr},
};

pub fn alert(message: String) -> AnyView {
    view! { <div class="alert" role="alert"><p>{message}</p></div> }.into_any()
}

pub fn refusal(error: impl Into<Error>) -> AnyView {
    alert(words::error(&error.into()))
}

pub fn notice(message: impl Into<String>) -> AnyView {
    view! { <p class="notice" role="status">{message.into()}</p> }.into_any()
}

/// Shows if a survey finds the text foreign.
pub fn guessing(survey: Job) -> AnyView {
    let foreign = Memo::new(move |_| survey.answer(Answer::try_as_survey).is_some_and(|survey| survey.foreign));
    let message = tr(
        "The models know few of these words, so they are guessing. They read English and German.",
        "Die Modelle kennen nur wenige dieser Wörter und raten deshalb. Sie lesen Englisch und Deutsch.",
    );
    (move || foreign.get().then(|| notice(message))).into_any()
}

/// Shown in place of the page, so that nothing is taken for what the link held.
pub fn dead_link(error: Error) -> AnyView {
    view! {
        <section class="dead-end">
            <h1>{tr("This link does not open", "Dieser Link lässt sich nicht öffnen")}</h1>
            {refusal(error)}
            <a class="button primary" href=Page::Play.href()>{tr("Play another text", "Einen anderen Text spielen")}</a>
        </section>
    }
    .into_any()
}

pub fn credit(article: Article) -> AnyView {
    view! {
        <p class="quiet credit">
            {tr("From the Wikipedia article ", "Aus dem Wikipedia-Artikel ")}
            <a href=article.address() target="_blank" rel="noreferrer">{article.title.clone()}</a>
            {tr(", cut into pieces. ", ", in Stücke geschnitten. ")}
            <a href=LICENCE_ADDRESS target="_blank" rel="noreferrer">{LICENCE}</a>
        </p>
    }
    .into_any()
}

/// For the end of a text that is copied, and empty without a source.
pub fn plain_credit(source: Option<&Article>) -> String {
    let line = |article: &Article| {
        words::t!(
            "\n\nFrom the Wikipedia article {} ({}), cut into pieces. {LICENCE} ({LICENCE_ADDRESS})",
            "\n\nAus dem Wikipedia-Artikel {} ({}), in Stücke geschnitten. {LICENCE} ({LICENCE_ADDRESS})",
            article.title,
            article.address()
        )
    };
    source.map(line).unwrap_or_default()
}
