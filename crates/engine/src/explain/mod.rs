//! Why a model chose its order. Everything here reads only [`crate::Scores`], so it serves every model alike.

pub mod evidence;
pub mod tables;
