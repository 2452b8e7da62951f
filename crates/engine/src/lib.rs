//! Puts the shuffled pieces of a text back in order.
//!
//! ```text
//! text -> Document -> fragments -> Model -> Scores -> search -> order -> Grade
//! ```
//!
//! The engine touches no page, file or network: a [`Library`] loads its models from bytes.
//! It is internal to Unshuffle, whose stable interfaces are the command, the page and the links.

pub mod cues;
mod error;
pub mod evaluation;
pub mod explain;
mod language;
mod library;
pub mod limits;
pub mod manifest;
pub mod map;
pub mod math;
pub mod metrics;
pub mod models;
mod pca;
mod reading;
pub mod results;
pub mod review;
mod scores;
pub mod search;
mod solution;
mod store;
pub mod text;
pub mod vectors;

pub use error::{Damage, Error, FileFault, Result};
pub use language::{Domain, Language};
pub use library::{Files, Library, ModelFile};
pub use models::{Model, ModelId};
pub use reading::Reading;
pub use scores::{Scores, Transitions};
pub use search::Search;
pub use solution::Solution;
pub use strum::VariantArray;
pub use text::{Cut, Document};
