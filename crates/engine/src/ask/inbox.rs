//! Model files for a caller that must fetch them, as in a browser.

use std::{cell::RefCell, collections::HashMap};

use crate::{Error, Files, Result};

/// The files that have arrived.
#[derive(Default)]
pub struct Inbox(RefCell<HashMap<String, Vec<u8>>>);

impl Inbox {
    pub(super) fn put(&self, name: String, bytes: Vec<u8>) {
        self.0.borrow_mut().insert(name, bytes);
    }
}

impl Files for Inbox {
    /// The engine keeps what it makes of a file, so reading gives it away.
    fn read(&self, name: &str) -> Result<Vec<u8>> {
        let bytes = self.0.borrow_mut().remove(name);
        bytes.ok_or_else(|| Error::MissingFile(name.to_owned()))
    }
}
