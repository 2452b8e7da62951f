//! Why a model chose its order: its tables, the words that it went by, and where the fragments lie on a map.

pub mod evidence;
pub mod map;
mod pca;
pub mod tables;
