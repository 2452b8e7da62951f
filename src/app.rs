//! The frame around the pages.

use leptos::prelude::*;

use crate::{
    pages::{
        pairs::Pairs,
        play::{Game, Play, ShareButton},
        results::ResultsPage,
    },
    services::{
        route::{Page, Route},
        workers::Workers,
    },
};

#[component]
pub fn App() -> impl IntoView {
    provide_context(Workers::start());
    let route = Route::follow();
    let page = Memo::new(move |_| route.read().page);
    // The game lives here, so that it outlasts a look at another page.
    let game = Game::start(route);
    Effect::new(move || document().set_title(&format!("{} · Unshuffle", page.get().name())));

    let links = Page::ALL.map(|target| {
        view! { <a href=target.href() aria-current=move || (page.get() == target).then_some("page")>{target.name()}</a> }
    });
    view! {
        <header class="masthead">
            <span class="brand">"Unshuffle"</span>
            <nav>{links}</nav>
            <span class="promise">"Runs on your device. Your text stays here."</span>
            <Show when=move || page.get() == Page::Play && game.link_error.read().is_none()>
                <ShareButton game />
            </Show>
        </header>
        <main>
            {move || match page.get() {
                Page::Play => view! { <Play game /> }.into_any(),
                Page::Pairs => view! { <Pairs /> }.into_any(),
                Page::Results => view! { <ResultsPage /> }.into_any(),
            }}
        </main>
        <footer>
            "After Douglass and Tran, " <cite>"Word Games: Coherent Document Reconstruction"</cite>
            ", and Modaresi, Liebeck and Conrad’s neural classifier of sentence pairs (FIRE 2016). "
            "The models learned from Wikipedia (CC BY-SA), news, abstracts, stories and textbooks. "
            "The Reader builds on the Sentence Transformers project’s MiniLM models."
        </footer>
    }
}
