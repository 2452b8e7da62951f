use std::{cell::RefCell, collections::HashMap};

use unshuffle_engine::{Error, Files, Result};

/// Files that have arrived. The engine names the first that it lacks, and is asked again once that is here.
#[derive(Default)]
pub struct Inbox(RefCell<HashMap<String, Vec<u8>>>);

impl Inbox {
    pub fn put(&self, name: String, bytes: Vec<u8>) {
        self.0.borrow_mut().insert(name, bytes);
    }
}

impl Files for Inbox {
    /// The engine keeps what it makes of a file, so reading gives it away.
    fn read(&self, name: &str) -> Result<Vec<u8>> {
        self.0
            .borrow_mut()
            .remove(name)
            .ok_or_else(|| Error::MissingFile(name.to_owned()))
    }
}
