//! Unshuffle's page. It never runs a model: it asks a worker, and shows what comes back.

mod app;
mod components;
mod pages;
mod samples;
mod services;

fn main() {
    console_error_panic_hook::set_once();
    if let Some(notice) = gloo::utils::document().get_element_by_id("starting") {
        notice.remove();
    }
    leptos::mount::mount_to_body(app::App);
}
