//! What the visitor has entered so far, and the cards that it makes.

use serde::{Deserialize, Serialize};
use unshuffle_classroom::Error;
use unshuffle_engine::parse_draft;
use unshuffle_text::{Article, Asks, Cut, Document, Fragments, Language, Outline, Paper, Sheet};

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A text in its right order, to cut as the visitor likes.
    Puzzle,
    /// The same, or exam questions with their keys.
    Exercises,
    /// Fragments in no known order, or exam questions.
    Fragments,
    /// A text in its right order, by sentences.
    Draft,
}

impl Purpose {
    /// Whether the visitor chooses the size of the cards.
    pub fn has_a_cut(self) -> bool {
        matches!(self, Self::Puzzle | Self::Exercises)
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct IntakeForm {
    pub text: String,
    #[serde(rename = "lang")]
    pub language: Option<Language>,
    pub cut: Option<Cut>,
    source: Option<Article>,
    /// The preview, once it has been changed by hand.
    pub edited: Option<Sheet>,
    /// The left-out lines that were made cards, each by its index at the time.
    restored: Vec<usize>,
    /// The text is an example, a file or an article as it came, so nothing is lost with it.
    is_loaded: bool,
    /// The visitor's last work that something took the place of.
    pub set_aside: Option<Box<Self>>,
}

#[derive(Clone, PartialEq)]
pub struct Taken {
    pub sheet: Sheet,
    /// The same as a text that can still be cut in other ways.
    pub document: Document,
    pub cut: Cut,
    /// What else a paste of fragments held. Its sheet is the one before any edit.
    pub paste: Fragments,
    /// The exam questions in the paste. The sheet is that of the first.
    pub paper: Paper,
    /// A draft as it was entered and as it is cut, unless its cards were edited.
    pub draft: Option<(String, Outline)>,
}

impl Taken {
    pub fn cut(document: Document, cut: Cut) -> Result<Self, Error> {
        Ok(Self {
            sheet: Sheet::cut(&document, cut)?,
            document,
            cut,
            paste: Fragments::default(),
            paper: Paper::default(),
            draft: None,
        })
    }

    /// Whether it is one set of cards, which can be edited.
    pub fn is_one_text(&self, purpose: Purpose) -> bool {
        match &self.paper.0[..] {
            [] => true,
            [only] => {
                purpose == Purpose::Fragments
                    && only
                        .question
                        .as_ref()
                        .is_ok_and(|it| it.asks == Asks::Order)
            }
            _ => false,
        }
    }

    fn of_cards(sheet: Sheet, paste: Fragments) -> Self {
        Self {
            document: sheet.document(),
            cut: Cut::SINGLE_SENTENCES,
            sheet,
            paste,
            paper: Paper::default(),
            draft: None,
        }
    }
}

pub fn shares_a_clause(earlier: &str, text: &str) -> bool {
    earlier
        .split(['.', '\n'])
        .filter(|clause| clause.len() > 30)
        .take(50)
        .any(|clause| text.contains(clause))
}

impl IntakeForm {
    pub fn read(&self, purpose: Purpose) -> Result<Taken, Error> {
        let source = self.source.clone();
        let paper = self.paper(purpose)?;
        let taken = if purpose == Purpose::Fragments || !paper.0.is_empty() {
            let mut paste = match (paper.0.first(), self.cut) {
                (None, Some(cut)) => Fragments::cut(&self.text, cut, self.language)?,
                (first, _) => {
                    first
                        .and_then(|it| it.question.clone().ok())
                        .unwrap_or_default()
                        .fragments
                }
            };
            self.restored
                .iter()
                .for_each(|&line| _ = paste.restore(line));
            Taken::of_cards(
                Sheet {
                    source,
                    ..paste.sheet.clone()
                },
                paste,
            )
        } else if purpose == Purpose::Draft {
            let outline = parse_draft(&self.text, self.language)?;
            let document = Document {
                source,
                ..outline.clone().into()
            };
            Taken {
                draft: Some((self.text.clone(), outline)),
                ..Taken::cut(document, Cut::SINGLE_SENTENCES)?
            }
        } else {
            let document = Document {
                source,
                ..Document::parse(&self.text, self.language)?
            };
            Taken::cut(document, self.cut.unwrap_or(Cut::SINGLE_SENTENCES))?
        };
        let taken = match self.edited.clone() {
            Some(edited) => Taken::of_cards(
                Sheet {
                    language: taken.sheet.language,
                    ..edited
                },
                taken.paste,
            ),
            None => taken,
        };
        Ok(Taken { paper, ..taken })
    }

    /// Empty unless the text is read as exam questions.
    fn paper(&self, purpose: Purpose) -> Result<Paper, Error> {
        Ok(match purpose {
            Purpose::Fragments if self.cut.is_none() => Paper::read(&self.text, self.language)?,
            Purpose::Exercises => Paper::read(&self.text, self.language)
                .ok()
                .filter(Paper::is_exam)
                .unwrap_or_default(),
            _ => Paper::default(),
        })
    }

    /// The credit stays for as long as some of the credited text does.
    pub fn retype(&mut self, text: String) {
        let survives = shares_a_clause(&self.text, &text);
        self.drop_edits();
        self.source = self.source.take().filter(|_| survives);
        self.text = text;
        self.is_loaded = false;
    }

    /// Whether the box holds some of this text, but no longer just that.
    pub fn is_an_edit_of(&self, prose: &str) -> bool {
        let is_about_as_long = || self.text.len().abs_diff(prose.len()) < prose.len() / 10 + 2;
        let is_alike = shares_a_clause(prose, &self.text) || is_about_as_long();
        !self.is_loaded && self.text != prose && is_alike
    }

    pub fn recut(&mut self, cut: Option<Cut>) {
        self.drop_edits();
        self.cut = cut;
    }

    pub fn load(&mut self, text: String, source: Option<Article>) {
        self.replace(Self {
            text,
            source,
            cut: self.cut,
            is_loaded: true,
            ..Self::default()
        });
    }

    pub fn restore(&mut self, line: usize, text: String) {
        self.edited
            .iter_mut()
            .for_each(|edited| edited.cards.push(text.clone().into()));
        self.restored.push(line);
    }

    pub fn bring_back(&mut self) {
        if let Some(earlier) = self.set_aside.take() {
            self.replace(*earlier);
        }
    }

    fn drop_edits(&mut self) {
        if self.edited.is_some() {
            self.replace(Self {
                edited: None,
                ..self.clone()
            });
        }
        self.restored.clear();
    }

    fn replace(&mut self, other: Self) {
        let mut earlier = std::mem::replace(self, other);
        let still_earlier = earlier.set_aside.take();
        let is_typed =
            !earlier.is_loaded && !earlier.text.trim().is_empty() && earlier.text != self.text;
        self.set_aside = if is_typed || earlier.edited.is_some() {
            Some(earlier.into())
        } else {
            still_earlier
        };
    }
}
