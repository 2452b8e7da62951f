//! From what was entered to a draft that knows the file that it came from.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{Result, text::Outline};

use super::{state::Original, takeaway};
use crate::components::intake::{Opened, Taken};

/// The last file that was opened, until it becomes a draft.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct LastFile {
    name: String,
    prose: String,
    /// Of text and Markdown, which come back byte for byte.
    written: Option<String>,
}

impl LastFile {
    pub fn of(Opened { name, bytes, prose }: Opened) -> Self {
        let ending = name.rsplit('.').next().unwrap_or_default().to_lowercase();
        let written = matches!(&*ending, "txt" | "md" | "markdown")
            .then(|| String::from_utf8(bytes.clone()).ok())
            .flatten();
        if ending == "docx" {
            takeaway::keep_word_file(name.clone(), prose.clone(), bytes);
        }
        Self {
            name,
            prose,
            written,
        }
    }
}

pub fn original(Taken { sheet, text, .. }: Taken, file: &LastFile) -> Result<Original> {
    let Some(text) = text else {
        return Ok(Original::of_cards(&sheet));
    };
    let (outline, file) = (
        Outline::parse(&text, Some(sheet.language))?,
        Some(file).filter(|file| file.prose == text),
    );
    Ok(Original {
        text: file.and_then(|file| file.written.clone()).unwrap_or(text),
        file: file.map(|file| file.name.clone()),
        source: sheet.source,
        outline,
    })
}
