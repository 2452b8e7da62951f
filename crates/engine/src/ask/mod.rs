//! The one way to ask: a [`Call`] goes in, and a [`Step`] comes out.

mod answers;
mod arrangement;
mod attempt;
mod call;
mod cues;
mod drafts;
mod engine;
mod inbox;
mod options;
mod step;
mod study;
mod surveys;

pub use answers::{
    Answer, Explanation, Ordering, PairAnswer, Probabilities, QuotedFinding, QuotedNote,
    QuotedParagraph, RunnerUp, Tables, TextCheck,
};
pub use arrangement::{Arrangement, Standing};
pub use call::{Call, LanguageOption, SplitOptions};
pub use cues::QuickCues;
pub use engine::{Engine, split};
pub use inbox::Inbox;
pub use options::{Options, Unit};
pub use step::{Need, Pending, Step};
pub use study::{BestOrder, Confidence, ModelInput, Refinement, Tries, Wanted, Workings};
pub use surveys::Survey;
