//! Getting a text in: pasted, from a file or from Wikipedia, with a preview of its cut.

mod article;
mod cut_picker;
mod editor;
mod file;
mod form;

pub use article::ArticlePicker;
pub use cut_picker::CutPicker;
pub use editor::CardEditor;
pub use file::{FilePicker, Opened, contents, text_of};
use form::IntakeForm;
pub use form::{Purpose, Taken, shares_a_clause};
use leptos::{ev, prelude::*};
use strum::VariantArray;
use unshuffle_classroom::Error;
use unshuffle_text::{
    Article, Cut, Error as TextError, Language, Sheet,
    limits::{MAX_TEXT_BYTES, check_lines},
};

use super::{
    choice::menu, disclosure::Disclosure, foreign::language_name, left_out::left_out,
    messages::alert, understood::understood,
};
use crate::{
    services::storage::Key,
    words::{self, Named, t},
};

fn too_many_lines(text: &str) -> Option<String> {
    check_lines(text)
        .err()
        .map(|error| words::error(&error.into()))
}

#[component]
pub fn Intake(
    /// Where the entry is kept.
    key: Key,
    purpose: Purpose,
    action: &'static str,
    on_take: Callback<Taken, Result<(), Error>>,
    /// Hears of a file before its prose is loaded, and may refuse it.
    #[prop(optional)]
    on_file: Option<Callback<Opened, Result<(), Error>>>,
    /// The name and prose of a file whose formatting is kept only while the box holds just that prose.
    #[prop(optional)]
    formatted_file: Option<Signal<Option<(String, String)>>>,
    #[prop(optional)] example: Option<&'static str>,
) -> impl IntoView {
    let entry = key.signal::<IntakeForm>();
    let taken = Memo::new(move |_| entry.read().read(purpose));
    let error = RwSignal::new(None);
    let change = move |change: &dyn Fn(&mut IntakeForm)| {
        error.set(None);
        entry.update(change);
    };
    let explain = if purpose.has_a_cut() {
        words::error
    } else {
        words::error_without_a_cut
    };
    let load = Callback::new(move |(text, source): (String, Option<Article>)| {
        let too_long =
            (text.len() > MAX_TEXT_BYTES).then(|| explain(&TextError::TextTooLong.into()));
        match too_long.or_else(|| too_many_lines(&text)) {
            None => change(&|entry| entry.load(text.clone(), source.clone())),
            refusal => error.set(refusal),
        }
    });
    let vet = move |event: ev::InputEvent| {
        if let Some(refusal) = event.data().as_deref().and_then(too_many_lines) {
            event.prevent_default();
            error.set(Some(refusal));
        }
    };
    let take = move |_| match taken.get_untracked().and_then(|taken| on_take.run(taken)) {
        Ok(()) => _ = error.try_set(None),
        // The box is empty because a paste was refused, and that reason stays.
        Err(Error::Text(TextError::EmptyText)) if error.read_untracked().is_some() => {}
        Err(refused) => error.set(Some(explain(&refused))),
    };
    let restore = Callback::new(move |line: usize| {
        if let Ok(Taken { paste, .. }) = taken.get_untracked() {
            change(&|entry| entry.restore(line, paste.left_out[line].text.clone()));
        }
    });

    let is_one_text = Memo::new(move |_| {
        taken
            .read()
            .as_ref()
            .ok()
            .is_none_or(|taken| taken.is_one_text(purpose))
    });
    let questions = move || {
        let paper = taken.get().ok().filter(|_| !is_one_text.get())?.paper;
        Some(understood(&paper, purpose == Purpose::Exercises))
    };

    let placeholder = match purpose {
        Purpose::Exercises => t!(intake.paste_exercises),
        Purpose::Fragments => t!(intake.paste_fragments),
        _ => t!(intake.paste_text),
    };
    let languages = Language::options_after(t!(intake.detect), Language::VARIANTS);
    view! {
        <div class="intake">
            <textarea
                aria-label=t!(intake.your_text)
                rows=if purpose.has_a_cut() { 5 } else { 9 }
                placeholder=placeholder
                prop:value=move || entry.read().text.clone()
                on:beforeinput=vet
                on:input=move |event| change(&|entry| entry.retype(event_target_value(&event)))
            />
            <div class="sources">
                <FilePicker load on_file />
                <ArticlePicker load />
                {example
                    .map(|text| {
                        view! {
                            <button class="link" on:click=move |_| load.run((text.into(), None))>
                                {t!(intake.try_an_example)}
                            </button>
                        }
                    })}
            </div>
            {move || {
                (example == Some(&entry.read().text))
                    .then(|| view! { <p class="quiet">{t!(notices.picked_example)}</p> })
            }}
            {formatted_file.map(|file| left_file(entry, file, load))}
            {set_aside(entry)}
            // Editing a draft's cards would cost it its headings and citations.
            <Show when=move || is_one_text.get() && (purpose != Purpose::Draft || entry.read().edited.is_some())>
                <Preview
                    taken
                    on_edit=Callback::new(move |sheet: Sheet| change(
                        &|entry| entry.edited = Some(sheet.clone()),
                    ))
                />
            </Show>
            {questions}
            {move || left_out(taken.get().ok().filter(|_| is_one_text.get())?.paste.left_out, restore)}
            {move || error.get().map(alert)}
            <div class="toolbar">
                {cutting(
                    purpose,
                    entry,
                    Callback::new(move |cut| change(&|entry| entry.recut(cut))),
                )}
                {menu(
                    t!(common.language),
                    languages,
                    move || entry.read().language,
                    move |language| change(&|entry| entry.language = language),
                )} <button class="primary" on:click=take>
                    {action}
                </button>
            </div>
        </div>
    }
}

fn cutting(purpose: Purpose, entry: RwSignal<IntakeForm>, recut: Callback<Option<Cut>>) -> AnyView {
    match purpose {
        Purpose::Puzzle | Purpose::Exercises => {
            let cut = Signal::derive(move || entry.read().cut.unwrap_or(Cut::SINGLE_SENTENCES));
            view! { <CutPicker cut on_choose=Callback::new(move |cut| recut.run(Some(cut))) /> }
                .into_any()
        }
        Purpose::Fragments => {
            let cuts = vec![
                (None, t!(common.automatic)),
                (Some(Cut::SINGLE_SENTENCES), t!(intake.sentences)),
                (Some(Cut::Paragraphs), t!(intake.lines_or_paragraphs)),
            ];
            menu(
                t!(intake.cut),
                cuts,
                move || entry.read().cut,
                move |cut| recut.run(cut),
            )
        }
        Purpose::Draft => ().into_any(),
    }
}

/// Says that an edit has parted the text from its file, and offers the file back.
fn left_file(
    entry: RwSignal<IntakeForm>,
    file: Signal<Option<(String, String)>>,
    load: Callback<(String, Option<Article>)>,
) -> impl IntoView {
    let left = Memo::new(move |_| {
        let entry = entry.read();
        file.get().filter(|(_, prose)| entry.is_an_edit_of(prose))
    });
    move || {
        let (name, prose) = left.get()?;
        Some(view! {
            <p class="notice set-aside" role="status">
                <span>{t!(intake.left_file, name)}</span>
                <button class="link" on:click=move |_| load.run((prose.clone(), None))>
                    {t!(intake.back_to_the_file)}
                </button>
            </p>
        })
    }
}

/// Says what was replaced, and offers it back.
fn set_aside(entry: RwSignal<IntakeForm>) -> impl IntoView {
    let had_edits = Memo::new(move |_| {
        entry
            .read()
            .set_aside
            .as_ref()
            .map(|earlier| earlier.edited.is_some())
    });
    move || {
        had_edits.get().map(|had_edits| {
            view! {
                <p class="notice set-aside" role="status">
                    <span>
                        {if had_edits {
                            t!(intake.edits_set_aside)
                        } else {
                            t!(intake.text_set_aside)
                        }}
                    </span>
                    <button class="link" on:click=move |_| entry.write().bring_back()>
                        {t!(intake.bring_back)}
                    </button>
                    <button class="link" on:click=move |_| entry.write().set_aside = None>
                        {t!(intake.discard)}
                    </button>
                </p>
            }
        })
    }
}

#[component]
fn Preview(taken: Memo<Result<Taken, Error>>, on_edit: Callback<Sheet>) -> impl IntoView {
    let sheet = Memo::new(move |_| {
        taken
            .read()
            .as_ref()
            .map(|taken| taken.sheet.clone())
            .unwrap_or_default()
    });
    let summary = move || {
        sheet.with(|sheet| {
            t!(
                intake.preview,
                count = sheet.cards.len(),
                language = language_name(sheet)
            )
        })
    };
    view! {
        <div hidden=move || taken.read().is_err()>
            <Disclosure summary=Signal::derive(summary)>
                <CardEditor sheet on_edit />
            </Disclosure>
        </div>
    }
}
