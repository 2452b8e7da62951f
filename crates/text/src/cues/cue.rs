//! A cue, and the sentence that explains it.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::plain;

/// Words that tie a fragment to an earlier one, or that let it open the text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Cue {
    pub kind: Kind,
    pub fragment: usize,
    /// Exactly as they stand in the fragment.
    pub words: String,
    /// `None` for an opener, and where it is not sure which words are meant.
    /// A cue that answers to a whole statement, as "However" does, points to that sentence.
    pub points_to: Option<Mention>,
}

/// Words of an earlier fragment, exactly as they stand there.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ts_rs::TS)]
pub struct Mention {
    pub fragment: usize,
    pub words: String,
}

/// How a cue ties its fragment to the text before it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray, ts_rs::TS,
)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "CueKind")]
pub enum Kind {
    Opener,
    Pronoun,
    /// "these tools" after "several tools".
    Demonstrative,
    /// "This", "such efforts" or "the theory", for something that was put in other words before.
    Reference,
    /// "the fox" after "a fox".
    Article,
    /// "The raids", for something that the sentence before only implied.
    Definite,
    /// "Curie" after "Marie Curie".
    Name,
    Contrast,
    Result,
    Addition,
    Example,
    /// "second" after "first", "others" after "some".
    Sequence,
    /// "the former", "the latter", "both".
    Pair,
    Date,
    Time,
    Answer,
    Repetition,
}

/// All that is certain of a pronoun whose noun is not.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Needed {
    Man,
    Woman,
    Something,
}

impl Cue {
    /// For a pronoun that points to no particular words.
    pub fn needs(&self) -> Option<Needed> {
        let is_unresolved = self.kind == Kind::Pronoun && self.points_to.is_none();
        is_unresolved.then(|| match &*self.words.to_lowercase() {
            "he" | "him" | "his" => Needed::Man,
            "she" | "her" | "hers" => Needed::Woman,
            _ => Needed::Something,
        })
    }
}

impl fmt::Display for Cue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words = plain(&self.words);
        let earlier = self
            .points_to
            .as_ref()
            .map(|mention| plain(&mention.words))
            .unwrap_or_default();
        match self.kind {
            Kind::Opener => {
                write!(f, "This brings in “{words}”, which the text goes on with.")
            }
            Kind::Pronoun => match self.needs() {
                None => write!(
                    f,
                    "“{words}” points back to “{earlier}”, which has to be named first."
                ),
                Some(Needed::Man) => {
                    write!(f, "“{words}” needs a man or a boy to have been named.")
                }
                Some(Needed::Woman) => {
                    write!(f, "“{words}” needs a woman or a girl to have been named.")
                }
                Some(Needed::Something) => {
                    write!(f, "“{words}” stands for someone or something named before.")
                }
            },
            Kind::Demonstrative => write!(f, "“{words}” points back to “{earlier}”."),
            Kind::Reference => write!(f, "“{words}” leans on something said before."),
            Kind::Article => write!(
                f,
                "“{earlier}” brings in something new, and “{words}” treats it as known."
            ),
            Kind::Definite => {
                write!(
                    f,
                    "“{words}” is treated as known, so something before it must have set the scene."
                )
            }
            Kind::Name => write!(
                f,
                "The full name “{earlier}” comes before the short “{words}”."
            ),
            Kind::Contrast => write!(f, "“{words}” sets up a contrast with what was just said."),
            Kind::Result => write!(f, "“{words}” brings in a result of what was just said."),
            Kind::Addition => write!(f, "“{words}” adds to what was just said."),
            Kind::Example => write!(f, "“{words}” brings in an example of what was just said."),
            Kind::Sequence => write!(f, "“{words}” carries on the series from “{earlier}”."),
            Kind::Pair => write!(f, "“{words}” needs the two things that were just named."),
            Kind::Date => write!(
                f,
                "The dates run forward: “{words}” comes after “{earlier}”."
            ),
            Kind::Time => write!(f, "“{words}” relates this in time to what was just told."),
            Kind::Answer => write!(f, "This responds to the question “{earlier}”"),
            Kind::Repetition => write!(f, "“{words}” picks up the key word “{earlier}”."),
        }
    }
}
