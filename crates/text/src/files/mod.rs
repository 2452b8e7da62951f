//! Where a text came from. The readers are in other crates, so that the page can name these without holding them.

pub mod article;
pub mod extracted;
pub mod fault;
pub mod format;
pub mod written;
