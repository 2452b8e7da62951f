//! A file that the user asked for. It is written whole, or not at all.

use std::{
    ffi::OsString,
    fmt,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, anyhow, ensure};
use same_file::Handle;

use crate::input::leads_to;

const NAMES_OF_STANDARD_OUTPUT: [&str; 3] = ["-", "/dev/stdout", "/dev/fd/1"];

#[derive(Clone)]
pub struct Output(PathBuf);

impl From<OsString> for Output {
    fn from(path: OsString) -> Self {
        Self(path.into())
    }
}

impl fmt::Display for Output {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_standard_output() {
            f.write_str("standard output")
        } else {
            self.0.display().fmt(f)
        }
    }
}

impl Output {
    /// `None` for standard output, which is the shell's to open.
    pub fn path(&self) -> Option<&Path> {
        (!self.is_standard_output()).then_some(&self.0)
    }

    pub fn is_standard_output(&self) -> bool {
        NAMES_OF_STANDARD_OUTPUT.map(Path::new).contains(&&*self.0)
            || leads_to(&self.0, Handle::stdout())
    }

    /// Whether one would take the other's place, even if neither exists yet.
    pub fn clashes_with(&self, other: &Self) -> bool {
        match [self, other].map(|output| output.path().map(resolve)) {
            [None, None] => true,
            [Some(Ok(one)), Some(Ok(other))] => one == other,
            _ => false,
        }
    }

    /// Refuses before the long work what would fail after it.
    pub fn vet(&self) -> Result<()> {
        let Some(path) = self.path() else {
            return Ok(());
        };
        ensure!(!path.is_dir(), "cannot write {self}: it is a folder");
        ensure!(
            folder_of(path).is_dir(),
            "cannot write {self}: its folder does not exist"
        );
        if !is_stream(path) {
            let rehearsal = resolve(path).and_then(|target| draft_of(&target));
            rehearsal.with_context(|| format!("cannot write {self}"))?;
        }
        Ok(())
    }

    pub fn write(&self, bytes: &[u8]) -> Result<()> {
        let written = match self.path() {
            None => pour(io::stdout(), bytes),
            Some(path) if is_stream(path) => fs::write(path, bytes),
            Some(path) => resolve(path).and_then(|target| replace(&target, bytes)),
        };
        // As text, so that a file which a closed pipe cut short is not passed over in silence.
        written.map_err(|error| anyhow!("cannot write {self}: {error}"))
    }
}

fn pour(mut stream: impl Write, bytes: &[u8]) -> io::Result<()> {
    stream.write_all(bytes)?;
    stream.flush()
}

/// A pipe or a device, which must not be replaced.
fn is_stream(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

/// Where a path leads, past any links, even if no file is there yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let folder = fs::canonicalize(folder_of(path))?;
            match fs::read_link(path) {
                Ok(target) => resolve(&folder.join(target)),
                Err(_) => Ok(folder.join(path.file_name().ok_or(error)?)),
            }
        }
        found => found,
    }
}

/// An empty file beside the target, with its permissions. It is deleted when it is dropped.
fn draft_of(target: &Path) -> io::Result<tempfile::NamedTempFile> {
    let draft = tempfile::Builder::new()
        .prefix(".unshuffle-")
        .make_in(folder_of(target), |path| File::create_new(path))?;
    if target.exists() {
        // A rename would replace even a file that is protected from writing.
        let old = File::options().write(true).open(target)?.metadata()?;
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away. Anyone else's edit makes it theirs, as in an editor.
            let _ = fchown(&draft, Some(old.uid()), Some(old.gid()));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    Ok(draft)
}

fn replace(target: &Path, bytes: &[u8]) -> io::Result<()> {
    let draft = draft_of(target)?;
    draft.as_file().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}
