//! Prints the text that a file gives, and on standard error what that lacks.

use std::{env, error::Error, fs};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("name a file")?;
    let extracted = unshuffle_formats::read(&path, &fs::read(&path)?)?;
    print!("{}", extracted.text);
    for omission in extracted.omissions {
        eprintln!("{omission}");
    }
    Ok(())
}
