//! A Wikipedia article, by title, by address or at random.

use leptos::{ev::SubmitEvent, prelude::*, task};
use unshuffle_engine::text::source::Article;
use unshuffle_engine::{Language, VariantArray};
use unshuffle_wikipedia::{Extract, Refusal, article_named, article_request, random_request};

use crate::{
    components::{choice::menu, messages::alert},
    services::wikipedia::{self, Mishap},
    words::{self, Named, t, tr},
};

fn explain(mishap: Mishap) -> String {
    match mishap {
        Mishap::Refused(Refusal::OtherSite) => t!(
            "Only the English and the German Wikipedia can be read. Paste other text instead.",
            "Nur die englische und die deutsche Wikipedia lassen sich lesen. Füge anderen Text direkt ein."
        ),
        Mishap::Refused(Refusal::Missing) => t!(
            "Wikipedia has no article of that title. Check the spelling, the capitals and the language.",
            "Wikipedia hat keinen Artikel mit diesem Titel. Prüfe Schreibweise, Großschreibung und Sprache."
        ),
        Mishap::Refused(Refusal::Ambiguous) => t!(
            "That title has several meanings. Give a fuller one, such as “Mercury (planet)”.",
            "Dieser Titel hat mehrere Bedeutungen. Gib einen genaueren an, etwa „Merkur (Planet)“."
        ),
        Mishap::Refused(Refusal::NoProse) => t!(
            "That article has no running text. Try another.",
            "Dieser Artikel hat keinen Fließtext. Versuche einen anderen."
        ),
        Mishap::Refused(Refusal::Unreadable) => t!(
            "Wikipedia answered with an error. Try again later.",
            "Wikipedia hat mit einem Fehler geantwortet. Versuche es später wieder."
        ),
        Mishap::Busy(seconds) => t!(
            "Wikipedia has had too many requests from this network. Try again in {seconds} s.",
            "Wikipedia hatte zu viele Anfragen aus diesem Netz. Versuche es in {seconds} s wieder."
        ),
        Mishap::Slow => t!(
            "Wikipedia took too long to answer. Try again.",
            "Wikipedia hat zu lange gebraucht. Versuche es noch einmal."
        ),
        Mishap::Unreachable => t!(
            "Wikipedia could not be reached. You may be offline, or your network has asked too often: wait a minute.",
            "Wikipedia war nicht erreichbar. Vielleicht bist du offline, oder dein Netz hat zu oft gefragt: Warte eine Minute."
        ),
    }
}

#[component]
pub fn ArticlePicker(load: Callback<(String, Option<Article>)>) -> impl IntoView {
    let (open, typed, language) =
        (RwSignal::new(false), RwSignal::new(String::new()), RwSignal::new(words::interface()));
    let (outcome, waiting) = (RwSignal::new(None::<Result<Extract, Mishap>>), RwSignal::new(false));
    let show_section = move |index: usize| {
        if let Some(Some(Ok(Extract { article, sections }))) = outcome.try_get_untracked() {
            load.run((format!("# {}\n\n{}", article.title, sections[index].text), Some(article)));
        }
    };
    let fetch = move |address: String, language| {
        if !std::mem::replace(&mut *waiting.write(), true) {
            outcome.set(None);
            task::spawn_local(async move {
                outcome.try_set(Some(wikipedia::fetch(&address, language).await));
                waiting.try_set(false);
                show_section(0);
            });
        }
    };
    let by_name = move |event: SubmitEvent| {
        event.prevent_default();
        match article_named(&typed.read(), language.get()) {
            Ok(article) => fetch(article_request(&article), article.lang),
            Err(refusal) => outcome.set(Some(Err(Mishap::Refused(refusal)))),
        }
    };
    let result = move || match outcome.get()? {
        Err(mishap) => Some(alert(explain(mishap))),
        Ok(Extract { sections, .. }) => {
            let options = sections.into_iter().enumerate().map(|(index, section)| {
                view! { <option value=index>{section.heading.unwrap_or_else(|| t!("Lead", "Einleitung"))}</option> }
            });
            let choose = move |event| event_target_value(&event).parse().into_iter().for_each(show_section);
            let label = tr("Section", "Abschnitt");
            Some(view! { <label class="field"><span>{label}</span><select aria-label=label on:change=choose>{options.collect_view()}</select></label> }.into_any())
        }
    };
    let label = tr("Title or address", "Titel oder Adresse");
    view! {
        <button class="link" aria-expanded=move || open.get().to_string() on:click=move |_| open.set(!open.get())>{tr("From Wikipedia", "Aus Wikipedia")}</button>
        <form class="article" hidden=move || !open.get() on:submit=by_name>
            <input type="text" aria-label=label placeholder=label bind:value=typed />
            {menu("Wikipedia", Language::options(Language::VARIANTS), move || language.get(), move |chosen| language.set(chosen))}
            <button>{tr("Fetch", "Holen")}</button>
            <button type="button" on:click=move |_| fetch(random_request(language.get()), language.get())>{tr("Random article", "Zufälliger Artikel")}</button>
            <span class="quiet" role="status">{move || waiting.get().then(|| tr("Asking Wikipedia…", "Wikipedia wird gefragt …"))}</span>
            {result}
        </form>
    }
}
