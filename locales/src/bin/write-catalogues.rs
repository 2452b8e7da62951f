//! Writes each catalogue into a folder, as two JavaScript modules: one for each of the page's programs.

use std::{env, fs, io, path::PathBuf};

use unshuffle_locales::Catalogue;

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).unwrap_or_default());
    for catalogue in Catalogue::ALL {
        let texts: Vec<_> = catalogue.strings.iter().map(|(_, text)| text).collect();
        let for_play = &texts[..catalogue.for_play];
        for (program, texts) in [("play", for_play), ("full", &texts)] {
            // Each of Rust's escapes in a string means the same in JavaScript.
            let module = format!("export default {texts:?};\n");
            let name = format!("{program}-{}.js", catalogue.code);
            fs::write(folder.join(name), module)?;
        }
    }
    Ok(())
}
