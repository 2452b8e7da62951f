//! Why a model chose its order: its tables, the words that it went by, and where the fragments lie on a map.

pub mod checked;
pub mod evidence;
pub mod ledger;
pub mod map;
pub mod names;
mod pca;
pub mod tables;
