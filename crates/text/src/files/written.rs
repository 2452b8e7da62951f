//! A text or Markdown file as its writer saved it.

use serde::{Deserialize, Serialize};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Enough to give the file back byte for byte.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Written {
    /// With its markup, its line ends and its byte order mark.
    pub text: String,
    #[serde(default)]
    pub encoding: TextEncoding,
}

/// The encodings in which text files are read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextEncoding {
    #[default]
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Written {
    /// The file's contents. `encoding_rs` writes no UTF-16.
    pub fn to_bytes(&self) -> Vec<u8> {
        let unit = match self.encoding {
            TextEncoding::Utf8 => return self.text.clone().into_bytes(),
            TextEncoding::Utf16Le => u16::to_le_bytes,
            TextEncoding::Utf16Be => u16::to_be_bytes,
        };
        // Only the mark tells UTF-16, so it stays even if an edit has removed it.
        let unmarked = self.text.trim_start_matches(BYTE_ORDER_MARK);
        let marked = format!("{BYTE_ORDER_MARK}{unmarked}");
        marked.encode_utf16().flat_map(unit).collect()
    }
}
