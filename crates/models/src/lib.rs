//! The shipped model files, for programs that carry them.

pub const MANIFEST: &[u8] = include_bytes!("../files/manifest.json");

#[cfg(not(target_family = "wasm"))]
pub use built_in::BuiltIn;

/// WebAssembly fetches only the files that it needs.
#[cfg(not(target_family = "wasm"))]
mod built_in {
use unshuffle_engine::{Error, Files, Result};

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/models.rs"));

pub struct BuiltIn;

impl Files for BuiltIn {
    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let found = FILES.iter().find(|(file, _)| *file == name);
        found.map(|(_, bytes)| bytes.to_vec()).ok_or_else(|| Error::MissingFile(name.to_owned()))
    }
}
}
