//! What the page and its workers say to each other.

use serde::{Deserialize, Serialize};
pub use unshuffle_engine::map::Space;
use unshuffle_engine::{
    Domain, Error, Language, ModelId, Search, Solution, check,
    cues::Cue,
    explain::evidence::{Decision, Evidence},
    map::{Chart, Point},
    models::Judgement,
    search::{Conflict, Constraints, Posterior, Ranking, Trace},
    text::{Extracted, Outline, Revision, Sheet},
};

/// Ties a worker's reports to the question that they are about.
pub type Ticket = u32;

#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Ask(Ticket, Question),
    /// Nobody waits for this answer any more.
    Forget(Ticket),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// What a model makes of a text. Further questions about the same two do not run the model again.
    Model {
        text: Text,
        model: ModelId,
        wanted: Wanted,
    },
    /// The answer from the pairs that the Deep Reader has read by now. It reads no more.
    SoFar(Box<Self>),
    /// What is out of place in one stretch of a text.
    Inspect(Outline),
    Survey {
        text: Text,
        space: Space,
    },
    /// The training fragments nearest to one card.
    Near {
        text: Text,
        card: usize,
    },
    Judge {
        first: String,
        second: String,
        language: Language,
        model: ModelId,
    },
    /// Has the files of a language's light models fetched, for use offline.
    Stock(Language),
    /// Of fragments in their true order.
    Cues(Text),
    QrCode(String),
    /// The prose of a file.
    Read {
        name: String,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    /// The file with some moves made.
    Revise {
        name: String,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
        outline: Outline,
        revisions: Vec<Revision>,
        tracked: bool,
    },
}

impl Question {
    /// Whether the worker listens for messages while it works on this.
    pub fn pauses(&self) -> bool {
        match self {
            Self::SoFar(question) => question.pauses(),
            Self::Model {
                model: ModelId::Reader,
                wanted,
                ..
            } => !matches!(wanted, Wanted::Weigh(_)),
            _ => matches!(
                self,
                Self::Model {
                    model: ModelId::Deep,
                    ..
                } | Self::Inspect(_)
            ),
        }
    }
}

/// What is wanted of a model's reading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Wanted {
    Order(Search),
    Arrange {
        constraints: Constraints,
        offered: Vec<Vec<usize>>,
    },
    Explain,
    Trace {
        width: usize,
        truth: Option<Vec<usize>>,
    },
    Weigh(Decision),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Text {
    pub fragments: Vec<String>,
    pub language: Language,
    /// `None` lets the worker guess.
    pub domain: Option<Domain>,
}

impl Text {
    pub fn of(sheet: &Sheet) -> Self {
        Self {
            fragments: sheet.texts(),
            language: sheet.language,
            domain: None,
        }
    }

    pub fn ask(self, model: ModelId, wanted: Wanted) -> Question {
        // For a model without domains, a change of domain must not be a new question.
        let domain = if model.has_domains() {
            self.domain
        } else {
            Some(Domain::Mixture)
        };
        Question::Model {
            text: Self { domain, ..self },
            model,
            wanted,
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Report {
    /// Requests sent before this would be lost.
    Ready,
    Status(Ticket, Status),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Status {
    Waiting,
    Downloading {
        bytes: usize,
        of: usize,
    },
    /// Only for work that takes long: how far it is, from 0 to 1.
    Computing(f32),
    /// The same for work that can be withdrawn without ending the worker.
    Paused(f32),
    /// The Deep Reader is at its pairs.
    Refining {
        read: usize,
        of: usize,
    },
    /// An inspection says what it has found so far instead.
    Partial(Box<Answer>),
    Done(Box<Answer>),
    Failed(Failure),
}

impl From<Result<Answer, Error>> for Status {
    fn from(outcome: Result<Answer, Error>) -> Self {
        outcome.map_or_else(
            |error| Self::Failed(Failure::Engine(error)),
            |answer| Self::Done(answer.into()),
        )
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    Engine(Error),
    /// Of the model file with this name.
    Download(String),
    WorkerMissing,
    WorkerCrashed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::EnumTryAs)]
pub enum Answer {
    Ordering(Ordering),
    Arrangement(Result<Arrangement, Conflict>),
    Report(check::Report),
    Explanation(Box<Explanation>),
    Trace(Trace),
    Evidence(Evidence),
    Survey(Survey),
    /// Each neighbour's place in its article, and its point on the map of sums.
    Near(Vec<(usize, Point)>),
    Judgement(Judgement),
    /// Its dark modules, row by row, unless the text is too long for any code.
    QrCode(Option<Vec<bool>>),
    Cues(Vec<Cue>),
    Prose(Extracted),
    File(#[serde(with = "serde_bytes")] Vec<u8>),
    Stocked,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ordering {
    pub order: Vec<usize>,
    pub confidence: Option<Confidence>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Confidence {
    pub order: f32,
    pub joins: Vec<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arrangement {
    pub ranking: Ranking,
    /// Whether the ranking's probabilities were measured on real text.
    pub calibrated: bool,
    /// For each offered order, its score less the best order's.
    pub offered: Vec<f32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub solution: Solution,
    pub posterior: Posterior,
}

/// Where a text lies among the training texts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub domain: Domain,
    pub chart: Chart,
    /// Whether so few words are known that the text is in another language, or in none.
    pub foreign: bool,
}
