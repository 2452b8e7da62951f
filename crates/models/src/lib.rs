//! The shipped model files, for programs that carry them.

use unshuffle_engine::{Error, Files, Result};

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/models.rs"));

pub struct BuiltIn;

impl Files for BuiltIn {
    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let found = FILES.iter().find(|(file, _)| *file == name);
        found.map(|(_, bytes)| bytes.to_vec()).ok_or_else(|| Error::MissingFile(name.to_owned()))
    }
}
