//! How good an order is, and how good a model.

pub mod evaluation;
pub mod metrics;
