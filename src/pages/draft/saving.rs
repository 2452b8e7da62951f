//! The draft going back to its writer, with the moves made.

use leptos::{html, prelude::*, task};
use unshuffle_protocol::{Failure, File, Question, Reply};
use unshuffle_text::{Format, Written, manuscript};

use super::{
    open_draft::{Medium, OpenDraft},
    state::{Draft, Original},
};
use crate::{
    components::{
        buttons::CopyButton,
        intake::contents,
        messages::{alert, plain_credit},
    },
    services::{export, job::Job},
    words::{self, t},
};

const WORD: &str = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

/// The draft's text with its moves made, or why they cannot be. `None` while the file reader is at it.
pub type RevisedText = Memo<Option<Result<String, Failure>>>;

/// That is the Markdown of a Markdown file, and the prose of a Word file.
pub fn revised_text(open_draft: OpenDraft) -> RevisedText {
    let draft = open_draft.draft;
    let is_markdown = move || draft.read().original.format() == Format::Markdown;
    let job = Job::new(true, move || {
        is_markdown().then(|| open_draft.revising(&draft.read(), false))?
    });
    Memo::new(move |_| {
        let Draft {
            original,
            revisions,
            ..
        } = &*draft.read();
        match original.format() {
            Format::Markdown if !revisions.is_empty() => {
                let revised = job
                    .reply(Reply::try_as_revised)
                    .and_then(|(_, written)| written);
                revised
                    .map(|written| Ok(written.text))
                    .or(job.failure().map(Err))
            }
            Format::Word if !revisions.is_empty() => Some(Ok(open_draft.outline.read().to_text())),
            _ => {
                let revised =
                    manuscript::revise(&original.written.text, &original.outline, revisions);
                Some(revised.map_err(|error| Failure::Engine(error.into())))
            }
        }
    })
}

/// It differs from the original's, so that saving cannot overwrite that.
fn revised_name(original: &Original) -> String {
    let name = original.file.as_deref().unwrap_or("text");
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let keeps_its_format = matches!(original.format(), Format::Word | Format::Markdown);
    let ending = if keeps_its_format { ending } else { "txt" };
    format!("{stem}-{}.{ending}", t!(check.revised))
}

#[component]
pub fn Saving(open_draft: OpenDraft, revised: RevisedText) -> impl IntoView {
    let draft = open_draft.draft;
    // A draft that was stored with a move that is no longer allowed still comes back as its prose.
    let text = move || {
        let text = revised.get_untracked().and_then(Result::ok);
        let text = text.unwrap_or_else(|| open_draft.outline.read_untracked().to_text());
        text + &plain_credit(draft.read_untracked().original.source.as_ref())
    };
    let save = move |_| {
        let original = &draft.read_untracked().original;
        let written = Written {
            text: text(),
            ..original.written
        };
        export::save_bytes(&revised_name(original), "text/plain", &written.to_bytes());
    };
    let is_word = Memo::new(move |_| draft.read().original.format() == Format::Word);
    let save_text = move || view! { <button on:click=save>{t!(check.save_the_text)}</button> };
    let failure = move || Some(alert(words::failure(&revised.get()?.err()?)));
    view! {
        <div
            class="toolbar tight saving"
            inert=move || revised.read().is_none() || open_draft.is_trying()
        >
            <CopyButton label=t!(check.copy_the_text) text=Callback::new(move |()| text()) />
            <Show when=move || is_word.get() fallback=save_text>
                {word_controls(open_draft)}
            </Show>
        </div>
        {failure}
        <Show when=move || {
            *open_draft.medium.read() == Medium::LostFile
        }>{pick_again(open_draft)}</Show>
    }
}

fn word_controls(open_draft: OpenDraft) -> AnyView {
    let question = RwSignal::new(None);
    let tracked = RwSignal::new(false);
    let job = Job::new(true, move || question.get());
    Effect::new(move || {
        if let Some((bytes, _)) = job.reply(Reply::try_as_revised) {
            question.set(None);
            let name = revised_name(&open_draft.draft.read_untracked().original);
            export::save_bytes(&name, WORD, &bytes);
        }
    });
    let save = move |_| {
        question.set(untrack(|| {
            open_draft.revising(&open_draft.draft.read(), tracked.get())
        }));
        job.start();
    };
    let is_lost = move || *open_draft.medium.read() == Medium::LostFile;
    view! {
        <button disabled=is_lost on:click=save>
            {t!(check.save_the_word_file)}
        </button>
        <label class="field">
            <input type="checkbox" bind:checked=tracked />
            {t!(check.as_tracked_changes)}
        </label>
        {move || job.failure().map(|failure| alert(words::failure(&failure)))}
    }
    .into_any()
}

/// Takes a file back only if it holds the very prose that the draft was made from.
fn pick_again(open_draft: OpenDraft) -> AnyView {
    let picked = RwSignal::new(None::<File>);
    let error = RwSignal::new(None);
    let name = move || {
        open_draft
            .draft
            .read()
            .original
            .file
            .clone()
            .unwrap_or_default()
    };
    let job = Job::new(true, move || picked.get().map(Question::Read));
    Effect::new(move |_| {
        let (extracted, _) = job.reply(Reply::try_as_prose)?;
        let file = picked.write().take()?;
        let name = untrack(name);
        let is_word = Format::of(&file.name, &file.bytes) == Ok(Format::Word);
        if is_word && extracted.text == open_draft.draft.read_untracked().original.written.text {
            open_draft.refusal.set(None);
            open_draft
                .all_drafts
                .word_files
                .keep(File { name, ..file }, &extracted.text);
        } else {
            error.set(Some(t!(check.another_file, picked = file.name, name)));
        }
        Some(())
    });
    let pick = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        let Some(file) = input.files().and_then(|files| files.item(0)) else {
            return;
        };
        input.set_value("");
        task::spawn_local(async move {
            let outcome = contents(&file).await.map(|bytes| {
                picked.try_set(Some(File {
                    name: file.name(),
                    bytes,
                }));
            });
            error.try_set(outcome.err().map(|error| words::error(&error)));
        });
    };
    let input = NodeRef::<html::Input>::new();
    let problem = move || {
        error
            .get()
            .or_else(|| Some(words::failure(&job.failure()?)))
    };
    view! {
        <p class="notice" role="status">
            {move || t!(check.pick_again, name = name())}
            " "
            <button
                class="link"
                on:click=move |_| input.get().iter().for_each(|input| input.click())
            >
                {t!(intake.open_a_file)}
            </button>
        </p>
        <input type="file" accept=".docx" hidden node_ref=input on:change=pick />
        {move || problem().map(alert)}
    }
    .into_any()
}
