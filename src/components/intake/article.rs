//! A Wikipedia article, by title, by address or at random.

use leptos::{ev::SubmitEvent, prelude::*, task};
use strum::VariantArray;
use unshuffle_text::{Article, Language};
use unshuffle_wikipedia::{Extract, Refusal, article_named, article_request, random_request};

use crate::{
    components::{
        choice::menu,
        messages::{alert, notice},
    },
    services::wikipedia::{self, Mishap},
    words::{self, Named, t},
};

fn explain(mishap: Mishap) -> String {
    match mishap {
        Mishap::Refused(Refusal::OtherSite) => t!(intake.other_site).to_owned(),
        Mishap::Refused(Refusal::Missing) => t!(intake.no_such_article).to_owned(),
        Mishap::Refused(Refusal::Ambiguous) => t!(intake.ambiguous_title).to_owned(),
        Mishap::Refused(Refusal::NoProse) => t!(intake.no_prose).to_owned(),
        Mishap::Refused(Refusal::Unreadable) => t!(intake.wikipedia_failed).to_owned(),
        Mishap::Busy(seconds) => t!(intake.wikipedia_busy, seconds),
        Mishap::Slow => t!(intake.wikipedia_slow).to_owned(),
        Mishap::Unreachable => t!(intake.wikipedia_unreachable).to_owned(),
    }
}

#[component]
pub fn ArticlePicker(load: Callback<(String, Option<Article>)>) -> impl IntoView {
    let open = RwSignal::new(false);
    let typed = RwSignal::new(String::new());
    let language = RwSignal::new(words::text_language());
    let outcome = RwSignal::new(None::<Result<Extract, Mishap>>);
    let waiting = RwSignal::new(false);
    let omissions = RwSignal::new(Vec::new());
    let show_section = move |index: usize| {
        if let Some(Some(Ok(Extract {
            article, sections, ..
        }))) = outcome.try_get_untracked()
        {
            let section = &sections[index];
            omissions.set(section.omissions.iter().map(words::omission).collect());
            load.run((
                format!("# {}\n\n{}", article.title, section.text),
                Some(article),
            ));
        }
    };
    let fetch = move |address: String, language| {
        if !std::mem::replace(&mut *waiting.write(), true) {
            outcome.set(None);
            omissions.set(Vec::new());
            task::spawn_local(async move {
                let answer = wikipedia::fetch(&address, language).await;
                let wanted = answer.as_ref().map_or(0, |extract| extract.wanted);
                outcome.try_set(Some(answer));
                waiting.try_set(false);
                show_section(wanted);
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
        Ok(Extract {
            sections, wanted, ..
        }) => {
            let options = sections.into_iter().enumerate().map(|(index, section)| {
                let heading = section
                    .heading
                    .unwrap_or_else(|| t!(intake.lead).to_owned());
                let is_wanted = index == wanted;
                view! {
                    <option value=index selected=is_wanted>
                        {heading}
                    </option>
                }
            });
            let choose = move |event| {
                event_target_value(&event)
                    .parse()
                    .into_iter()
                    .for_each(show_section)
            };
            let label = t!(intake.section);
            Some(
                view! {
                    <label class="field">
                        <span>{label}</span>
                        <select aria-label=label on:change=choose>
                            {options.collect_view()}
                        </select>
                    </label>
                }
                .into_any(),
            )
        }
    };
    let label = t!(intake.title_or_address);
    view! {
        <button
            class="link"
            aria-expanded=move || open.get().to_string()
            on:click=move |_| open.set(!open.get())
        >
            {t!(intake.from_wikipedia)}
        </button>
        <form class="article" hidden=move || !open.get() on:submit=by_name>
            <input type="text" aria-label=label placeholder=label bind:value=typed />
            {menu(
                t!(common.wikipedia),
                Language::options(Language::VARIANTS),
                move || language.get(),
                move |chosen| language.set(chosen),
            )}
            <button>{t!(intake.fetch)}</button>
            <button
                type="button"
                on:click=move |_| fetch(random_request(language.get()), language.get())
            >
                {t!(intake.random_article)}
            </button>
            <span class="quiet" role="status">
                {move || waiting.get().then(|| t!(intake.asking_wikipedia))}
            </span>
            {result}
        </form>
        {move || omissions.get().into_iter().map(notice).collect_view()}
    }
}
