//! The zip archive that a Word document is.

use std::io::{Cursor, Read, Write};

use encoding_rs::UTF_8;
use unshuffle_text::FileFault;
use zip::{ZipArchive, ZipWriter, result::ZipError, write::SimpleFileOptions};

use crate::MOST_UNPACKED_BYTES;

pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes may be unpacked, from this package and those within it.
    pub room: usize,
    /// How many packages it is embedded in.
    pub depth: usize,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, FileFault> {
        Ok(Self {
            archive: ZipArchive::new(Cursor::new(bytes)).map_err(|_| FileFault::Damaged)?,
            room: MOST_UNPACKED_BYTES,
            depth: 0,
        })
    }

    /// The XML of a part such as `document` or `styles`.
    pub fn part(&mut self, name: &str) -> Result<Option<String>, FileFault> {
        self.path_of(name).map_or(Ok(None), |path| self.xml(&path))
    }

    /// The XML that lists the files which the document refers to.
    pub fn relationships(&mut self) -> Result<Option<String>, FileFault> {
        let document = self.path_of("document").unwrap_or_default();
        self.xml(&(document.replace("word/", "word/_rels/") + ".rels"))
    }

    pub fn file(&mut self, path: &str) -> Result<Option<Vec<u8>>, FileFault> {
        let file = match self.archive.by_name(path) {
            Ok(file) => file,
            Err(ZipError::FileNotFound) => return Ok(None),
            Err(ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED)) => {
                return Err(FileFault::Encrypted);
            }
            Err(_) => return Err(FileFault::Damaged),
        };
        if file.size() > self.room as u64 {
            return Err(FileFault::HugeUnpacked);
        }
        // The stated size may be false.
        let mut bytes = Vec::new();
        file.take(self.room as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|_| FileFault::Damaged)?;
        self.room = self
            .room
            .checked_sub(bytes.len())
            .ok_or(FileFault::HugeUnpacked)?;
        Ok(Some(bytes))
    }

    /// The package with other XML in some parts. All else is copied as it is.
    pub fn with_parts(&mut self, parts: &[(&str, String)]) -> Result<Vec<u8>, ZipError> {
        let changed: Vec<_> = parts
            .iter()
            .filter_map(|(name, xml)| Some((self.path_of(name)?, xml)))
            .collect();
        let mut packed = ZipWriter::new(Cursor::new(Vec::new()));
        for index in 0..self.archive.len() {
            let file = self.archive.by_index_raw(index)?;
            let name = file.name()?.into_owned();
            match changed.iter().find(|(path, _)| *path == name) {
                Some((path, xml)) => {
                    packed.start_file(path, SimpleFileOptions::default())?;
                    packed.write_all(super::xml::declared_as_utf8(xml).as_bytes())?;
                }
                None => packed.raw_copy_file(file)?,
            }
        }
        Ok(packed.finish()?.into_inner())
    }

    /// Word for the web numbers the parts.
    fn path_of(&self, name: &str) -> Option<String> {
        ["", "2"]
            .into_iter()
            .map(|number| format!("word/{name}{number}.xml"))
            .find(|path| self.archive.index_for_name(path).is_some())
    }

    fn xml(&mut self, path: &str) -> Result<Option<String>, FileFault> {
        let decode = |bytes: Vec<u8>| crate::decode(&bytes, UTF_8).map_err(|_| FileFault::Damaged);
        self.file(path)?.map(decode).transpose()
    }
}
