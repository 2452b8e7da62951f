//! NumPy's compressed archive of arrays.

use std::io::{Cursor, Write};

use anyhow::Result;
use zip::{ZipWriter, write::SimpleFileOptions};

/// NumPy's names for the types of an array's entries.
pub const U8: &str = "|u1";
pub const I8: &str = "|i1";
pub const U16: &str = "<u2";
pub const F32: &str = "<f4";

/// An archive that is being written.
pub struct Npz(ZipWriter<Cursor<Vec<u8>>>);

impl Npz {
    pub fn new() -> Self {
        Self(ZipWriter::new(Cursor::default()))
    }

    /// Takes the entries' bytes, row after row. The header is that of version 1.0 of the NPY format.
    pub fn add(&mut self, name: &str, kind: &str, shape: &[usize], bytes: &[u8]) -> Result<()> {
        const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
        // With the magic, its own length and a line break, it fills 128 bytes.
        const WIDTH: usize = 117;
        let shape: String = shape.iter().map(|length| format!("{length},")).collect();
        let header = format!("{{'descr': '{kind}', 'fortran_order': False, 'shape': ({shape})}}");
        self.0
            .start_file(format!("{name}.npy"), SimpleFileOptions::default())?;
        self.0.write_all(MAGIC)?;
        self.0.write_all(&(WIDTH as u16 + 1).to_le_bytes())?;
        writeln!(self.0, "{header:WIDTH$}")?;
        Ok(self.0.write_all(bytes)?)
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.0.finish()?.into_inner())
    }
}
