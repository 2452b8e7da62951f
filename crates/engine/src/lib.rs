//! Puts the shuffled pieces of a text back in order.
//!
//! ```text
//! text -> Document -> fragments -> Model -> Scores -> search -> order -> Grade
//! ```
//!
//! Start at [`Engine`], [`split`] and [`explain`]. The other modules serve training and the page's figures.
//!
//! The engine touches no page, file or network: it loads its models from the bytes that [`Files`] gives.
//! It is internal to Unshuffle, whose stable interfaces are the command, the libraries, the page and the links.

mod ask;
pub mod check;
mod cores;
pub mod cues;
mod error;
pub mod evaluation;
pub mod explain;
mod language;
mod library;
pub mod limits;
pub mod manifest;
pub mod manuscript;
pub mod map;
pub mod math;
pub mod metrics;
pub mod models;
mod nn;
mod pca;
mod reading;
mod recent;
pub mod results;
pub mod review;
mod scores;
pub mod search;
mod solution;
mod store;
pub mod text;
pub mod vectors;

pub use ask::*;
pub use error::{Damage, Error, Result};
pub use language::{Domain, Language};
pub use library::{Files, Library, ModelFile};
pub use models::{Model, ModelId};
pub use reading::{Reading, deal};
pub use scores::{Scores, Transitions};
pub use search::Search;
pub use solution::Solution;
pub use strum::VariantArray;
pub use text::FileFault;
pub use text::{Cut, Document};
