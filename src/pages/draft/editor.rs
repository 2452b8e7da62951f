//! Retyping a draft.

use leptos::prelude::*;
use unshuffle_engine::parse_draft;
use unshuffle_protocol::{File, Question, Reply};
use unshuffle_text::{Format, Result, Written};

use super::{open_draft::OpenDraft, saving::RevisedText, state::Original};
use crate::{
    components::{
        disclosure::Disclosure,
        messages::{alert, notice},
    },
    services::job::Job,
    words::{self, t},
};

/// What is typed is kept at once, and becomes the draft when the writer leaves the box.
#[component]
pub fn DraftEditor(open_draft: OpenDraft, revised: RevisedText) -> impl IntoView {
    let draft = open_draft.draft;
    let number = draft.read_untracked().number;
    let edits = open_draft.all_drafts.edits;
    let edit = move || {
        Some(
            edits
                .read()
                .iter()
                .find(|(own, _)| *own == number)?
                .1
                .clone(),
        )
    };
    let set_edit = move |text: Option<String>| {
        let mut edits = edits.write();
        edits.retain(|(own, _)| *own != number);
        edits.extend(text.map(|text| (number, text)));
    };

    let error = RwSignal::new(None);
    let adopt = move |written: Written, prose: &str| {
        let outcome = retyped(draft.get_untracked().original, written, prose).map(|original| {
            set_edit(None);
            open_draft.change(|draft| {
                draft.original = original;
                draft.revisions.clear();
            });
        });
        error.set(
            outcome
                .err()
                .map(|error| words::error_without_a_cut(&error.into())),
        );
    };
    // Only the file reader knows which of a Markdown text is prose.
    let markdown = RwSignal::new(None::<File>);
    let reading = Job::new(true, move || markdown.get().map(Question::Read));
    Effect::new(move || {
        if let Some((extracted, Some(written))) = reading.reply(Reply::try_as_prose) {
            markdown.set(None);
            adopt(written, &extracted.text);
        }
    });
    let apply = move || {
        let Some(text) = untrack(edit) else { return };
        let original = draft.get_untracked().original;
        let written = Written {
            text,
            ..original.written
        };
        match (original.format(), original.file) {
            (Format::Markdown, Some(name)) => markdown.set(Some(File {
                name,
                bytes: written.to_bytes(),
            })),
            _ => adopt(written.clone(), &written.text),
        }
    };

    let text = move || {
        let prose = || open_draft.outline.read().to_text();
        edit()
            .or_else(|| Some(revised.get()?.unwrap_or_else(|_| prose())))
            .unwrap_or_default()
    };
    let is_word = move || draft.read().original.format() == Format::Word;
    let problem = move || {
        error
            .get()
            .or_else(|| Some(words::failure(&reading.failure()?)))
    };
    view! {
        <Disclosure summary=t!(check.edit_the_text).to_owned() open=untrack(edit).is_some()>
            {move || is_word().then(|| notice(t!(check.edits_lose_word)))}
            <textarea
                rows="14"
                aria-label=t!(check.edit_the_text)
                readonly=move || revised.read().is_none()
                prop:value=text
                on:input=move |event| {
                    markdown.set(None);
                    set_edit(Some(event_target_value(&event)));
                }
                on:blur=move |_| apply()
            />
            <div class="toolbar tight" hidden=move || edit().is_none()>
                <button on:click=move |_| apply()>{t!(check.use_this_text)}</button>
            </div>
            {move || problem().map(alert)}
        </Disclosure>
    }
}

/// A Word file cannot take typed text, so its draft goes on as plain text.
fn retyped(old: Original, written: Written, prose: &str) -> Result<Original> {
    let is_word = old.format() == Format::Word;
    Ok(Original {
        outline: parse_draft(prose, Some(old.outline.language))?,
        written,
        file: old.file.filter(|_| !is_word),
        source: old.source,
    })
}
