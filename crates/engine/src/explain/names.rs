//! What the training fragments on a map are called.

use serde::{Deserialize, Serialize};

use crate::Damage;

/// One training fragment.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PartName {
    /// Of its article.
    pub title: String,
    /// In that article, from 0.
    pub place: usize,
    /// Its most telling ones, with spaces between.
    pub words: String,
}

/// Takes a line an article: its title and then each part's words, with tabs between.
pub(crate) fn read(bytes: &[u8]) -> Result<Vec<PartName>, Damage> {
    let parts = |line: &str| {
        let (title, parts) = line.split_once('\t').unwrap_or_default();
        let name = |(place, words): (usize, &str)| PartName {
            title: title.into(),
            place,
            words: words.into(),
        };
        parts.split('\t').enumerate().map(name).collect::<Vec<_>>()
    };
    Ok(str::from_utf8(bytes)
        .map_err(Damage::new)?
        .lines()
        .flat_map(parts)
        .collect())
}
