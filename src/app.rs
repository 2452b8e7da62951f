//! The frame around the pages.

use leptos::prelude::*;

use crate::{
    components::dialog::Dialog,
    pages::{
        Elsewhere,
        play::{Game, Play, ShareButton},
    },
    services::{
        route::{Page, Route},
        workers::Workers,
    },
    words::{self, Named, tr},
};

pub fn start(elsewhere: Elsewhere) {
    console_error_panic_hook::set_once();
    if let Some(notice) = document().get_element_by_id("starting") {
        notice.remove();
    }
    leptos::mount::mount_to_body(move || view! { <App elsewhere /> });
}

#[component]
fn App(elsewhere: Elsewhere) -> impl IntoView {
    provide_context(Workers::start());
    let (navigation, translation) = (Route::changes(), Trigger::new());
    // The game lives here, so that it outlasts a look at another page.
    let game = Game::start(navigation);
    let embedded = window().parent().ok().flatten().is_some_and(|parent| parent != window());
    move || {
        translation.track();
        gloo::utils::document_element().set_attribute("lang", &words::interface().to_string()).ok();
        view! {
            {(!embedded).then(|| view! { <Masthead game navigation /> })}
            <main>{move || { navigation.track(); untrack(|| page(game, elsewhere)) }}</main>
            <Footer translation />
        }
    }
}

fn page(game: Game, elsewhere: Elsewhere) -> AnyView {
    let route = Route::current();
    document().set_title(&format!("{} · Unshuffle", route.page.label()));
    window().scroll_to_with_x_and_y(0.0, 0.0);
    if route.page.is_play() { view! { <Play game /> }.into_any() } else { elsewhere(route) }
}

#[component]
fn Masthead(game: Game, navigation: Trigger) -> impl IntoView {
    let page = Memo::new(move |_| {
        navigation.track();
        Some(Route::current().page).filter(|page| *page != Page::Daily).unwrap_or(Page::Play)
    });
    let link = |target: Page| {
        view! { <a href=target.href() aria-current=move || (page.get() == target).then_some("page")>{target.label()}</a> }
    };
    view! {
        <header class="masthead">
            <span class="brand">"Unshuffle"</span>
            <nav>{[Page::Play, Page::Order, Page::Check, Page::Pairs, Page::Results, Page::Teach].map(link)}</nav>
            <span class="promise">{tr("Runs on your device. Your text stays here.", "Läuft auf deinem Gerät. Dein Text bleibt hier.")}</span>
            {move || (page.get() == Page::Play && game.link_error.read().is_none()).then(|| view! { <ShareButton game /> })}
        </header>
    }
}

#[component]
fn Footer(translation: Trigger) -> impl IntoView {
    let (other, name) = (words::other_language(), tr("Deutsch", "English"));
    let translate = move |_| {
        words::choose_interface(other);
        translation.notify();
    };
    let (credits, title) = (RwSignal::new(false), tr("Credits", "Quellen"));
    view! {
        <footer>
            <button class="link" lang=other.to_string() on:click=translate>{name}</button>
            <a href=Page::Why.href()>{tr("Guided demonstrations", "Geführte Beispiele")}</a>
            <button class="link" on:click=move |_| credits.set(true)>{title}</button>
            <Dialog title open=credits><Credits /></Dialog>
        </footer>
    }
}

#[component]
fn Credits() -> impl IntoView {
    view! {
        <div class="credits">
            <h3>{tr("Papers", "Aufsätze")}</h3>
            <p lang="en">"Douglass and Tran, " <cite>"Word Games: Coherent Document Reconstruction"</cite> "."</p>
            <p lang="en">"Modaresi, Liebeck and Conrad, " <cite>"Neural Classification of Linguistic Coherence using Long Short-Term Memories"</cite> " (FIRE 2016)."</p>
            <h3>{tr("Data", "Daten")}</h3>
            <p>{tr(
                "The models learned from English and German Wikipedia (CC BY-SA), news collections gathered for research, the ACL Anthology (CC BY), NIPS abstracts, ROCStories (Mostafazadeh et al.), OpenStax, OneStopEnglish and GUM (CC BY, CC BY-SA). A language model wrote the sample texts for this project.",
                "Die Modelle haben aus der englischen und deutschen Wikipedia (CC BY-SA) gelernt, aus Nachrichtensammlungen für die Forschung, der ACL Anthology (CC BY), NIPS-Abstracts, ROCStories (Mostafazadeh et al.), OpenStax, OneStopEnglish und GUM (CC BY, CC BY-SA). Die Beispieltexte hat ein Sprachmodell für dieses Projekt geschrieben.",
            )}</p>
            <h3>{tr("Base models", "Basismodelle")}</h3>
            <p>{tr(
                "The Reader builds on the Sentence Transformers project’s all-MiniLM-L6-v2 and paraphrase-multilingual-MiniLM-L12-v2 (Apache 2.0). The word vectors use Pennington, Socher and Manning’s GloVe algorithm.",
                "Der Reader baut auf all-MiniLM-L6-v2 und paraphrase-multilingual-MiniLM-L12-v2 des Projekts Sentence Transformers auf (Apache 2.0). Die Wortvektoren nutzen den GloVe-Algorithmus von Pennington, Socher und Manning.",
            )}</p>
        </div>
    }
}
