//! Rounds of exam items, and a record of the answers that decides what comes next.
//!
//! ```text
//! texts -> shortlist -> each task's skills, from its cues -> choose -> the Exam's forms -> Round -> Attempts -> AttemptLog
//! ```

mod exam;
mod log;
mod round;
mod schedule;
mod skill;
mod stored;
mod task;

pub use exam::Exam;
pub use log::{Attempt, AttemptLog, Day, Tally, UnreadableFile};
pub use round::{Moment, Response, Round};
pub use schedule::{DAYS_UNTIL_RETURN, choose, due_count, shortlist};
pub use skill::Skill;
pub use task::{ItemId, Task};
