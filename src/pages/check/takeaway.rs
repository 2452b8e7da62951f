//! The draft going back to its writer, with the moves made.

use std::cell::RefCell;

use leptos::{html, prelude::*, task};
use unshuffle_classroom::Error;
use unshuffle_protocol::{Answer, Question};

use super::state::{Draft, OpenDraft};
use crate::{
    components::{
        buttons::CopyButton,
        intake::contents,
        messages::{alert, notice, plain_credit, refusal},
    },
    services::{export, job::Job},
    words::{self, t},
};

const WORD: &str = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";
const FILES_KEPT: usize = 4;

struct WordFile {
    name: String,
    /// It tells two files of one name apart.
    prose: String,
    bytes: Vec<u8>,
}

thread_local! {
    /// They are too large for the browser's storage, so after a reload the writer picks the file again.
    static WORD_FILES: RefCell<Vec<WordFile>> = RefCell::default();
}

pub fn keep_word_file(name: String, prose: String, bytes: Vec<u8>) {
    WORD_FILES.with_borrow_mut(|files| {
        files.insert(0, WordFile { name, prose, bytes });
        files.truncate(FILES_KEPT);
    });
}

fn word_file(Draft { original, .. }: &Draft) -> Option<Vec<u8>> {
    let is_own = |file: &&WordFile| {
        Some(&file.name) == original.file.as_ref() && file.prose == original.text
    };
    WORD_FILES.with_borrow(|files| files.iter().find(is_own).map(|file| file.bytes.clone()))
}

/// It differs from the original's, so that saving cannot overwrite that.
fn revised_name(Draft { original, .. }: &Draft, ending: &str) -> String {
    let stem = original.file.as_deref().map_or("text", |name| {
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    });
    format!("{stem}-{}.{ending}", t!(check.revised))
}

#[component]
pub fn Takeaway(open_draft: OpenDraft) -> impl IntoView {
    let (draft, error) = (open_draft.draft, RwSignal::new(None::<Error>));
    // Where a move cannot be made in the original, the cleaned text still has them all.
    let text = move || {
        let revised = draft.read_untracked().text();
        error.set(revised.clone().err().map(Error::from));
        let text = revised.unwrap_or_else(|_| open_draft.outline.read_untracked().to_text());
        text + &plain_credit(draft.read_untracked().original.source.as_ref())
    };
    let save = move |_| {
        let ending = if draft
            .read_untracked()
            .original
            .file_ends_in(&[".md", ".markdown"])
        {
            "md"
        } else {
            "txt"
        };
        export::save(
            &revised_name(&draft.read_untracked(), ending),
            "text/plain",
            &text(),
        );
    };
    let is_word = Memo::new(move |_| draft.read().original.is_word());
    view! {
        <div class="toolbar tight takeaway">
            <CopyButton label=t!(check.copy_the_text) text=Callback::new(move |()| text()) />
            <Show when=move || is_word.get() fallback=move || view! { <button on:click=save>{t!(check.save_the_text)}</button> }>
                {word_controls(draft, error)}
            </Show>
        </div>
        {move || error.get().map(refusal)}
    }
}

fn word_controls(draft: Memo<Draft>, error: RwSignal<Option<Error>>) -> AnyView {
    let (question, tracked, is_lost) = (
        RwSignal::new(None),
        RwSignal::new(false),
        RwSignal::new(false),
    );
    let job = Job::new(true, move || question.get());
    Effect::new(move || {
        if let Some(file) = job.answer(Answer::try_as_file) {
            question.set(None);
            export::save_bytes(&revised_name(&draft.read_untracked(), "docx"), WORD, &file);
        }
    });
    let revise = move |bytes| {
        let Draft {
            original,
            revisions,
            ..
        } = draft.try_get_untracked()?;
        let (name, outline) = (original.file?, original.outline);
        question.try_set(Some(Question::Revise {
            name,
            bytes,
            outline,
            revisions,
            tracked: tracked.get_untracked(),
        }));
        Some(())
    };
    let input = NodeRef::<html::Input>::new();
    let save = move |_| {
        let bytes = word_file(&draft.read_untracked());
        is_lost.set(bytes.is_none());
        match bytes {
            Some(bytes) => _ = revise(bytes),
            None => input.get().iter().for_each(|input| input.click()),
        }
    };
    let picked = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.item(0)) else {
            return;
        };
        input.set_value("");
        task::spawn_local(async move {
            is_lost.try_set(false);
            error.try_set(contents(&file).await.map(revise).err());
        });
    };
    let name = move || draft.read().original.file.clone().unwrap_or_default();
    view! {
        <button on:click=save>{t!(check.save_the_word_file)}</button>
        <label class="field"><input type="checkbox" bind:checked=tracked />{t!(check.as_tracked_changes)}</label>
        <input type="file" accept=".docx" hidden node_ref=input on:change=picked />
        {move || is_lost.get().then(|| notice(t!(check.pick_again, name = name())))}
        {move || job.failure().map(|failure| alert(words::failure(&failure)))}
    }
    .into_any()
}
