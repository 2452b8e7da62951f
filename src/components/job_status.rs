//! What a visitor sees of a model that has not answered yet.

use leptos::prelude::*;
use unshuffle_web::Status;

use super::percent;
use crate::services::job::Job;

#[component]
pub fn JobStatus(job: Job, name: &'static str) -> impl IntoView {
    let status = Memo::new(move |_| job.status());
    let progress = move || match status.get()? {
        Status::Downloading { bytes, of } => {
            Some((bytes as f32 / of as f32, format!("{:.1} of {:.1} MB", bytes as f32 / 1e6, of as f32 / 1e6)))
        }
        Status::Computing(done) => Some((done, format!("reading, {}", percent(done)))),
        _ => None,
    };
    view! {
        <span class="job">
            <Show when=move || !job.is_wanted()>
                <button class="link" aria-label=format!("Load {name}") on:click=move |_| job.start()>"Load and run"</button>
            </Show>
            {move || match status.get() {
                Some(Status::Waiting) => "thinking…",
                Some(Status::Failed(_)) => "not loaded",
                _ => "",
            }}
            <Show when=move || progress().is_some()>
                <progress aria-label=name value=move || progress().map(|(share, _)| share) />
                {move || progress().map(|(_, words)| words)}
            </Show>
            <Show when=move || matches!(*status.read(), Some(Status::Computing(_)))>
                <button class="link" aria-label=format!("Cancel {name}") on:click=move |_| job.cancel()>"Cancel"</button>
            </Show>
        </span>
    }
}

/// One alert for whichever of the jobs have failed.
#[component]
pub fn JobFailure(jobs: Vec<Job>) -> impl IntoView {
    let jobs = StoredValue::new(jobs);
    let message = Memo::new(move |_| jobs.read_value().iter().find_map(|job| job.error()));
    let retry =
        move |_| jobs.get_value().into_iter().filter(|job| untrack(|| job.error()).is_some()).for_each(Job::start);
    move || {
        message.get().map(|message| view! { <div class="alert" role="alert"><p>{message}</p><button on:click=retry>"Retry"</button></div> })
    }
}
