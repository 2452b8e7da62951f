//! What the page and its worker say to each other.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{
    Domain, Language, ModelId, Search,
    map::{Chart, Pooling},
    models::Judgement,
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
    Order { text: Text, model: ModelId, search: Search },
    Survey { text: Text, pooling: Pooling },
    Judge { first: String, second: String, language: Language, model: ModelId },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Text {
    pub fragments: Vec<String>,
    pub language: Language,
    /// `None` lets the worker guess.
    pub domain: Option<Domain>,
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
    Done(Answer),
    Failed(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Order(Ordering),
    Survey(Survey),
    Judge(Judgement),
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

/// What the word vectors make of a text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub domain: Domain,
    pub chart: Chart,
    /// The share of the text's words that have a vector.
    pub known_words: f32,
}
