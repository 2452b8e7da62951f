//! What a visitor sees of a model that has not answered yet.

use leptos::prelude::*;
use unshuffle_protocol::Status;

use super::messages::retry_alert;
use crate::{
    services::{job::Job, workers::Workers},
    words::{self, decimal, percent, t},
};

#[component]
pub fn JobStatus(job: Job, name: &'static str) -> impl IntoView {
    // Without the answer, which is large and would be compared.
    let status = Memo::new(move |_| {
        job.status()
            .filter(|status| !matches!(status, Status::Done(_)))
    });
    let megabytes = |bytes: usize| decimal(bytes as f64 / 1e6, 1);
    let progress = move || match status.get()? {
        Status::Downloading { bytes, of } => Some((
            bytes as f32 / of as f32,
            t!(
                status.megabytes,
                done = megabytes(bytes),
                all = megabytes(of)
            ),
        )),
        Status::Busy(done) | Status::Working(done) => {
            Some((done, t!(status.reading, share = percent(done))))
        }
        Status::Refining { read, of } => {
            Some((read as f32 / of as f32, t!(status.refining, read, all = of)))
        }
        _ => None,
    };
    view! {
        <span class="job">
            <Show when=move || !job.is_wanted()>
                <button
                    class="link"
                    aria-label=t!(status.load_name, name)
                    on:click=move |_| job.start()
                >
                    {t!(status.load)}
                </button>
            </Show>
            {move || match status.get() {
                Some(Status::Waiting) => t!(status.thinking),
                Some(Status::Failed(_)) => t!(status.not_loaded),
                _ => "",
            }}
            <Show when=move || progress().is_some()>
                <progress aria-label=name value=move || progress().map(|(share, _)| share) />
                {move || progress().map(|(_, words)| words)}
            </Show>
            <Show when=move || {
                matches!(
                    *status.read(),
                    Some(Status::Busy(_) | Status::Working(_) | Status::Refining { .. })
                )
            }>
                <button
                    class="link"
                    aria-label=t!(status.cancel_name, name)
                    on:click=move |_| job.cancel()
                >
                    {t!(common.cancel)}
                </button>
            </Show>
        </span>
    }
}

/// One alert for whichever of the jobs have failed.
#[component]
pub fn JobFailure(jobs: Vec<Job>) -> impl IntoView {
    let failure = Memo::new(move |_| jobs.iter().find_map(|job| job.failure()));
    let retries = expect_context::<Workers>().retries;
    let retry = Callback::new(move |()| retries.notify());
    move || {
        failure
            .get()
            .map(|failure| retry_alert(words::failure(&failure), retry))
    }
}
