//! What the Python recipes train on. It is cut and encoded here, by the code that the browser runs.

mod draw;
pub mod lstm;
pub mod reader;
pub mod references;
pub mod vocabulary;
