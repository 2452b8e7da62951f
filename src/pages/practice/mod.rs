//! Practice: rounds of exam items, each explained, and the learner's progress.

mod charts;
mod clock;
mod dealing;
mod item;
mod own;
mod setup;
mod summary;
mod transfer;

use leptos::{html, prelude::*};
use unshuffle_classroom::practice::{AttemptLog, Round, Skill, Tally};

use crate::{
    services::storage::{Folder, Key},
    words::{Named, t},
};

const ATTEMPTS: Folder = Folder {
    prefix: "unshuffle.attempts.2.",
    version_1: Key::Device("unshuffle.attempts.1"),
};

#[derive(Clone, Copy)]
struct Session {
    round: RwSignal<Option<Round>>,
    progress: RwSignal<AttemptLog>,
}

impl Session {
    fn change(self, change: impl FnOnce(&mut Round)) {
        if let Some(round) = self.round.write().as_mut() {
            change(round);
        }
    }

    fn answer(self) {
        let attempt = self
            .round
            .write()
            .as_mut()
            .and_then(|round| round.answer(clock::now()));
        self.progress.write().add(attempt);
    }
}

#[component]
pub fn Practice() -> impl IntoView {
    let is_sound = |round: &Option<Round>| round.as_ref().is_none_or(Round::is_sound);
    let session = Session {
        round: Key::Tab("unshuffle.round.1").signal_if(is_sound),
        progress: ATTEMPTS.signal(),
    };
    let stage = Memo::new(move |_| {
        session
            .round
            .read()
            .as_ref()
            .map(|round| (round.current, round.tasks.len()))
    });
    let body = move || {
        // A memo that is only tracked, and never read, does not run.
        _ = stage.get();
        untrack(|| match session.round.get() {
            Some(round) if round.current < round.tasks.len() => item::item(session, &round),
            Some(round) if !round.answers.is_empty() => summary::summary(session, &round),
            _ => view! {
                {heading(t!(names.practice).to_owned())}
                <p class="lede">{t!(practice.lede)}</p>
                {setup::setup(session)}
                {charts::progress(session.progress)}
            }
            .into_any(),
        })
    };
    view! { <section class="entrance table practice">{body}</section> }
}

/// It takes the focus, since the button that led to it has gone.
fn heading(words: String) -> AnyView {
    let heading = NodeRef::<html::H1>::new();
    heading.on_load(|heading| {
        _ = (document().has_focus() == Ok(true)).then(|| heading.focus());
        window().scroll_to_with_x_and_y(0.0, 0.0);
    });
    view! {
        <h1 tabindex="-1" node_ref=heading>
            {words}
        </h1>
    }
    .into_any()
}

fn points(Tally { right, of }: Tally) -> String {
    t!(practice.points_won, right, of)
}

impl Named for Skill {
    fn label(self) -> &'static str {
        match self {
            Self::Opener => t!(practice.opener),
            Self::Pronoun => t!(practice.pronoun),
            Self::Pointer => t!(practice.pointer),
            Self::Article => t!(practice.article),
            Self::Name => t!(practice.name),
            Self::Connector => t!(practice.connector),
            Self::Series => t!(practice.series),
            Self::Time => t!(practice.time_words),
            Self::Answer => t!(practice.answer),
            Self::Repetition => t!(practice.repetition),
        }
    }
}
