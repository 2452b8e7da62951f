//! Prints the text that a file gives.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("name a file")?;
    print!(
        "{}",
        unshuffle_formats::read(&path, &fs::read(&path)?)?.text
    );
    Ok(())
}
