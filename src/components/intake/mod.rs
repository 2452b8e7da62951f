//! Getting a text in: pasted, from a file or from Wikipedia, with a preview of its cut.

mod article;
mod cut_picker;
mod editor;
mod file;

use article::ArticlePicker;
pub use cut_picker::CutPicker;
pub use editor::CardEditor;
use file::FilePicker;
use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use unshuffle_classroom::Error;
use unshuffle_engine::{Cut, Document, Language, VariantArray, text::Sheet, text::source::Article};

use super::{choice::menu, disclosure::Disclosure, messages::refusal};
use crate::{
    services::storage::Key,
    words::{Named, t},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A text in its right order, to cut as the visitor likes.
    Puzzle,
    /// Fragments in no known order.
    Fragments,
    /// A text in its right order, by sentences.
    Draft,
}

/// What the visitor has entered so far.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct IntakeForm {
    text: String,
    #[serde(rename = "lang")]
    language: Option<Language>,
    cut: Option<Cut>,
    source: Option<Article>,
    /// The preview, once it has been changed by hand.
    edited: Option<Sheet>,
}

#[derive(Clone, PartialEq)]
pub struct Taken {
    pub sheet: Sheet,
    /// The same as a text that can still be cut in other ways.
    pub document: Document,
    pub cut: Cut,
    /// The orders that an exam question offers.
    pub offers: Vec<String>,
}

impl Taken {
    pub fn cut(document: Document, cut: Cut) -> Result<Self, Error> {
        Ok(Self { sheet: Sheet::cut(&document, cut)?, document, cut, offers: Vec::new() })
    }

    fn of_cards(sheet: Sheet, offers: Vec<String>) -> Self {
        Self { document: sheet.document(), cut: Cut::SINGLE_SENTENCES, sheet, offers }
    }
}

impl IntakeForm {
    fn read(&self, purpose: Purpose) -> Result<Taken, Error> {
        let source = self.source.clone();
        let taken = if let (Purpose::Fragments, None) = (purpose, self.cut) {
            let (sheet, offers) = Sheet::of_fragments(&self.text, self.language)?;
            Taken::of_cards(Sheet { source, ..sheet }, offers)
        } else {
            let document = Document { source, ..Document::parse(&self.text, self.language)? };
            Taken::cut(document, self.cut.unwrap_or(Cut::SINGLE_SENTENCES))?
        };
        Ok(match self.edited.clone() {
            Some(edited) => Taken::of_cards(Sheet { language: taken.sheet.language, ..edited }, taken.offers),
            None => taken,
        })
    }

    /// The credit stays for as long as some of the credited text does.
    fn retype(&mut self, text: String) {
        let survives = self
            .text
            .split(['.', '\n'])
            .filter(|clause| clause.len() > 30)
            .take(50)
            .any(|clause| text.contains(clause));
        (self.source, self.edited, self.text) = (self.source.take().filter(|_| survives), None, text);
    }
}

#[component]
pub fn Intake(
    /// Where the entry is kept.
    key: Key,
    purpose: Purpose,
    action: &'static str,
    on_take: Callback<Taken, Result<(), Error>>,
    #[prop(optional)] example: Option<&'static str>,
) -> impl IntoView {
    let entry = key.signal::<IntakeForm>();
    let taken = Memo::new(move |_| entry.read().read(purpose));
    let error = RwSignal::new(None);
    let change = move |change: &dyn Fn(&mut IntakeForm)| {
        error.set(None);
        entry.update(change);
    };
    let load = Callback::new(move |(text, source): (String, Option<Article>)| {
        change(&|entry| {
            *entry = IntakeForm { text: text.clone(), source: source.clone(), cut: entry.cut, ..IntakeForm::default() }
        });
    });
    let take = move |_| drop(error.try_set(taken.get_untracked().and_then(|taken| on_take.run(taken)).err()));

    let placeholder = match purpose {
        Purpose::Fragments => t!(intake.paste_fragments),
        _ => t!(intake.paste_text),
    };
    let recut = move |cut| change(&|entry| (entry.cut, entry.edited) = (cut, None));
    let cutting = match purpose {
        Purpose::Puzzle => {
            let cut = Signal::derive(move || entry.read().cut.unwrap_or(Cut::SINGLE_SENTENCES));
            view! { <CutPicker cut on_choose=Callback::new(move |cut| recut(Some(cut))) /> }.into_any()
        }
        Purpose::Fragments => {
            let cuts = vec![
                (None, t!(common.automatic)),
                (Some(Cut::SINGLE_SENTENCES), t!(intake.sentences)),
                (Some(Cut::Paragraphs), t!(intake.lines_or_paragraphs)),
            ];
            menu(t!(intake.cut), cuts, move || entry.read().cut, recut)
        }
        Purpose::Draft => ().into_any(),
    };
    let languages = Language::options_after(t!(intake.detect), Language::VARIANTS);
    view! {
        <div class="intake">
            <textarea
                aria-label=t!(intake.your_text)
                rows=if purpose == Purpose::Puzzle { 5 } else { 9 }
                placeholder=placeholder
                prop:value=move || entry.read().text.clone()
                on:input=move |event| change(&|entry| entry.retype(event_target_value(&event)))
            />
            <div class="sources">
                <FilePicker load />
                <ArticlePicker load />
                {example.map(|text| {
                    view! {
                        <button class="link" on:click=move |_| load.run((text.into(), None))>
                            {t!(intake.try_an_example)}
                        </button>
                    }
                })}
            </div>
            <Preview
                taken
                on_edit=Callback::new(move |sheet: Sheet| change(&|entry| entry.edited = Some(sheet.clone())))
            />
            {move || error.get().map(refusal)}
            <div class="toolbar">
                {cutting}
                {menu(
                    t!(common.language),
                    languages,
                    move || entry.read().language,
                    move |language| change(&|entry| entry.language = language),
                )}
                <button class="primary" on:click=take>{action}</button>
            </div>
        </div>
    }
}

#[component]
fn Preview(taken: Memo<Result<Taken, Error>>, on_edit: Callback<Sheet>) -> impl IntoView {
    let sheet = Memo::new(move |_| taken.read().as_ref().map(|taken| taken.sheet.clone()).unwrap_or_default());
    let summary =
        move || sheet.with(|sheet| t!(intake.preview, count = sheet.cards.len(), language = sheet.language.label()));
    view! {
        <div hidden=move || taken.read().is_err()>
            <Disclosure summary=Signal::derive(summary)><CardEditor sheet on_edit /></Disclosure>
        </div>
    }
}
