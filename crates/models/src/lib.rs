//! The shipped model files. A native program carries them, and WebAssembly is handed only those that it needs.

#[cfg(not(target_family = "wasm"))]
mod source;

#[cfg(not(target_family = "wasm"))]
pub use source::{BuiltIn, Source};
use unshuffle_engine::Manifest;

/// Built in, so that no code runs with another release's models.
pub fn manifest() -> Manifest {
    Manifest::from_bytes(include_bytes!("../files/manifest.json")).expect("a test has read it")
}
