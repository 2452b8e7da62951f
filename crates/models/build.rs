//! Builds every model file into the crate. `files` links to the folder that the site serves.

use std::{env, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("files");
    println!("cargo::rerun-if-changed={}", folder.display());
    let mut entries = String::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        writeln!(
            entries,
            "({:?}, include_bytes!({:?})),",
            entry.file_name(),
            entry.path()
        )?;
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("models.rs"),
        format!("&[{entries}]"),
    )?)
}
