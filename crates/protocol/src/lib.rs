//! What the page and its workers say to each other.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{
    Domain, Error, Language, ModelId, Search, Solution,
    explain::evidence::{Decision, Evidence},
    map::{Chart, Point, Pooling},
    models::Judgement,
    review::Review,
    search::{Conflict, Constraints, Posterior, Ranking, Trace},
    text::Sheet,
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
    /// What a model makes of a text. Further tasks for the same two do not run the model again.
    Model {
        text: Text,
        model: ModelId,
        task: Task,
    },
    /// The answer from the pairs that the Deep Reader has read by now. It reads no more.
    SoFar(Box<Self>),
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
    QrCode(String),
    /// The prose of a file.
    Read {
        name: String,
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Order(Search),
    Arrange {
        constraints: Constraints,
        offered: Vec<Vec<usize>>,
    },
    /// Of the fragments in this order.
    Review(Vec<usize>),
    Explain,
    Trace {
        width: usize,
        truth: Option<Vec<usize>>,
    },
    Weigh(Decision),
}

/// The embeddings that a map is drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Space {
    Words(Pooling),
    Reader,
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
        Self { fragments: sheet.texts(), language: sheet.language, domain: None }
    }

    pub fn ask(self, model: ModelId, task: Task) -> Question {
        // For a model without domains, a change of domain must not be a new question.
        let domain = if model.has_domains() { self.domain } else { Some(Domain::Mixture) };
        Question::Model { text: Self { domain, ..self }, model, task }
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
    /// The Deep Reader is at its pairs.
    Refining {
        read: usize,
        of: usize,
    },
    Done(Box<Answer>),
    Failed(Failure),
}

impl From<Result<Answer, Error>> for Status {
    fn from(outcome: Result<Answer, Error>) -> Self {
        outcome.map_or_else(|error| Self::Failed(Failure::Engine(error)), |answer| Self::Done(answer.into()))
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
    Review(Review),
    Explanation(Box<Explanation>),
    Trace(Trace),
    Evidence(Evidence),
    Survey(Survey),
    /// Each neighbour's place in its article, and its point on the map of sums.
    Near(Vec<(usize, Point)>),
    Judgement(Judgement),
    /// Its dark modules, row by row, unless the text is too long for a code that a phone can read.
    QrCode(Option<Vec<bool>>),
    Prose(String),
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
