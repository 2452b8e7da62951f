//! The Wikipedia article that a text is credited to.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde::{Deserialize, Serialize};

use crate::Language;

pub const LICENCE: &str = "CC BY-SA 4.0";
pub const LICENCE_ADDRESS: &str = "https://creativecommons.org/licenses/by-sa/4.0/";

/// Only a title is ever stored, so a link from a stranger cannot make the credit lead elsewhere.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Article {
    pub lang: Language,
    pub title: String,
}

impl Article {
    /// The article's address on Wikipedia.
    pub fn address(&self) -> String {
        let title = utf8_percent_encode(&self.title, NON_ALPHANUMERIC)
            .to_string()
            .replace("%20", "_");
        format!("https://{}.wikipedia.org/wiki/{title}", self.lang)
    }
}
