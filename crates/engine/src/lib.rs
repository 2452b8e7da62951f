//! Puts the shuffled pieces of a text back in order. Start at [`Engine`].
//!
//! ```text
//! ask: a Call -> library: a Model -> models: Scores -> search: an order -> explain, check or measure
//! ```
//!
//! The engine touches no page, file or network: it loads its models from the bytes that [`Files`] gives.
//! It is internal to Unshuffle, whose stable interfaces are the command, the libraries, the page and the links.

mod ask;
mod check;
mod error;
mod explain;
mod library;
mod measure;
mod models;
mod search;
mod support;
pub mod training;

pub use ask::*;
pub use check::{Finding, Note, NoteKind, Reason, Report, Review, Slip, check_size, parse_draft};
pub use error::{Damage, Error, Result};
pub use explain::{
    checked::CheckedCues,
    evidence::{Decision, Evidence, WordEvidence},
    ledger::Ledger,
    map::{COMPONENTS, Chart, Point, Pooling, Space},
    names::PartName,
    tables::Table,
};
pub use library::{Files, Library, Manifest, ManifestEntry, ModelFile, Named};
pub use measure::{
    evaluation::{Difference, Estimate, Problem, Summary, shuffle},
    metrics::{Grade, true_places},
};
pub use models::{
    Ability, Cost, Fetch, Model, ModelId, Opening, Progress, Reading, Relation,
    RelationProbabilities, deal,
};
pub use search::{
    Conflict, Constraints, Fate, Join, KnownJoins, LONGEST_EXACT, MOST_TRIES, Move, Node,
    PAPER_BEAM_WIDTH, Posterior, Ranking, Referee, Scores, Search, Solution, Trace, Transitions,
    WIDEST_BEAM, joins,
};
pub use support::math::{inverse, is_permutation};
