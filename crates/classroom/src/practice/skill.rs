//! The kinds of cue as a learner thinks of them.

use serde::{Deserialize, Serialize};
use unshuffle_text::cues::Kind;

/// What a learner must notice to make a join.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Opener,
    Pronoun,
    Pointer,
    Article,
    Name,
    Connector,
    Series,
    Time,
    Answer,
    Repetition,
}

impl From<Kind> for Skill {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Opener => Self::Opener,
            Kind::Pronoun => Self::Pronoun,
            Kind::Demonstrative | Kind::Reference => Self::Pointer,
            Kind::Article | Kind::Definite => Self::Article,
            Kind::Name => Self::Name,
            Kind::Contrast | Kind::Result | Kind::Addition | Kind::Example => Self::Connector,
            Kind::Sequence | Kind::Pair => Self::Series,
            Kind::Date | Kind::Time => Self::Time,
            Kind::Answer => Self::Answer,
            Kind::Repetition => Self::Repetition,
        }
    }
}
