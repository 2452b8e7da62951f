//! The one way to ask: a [`Call`] goes in, and a [`Step`] comes out.

mod answers;
mod attempt;
mod call;
mod drafts;
mod engine;
mod inbox;
mod options;
mod step;
mod study;
mod surveys;

pub use answers::{
    Answer, Explanation, Ordering, PairAnswer, Probabilities, QuotedFinding, RunnerUp, Tables,
    TextCheck,
};
pub use call::{Call, LanguageOption, SplitOptions};
pub use engine::{Engine, explain, split};
pub use inbox::Inbox;
pub use options::{Options, Unit};
pub use step::{Need, Pending, Step};
pub use study::{Arrangement, BestOrder, Confidence, ModelInput, Tries, Wanted, Workings};
pub use surveys::Survey;
