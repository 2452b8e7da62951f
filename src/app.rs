//! The frame around the pages.

use leptos::prelude::*;

use crate::{
    components::{dialog::Dialog, messages::alert, storage_notices::storage_notices},
    pages::{
        Program,
        play::{Game, Play, ShareButton},
    },
    services::{
        controls, is_embedded, offline,
        route::{Page, Route},
        workers::Workers,
    },
    words::{self, Locale, Named, t},
};

/// Draws the page in place of the loader's notice.
pub fn start(program: Program) {
    console_error_panic_hook::set_once();
    words::install_loaded_catalogue();
    controls::install();
    if let Some(notice) = document().get_element_by_id("starting") {
        notice.remove();
    }
    leptos::mount::mount_to_body(move || view! { <App program /> });
}

#[component]
fn App(program: Program) -> impl IntoView {
    provide_context(program);
    provide_context(Workers::start());
    let navigation = Route::changes();
    let translation = Trigger::new();
    // The game lives here, so that it outlasts a look at another page.
    let game = Game::start(navigation);
    offline::stock_models(move || !Route::current().page.is_play() || game.rivals.survey.is_done());
    move || {
        translation.track();
        view! {
            {(!is_embedded()).then(|| view! { <Masthead game navigation /> })}
            {untrack(storage_notices)}
            <main>
                {move || {
                    navigation.track();
                    untrack(|| page(game, program))
                }}
            </main>
            <Footer translation />
        }
    }
}

fn page(game: Game, program: Program) -> AnyView {
    let route = Route::current();
    document().set_title(&format!("{} · Unshuffle", route.page.label()));
    window().scroll_to_with_x_and_y(0.0, 0.0);
    if route.page.is_play() {
        view! { <Play game /> }.into_any()
    } else {
        (program.elsewhere)(route)
    }
}

#[component]
fn Masthead(game: Game, navigation: Trigger) -> impl IntoView {
    let page = Memo::new(move |_| {
        navigation.track();
        Route::current().page.section()
    });
    let link = |target: Page| {
        view! {
            <a href=target.href() aria-current=move || (page.get() == target).then_some("page")>
                {target.label()}
            </a>
        }
    };
    // A game that is over has its own button.
    let has_open_game = move || {
        page.get() == Page::Play && game.link_error.read().is_none() && game.score.get().is_none()
    };
    let pages = [
        Page::Play,
        Page::Practice,
        Page::Order,
        Page::Draft,
        Page::Teach,
        Page::How,
    ];
    view! {
        <header class="masthead">
            <span class="brand">"Unshuffle"</span>
            <nav>{pages.map(link)}</nav>
            <span class="promise">{t!(frame.promise)}</span>
            <Show when=has_open_game>
                <ShareButton game />
            </Show>
        </header>
    }
}

#[component]
fn Footer(translation: Trigger) -> impl IntoView {
    let credits = RwSignal::new(false);
    let title = t!(frame.credits);
    view! {
        <footer>
            <LocaleButtons translation />
            <button class="link" on:click=move |_| credits.set(true)>
                {title}
            </button>
            <Dialog title open=credits>
                <Credits />
            </Dialog>
        </footer>
    }
}

#[component]
fn LocaleButtons(translation: Trigger) -> impl IntoView {
    let failed = RwSignal::new(false);
    let button = move |locale: Locale| {
        let switch = move |_| {
            leptos::task::spawn_local(async move {
                match words::switch_to(locale).await {
                    Ok(()) => translation.notify(),
                    Err(_) => _ = failed.try_set(true),
                }
            });
        };
        view! {
            <button class="link" lang=locale.code on:click=switch>
                {locale.name}
            </button>
        }
    };
    view! {
        {move || failed.get().then(|| alert(t!(loader.failed).to_owned()))}
        {Locale::ALL
            .iter()
            .copied()
            .filter(|&locale| locale != Locale::current())
            .map(button)
            .collect_view()}
        {words::is_model_translated().then(|| view! { <span>{t!(frame.model_translated)}</span> })}
    }
}

#[component]
fn Credits() -> impl IntoView {
    view! {
        <div class="credits">
            <h3>{t!(frame.papers)}</h3>
            <p lang="en">
                "Douglass and Tran, " <cite>"Word Games: Coherent Document Reconstruction"</cite>
                "."
            </p>
            <p lang="en">
                "Modaresi, Liebeck and Conrad, "
                <cite>
                    "Neural Classification of Linguistic Coherence using Long Short-Term Memories"
                </cite> " (FIRE 2016)."
            </p>
            <h3>{t!(frame.data)}</h3>
            <p>{t!(frame.data_credits)} " " {t!(frame.non_commercial)}</p>
            <h3>{t!(frame.base_models)}</h3>
            <p>{t!(frame.model_credits)}</p>
            <p>{t!(frame.deep_credits)}</p>
            <p>
                <a href="licences/NOTICE.txt" target="_blank">
                    "NOTICE"
                </a>
                " · "
                <a href="licences/CRATES.txt" target="_blank">
                    "CRATES"
                </a>
                " · "
                <a href="licences/Apache-2.0.txt" target="_blank">
                    "Apache 2.0"
                </a>
                " · "
                <a href="licences/GPL-2.0.txt" target="_blank">
                    "GPL 2"
                </a>
            </p>
        </div>
    }
}
