//! The file that a draft is about to be made from.

use serde::{Deserialize, Serialize};
use unshuffle_engine::parse_draft;
use unshuffle_text::{Format, Result, TextEncoding, Written};

use super::{state::Original, word_files::WordFiles};
use crate::components::intake::{Opened, Taken};

/// The last file that was opened, until it becomes a draft.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct OpenedFile {
    name: String,
    prose: String,
    /// Of text and Markdown, which come back byte for byte.
    written: Option<String>,
    #[serde(default)]
    encoding: TextEncoding,
}

impl OpenedFile {
    /// Refuses a file that could not become a draft, before it takes the place of anything.
    pub fn of(
        Opened {
            mut file,
            prose,
            written,
        }: Opened,
        word_files: WordFiles,
    ) -> Result<Self> {
        parse_draft(&prose, None)?;
        let is_word = Format::of(&file.name, &file.bytes)? == Format::Word;
        // Later there is only the name to go by.
        if is_word && Format::named(&file.name) != Ok(Format::Word) {
            file.name += ".docx";
        }
        let name = file.name.clone();
        if is_word {
            word_files.keep(file, &prose);
        }
        Ok(Self {
            name,
            prose,
            encoding: written.as_ref().map(|it| it.encoding).unwrap_or_default(),
            written: written.map(|it| it.text),
        })
    }

    /// Its name and prose, if a draft of it would come back as more than plain text.
    pub fn formatted(&self) -> Option<(String, String)> {
        let is_formatted = matches!(
            Format::named(&self.name),
            Ok(Format::Word | Format::Markdown)
        );
        is_formatted.then(|| (self.name.clone(), self.prose.clone()))
    }

    /// What was entered, as a draft that knows this file if it is still the file's prose.
    pub fn original(&self, Taken { sheet, draft, .. }: Taken) -> Original {
        let Some((text, outline)) = draft else {
            return Original::of_cards(&sheet);
        };
        let file = Some(self).filter(|file| file.prose == text);
        let written = file.and_then(|file| {
            Some(Written {
                text: file.written.clone()?,
                encoding: file.encoding,
            })
        });
        Original {
            written: written.unwrap_or(Written {
                text,
                ..Written::default()
            }),
            outline,
            file: file.map(|file| file.name.clone()),
            source: sheet.source,
        }
    }
}
