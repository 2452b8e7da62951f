//! Unshuffle's page. It never runs a model: it asks a worker, and shows what comes back.

pub mod app;
mod components;
pub mod pages;
mod services;
mod words;
