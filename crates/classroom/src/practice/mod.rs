//! Rounds of exam items, and a record of the answers that decides what comes next.
//!
//! ```text
//! texts -> shortlist -> each task's skills, from its cues -> choose -> Round -> Attempts -> AttemptLog
//! ```

mod log;
mod pasted;
mod round;
mod schedule;
mod skill;
mod task;

pub use log::{Attempt, AttemptLog, Day, Tally, UnreadableFile};
pub use pasted::Pasted;
pub use round::{Moment, Response, Round, SECONDS_AN_ITEM, Scoring};
pub use schedule::{DAYS_UNTIL_RETURN, choose, due_count, shortlist};
pub use skill::Skill;
pub use task::{ItemId, Task};
