//! What the page and its workers say to each other.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Answer, Call, Error};
use unshuffle_text::{Extracted, Outline, Revision, Written};

/// Ties a worker's messages to the question that they are about.
pub type Ticket = u32;

/// From the page to a worker.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    Ask(Ticket, Question),
    /// Nobody waits for this answer any more.
    Forget(Ticket),
}

/// A call on the engine, or one of the chores whose code would not fit the page's first load.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Engine(Call, Delivery),
    QrCode(String),
    /// The prose of a file.
    Read(File),
    /// The file with some moves made.
    Revise {
        file: File,
        outline: Outline,
        revisions: Vec<Revision>,
        tracked: bool,
    },
}

impl From<Call> for Question {
    fn from(call: Call) -> Self {
        Self::Engine(call, Delivery::WhenDone)
    }
}

/// Which of the engine's answers to a call the page wants.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Delivery {
    WhenDone,
    /// Each answer so far too.
    AsTheyCome,
    /// Only the first, from the pairs that are read by now. No more are read for it.
    SoFar,
}

/// A visitor's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct File {
    pub name: String,
    #[serde(with = "serde_bytes")]
    pub bytes: Vec<u8>,
}

/// From a worker to the page.
#[derive(Debug, Serialize, Deserialize)]
pub enum Message {
    /// Requests sent before this would be lost.
    Ready,
    Status(Ticket, Status),
}

/// How a question stands. Shares of work run from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Status {
    Waiting,
    Downloading {
        bytes: usize,
        of: usize,
    },
    /// At long work that can only be stopped by ending the worker.
    Busy(f32),
    /// Between two slices of long work.
    Working(f32),
    /// The Deep Reader is at its pairs.
    Refining {
        read: usize,
        of: usize,
    },
    /// The answer so far, and the share of the work that it comes from.
    Partial(Box<Answer>, f32),
    Done(Box<Reply>),
    Failed(Failure),
}

impl From<Result<Reply, Error>> for Status {
    fn from(outcome: Result<Reply, Error>) -> Self {
        match outcome {
            Ok(reply) => Self::Done(reply.into()),
            Err(error) => Self::Failed(Failure::Engine(error)),
        }
    }
}

/// Why a question got no reply.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Failure {
    Engine(Error),
    /// Of a model's file.
    Download,
    WorkerMissing,
    WorkerCrashed,
}

/// What each [`Question`] gives.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, strum::EnumTryAs)]
pub enum Reply {
    Answer(Answer),
    /// Its dark modules, row by row, unless the text is too long for any code.
    QrCode(Option<Vec<bool>>),
    /// Here and below, a text or Markdown file also comes as it was written.
    Prose(Extracted, Option<Written>),
    Revised(#[serde(with = "serde_bytes")] Vec<u8>, Option<Written>),
}
