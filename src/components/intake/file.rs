//! A file that is picked, or dropped anywhere on the page.

use leptos::{ev, html, prelude::*, task};
use unshuffle_classroom::{Error, link::SavedLink};
use unshuffle_engine::{
    FileFault,
    limits::MAX_FILE_BYTES,
    text::{Extracted, source::Article},
};
use unshuffle_protocol::{Answer, Question};
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, FileList};

use crate::{
    components::messages::{alert, refusal},
    services::{job::Job, route},
    words::{self, t},
};

pub async fn contents(file: &File) -> Result<Vec<u8>, Error> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(FileFault::TooLarge.into());
    }
    let buffer = JsFuture::from(file.array_buffer())
        .await
        .map_err(|_| FileFault::Damaged)?;
    Ok(js_sys::Uint8Array::new(&buffer).to_vec())
}

pub struct Opened {
    pub name: String,
    pub bytes: Vec<u8>,
    pub prose: String,
}

#[component]
pub fn FilePicker(
    load: Callback<(String, Option<Article>)>,
    #[prop(default = None)] on_file: Option<Callback<Opened>>,
) -> impl IntoView {
    let (question, error) = (RwSignal::new(None), RwSignal::new(None));
    let job = Job::new(true, move || question.get());
    Effect::new(move || {
        if let Some(Extracted { text, .. }) = job.answer(Answer::try_as_prose) {
            if let (Some(Question::Read { name, bytes }), Some(on_file)) =
                (question.write().take(), on_file)
            {
                on_file.run(Opened {
                    name,
                    bytes,
                    prose: text.clone(),
                });
            }
            load.run((text, None));
        }
    });
    let open = move |files: Option<FileList>| {
        let Some(file) = files.and_then(|files| files.item(0)) else {
            return;
        };
        question.set(None);
        task::spawn_local(async move {
            let name = file.name();
            let outcome = contents(&file).await.and_then(|bytes| {
                if name.to_lowercase().contains(SavedLink::ENDING) {
                    route::go(&SavedLink::read(&String::from_utf8_lossy(&bytes))?);
                } else {
                    question.try_set(Some(Question::Read { name, bytes }));
                }
                Ok(())
            });
            error.try_set(outcome.err());
        });
    };

    let dropped = |event: &ev::DragEvent| {
        event
            .data_transfer()
            .filter(|transfer| transfer.types().includes(&"Files".into(), 0))
            .inspect(|_| event.prevent_default())
    };
    let listeners = [
        window_event_listener(ev::dragover, move |event| drop(dropped(&event))),
        window_event_listener(ev::drop, move |event| {
            open(dropped(&event).and_then(|transfer| transfer.files()))
        }),
    ];
    on_cleanup(move || listeners.into_iter().for_each(WindowListenerHandle::remove));

    let input = NodeRef::<html::Input>::new();
    let picked = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        open(input.files());
        // Picking the same file again must count as a change.
        input.set_value("");
    };
    let is_reading = move || question.read().is_some() && job.failure().is_none();
    view! {
        <input type="file" hidden node_ref=input on:change=picked />
        <button
            class="link"
            title=t!(intake.file_formats)
            on:click=move |_| input.get().iter().for_each(|input| input.click())
        >
            {t!(intake.open_a_file)}
        </button>
        <Show when=is_reading>
            <span class="job" role="status">
                {t!(intake.reading_the_file)}
                <button class="link" on:click=move |_| question.set(None)>{t!(common.cancel)}</button>
            </span>
        </Show>
        {move || error.get().map(refusal).or_else(|| job.failure().map(|failure| alert(words::failure(&failure))))}
    }
}
