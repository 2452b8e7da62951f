//! What the Python recipes train on. It is cut and encoded here, by the code that the browser runs.

pub mod deep;
mod draw;
pub mod lstm;
pub mod reader;
pub mod vocabulary;
