//! A file that is picked, or dropped anywhere on the page.

use js_sys::Promise;
use leptos::{ev, html, prelude::*, task};
use unshuffle_classroom::{Error, link::SavedLink};
use unshuffle_protocol::{File, Question, Reply};
use unshuffle_text::{Article, FileFault, Written, limits::MAX_FILE_BYTES};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, FileList};

use crate::{
    components::messages::{alert, notice},
    services::{job::Job, route},
    words::{self, t},
};

pub async fn contents(file: &web_sys::File) -> Result<Vec<u8>, Error> {
    let buffer = read(file, Blob::array_buffer).await?;
    Ok(js_sys::Uint8Array::new(&buffer).to_vec())
}

/// For the files that we wrote ourselves. The browser decodes them, and drops a byte order mark.
pub async fn text_of(file: &web_sys::File) -> Result<String, Error> {
    let text = read(file, Blob::text).await?;
    Ok(text.as_string().unwrap_or_default())
}

async fn read(file: &Blob, how: fn(&Blob) -> Promise) -> Result<JsValue, FileFault> {
    if file.size() > MAX_FILE_BYTES as f64 {
        return Err(FileFault::TooLarge);
    }
    let outcome = JsFuture::from(how(file)).await;
    outcome.map_err(|_| FileFault::Damaged)
}

/// A file that has been read.
pub struct Opened {
    pub file: File,
    pub prose: String,
    pub written: Option<Written>,
}

#[component]
pub fn FilePicker(
    load: Callback<(String, Option<Article>)>,
    /// Hears of a file before its prose is loaded, and may refuse it.
    #[prop(default = None)]
    on_file: Option<Callback<Opened, Result<(), Error>>>,
) -> impl IntoView {
    let picked = RwSignal::new(None::<File>);
    let error = RwSignal::new(None);
    let omissions = RwSignal::new(Vec::new());
    let job = Job::new(true, move || picked.get().map(Question::Read));
    Effect::new(move |_| {
        let (extracted, written) = job.reply(Reply::try_as_prose)?;
        let file = picked.write().take()?;
        let opened = Opened {
            file,
            prose: extracted.text.clone(),
            written,
        };
        match on_file.map_or(Ok(()), |on_file| on_file.run(opened)) {
            Ok(()) => {
                omissions.set(extracted.omissions.iter().map(words::omission).collect());
                load.run((extracted.text, None));
            }
            Err(refused) => error.set(Some(refused)),
        }
        Some(())
    });
    let open = move |files: Option<FileList>| {
        let Some(file) = files.and_then(|files| files.item(0)) else {
            return;
        };
        picked.set(None);
        task::spawn_local(async move {
            error.try_set(take(&file, picked).await.err());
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
    let pick = move |event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        open(input.files());
        // Picking the same file again must count as a change.
        input.set_value("");
    };
    let is_reading = move || picked.read().is_some() && job.failure().is_none();
    let problem = move || {
        let refused = error.get().map(|error| words::error_without_a_cut(&error));
        refused.or_else(|| Some(words::failure(&job.failure()?)))
    };
    view! {
        <input type="file" hidden node_ref=input on:change=pick />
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
                <button class="link" on:click=move |_| picked.set(None)>
                    {t!(common.cancel)}
                </button>
            </span>
        </Show>
        {move || problem().map(alert)}
        {move || omissions.get().into_iter().map(notice).collect_view()}
    }
}

/// Follows a saved link, and has any other file read.
async fn take(file: &web_sys::File, picked: RwSignal<Option<File>>) -> Result<(), Error> {
    let name = file.name();
    let bytes = contents(file).await?;
    if is_a_saved_link(&name, &bytes) {
        route::go(&SavedLink::read(&text_of(file).await?)?);
    } else {
        picked.try_set(Some(File { name, bytes }));
    }
    Ok(())
}

/// Mail programs and browsers add to a name, as in `set.unshuffle.txt`. But `essay.unshuffle.docx` is an essay.
fn is_a_saved_link(name: &str, bytes: &[u8]) -> bool {
    let name = name.to_lowercase();
    let is_json = String::from_utf8_lossy(bytes).contains(r#""unshuffle""#);
    name.ends_with(SavedLink::ENDING) || (name.contains(SavedLink::ENDING) && is_json)
}
