//! Builds the samples into the crate, so that the first puzzle needs no further download.

use std::{env, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let samples = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("samples");
    println!("cargo::rerun-if-changed={}", samples.display());
    let mut entries = String::new();
    for (folder, language) in [("en", "English"), ("de", "German")] {
        let mut paths = fs::read_dir(samples.join(folder))?
            .map(|entry| Ok(entry?.path()))
            .collect::<std::io::Result<Vec<_>>>()?;
        paths.sort();
        for path in paths
            .iter()
            .filter(|path| path.extension().is_some_and(|extension| extension == "txt"))
        {
            writeln!(entries, "(Language::{language}, include_str!({path:?})),")?;
        }
    }
    Ok(fs::write(
        Path::new(&env::var("OUT_DIR")?).join("samples.rs"),
        format!("&[{entries}]"),
    )?)
}
