//! Reads the catalogues, and turns the English one's keys into items that the compiler can check.

#[allow(dead_code)]
#[path = "src/syntax.rs"]
mod syntax;

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A first visit downloads only the strings above this line.
const BEYOND_PLAY: &str = "\n# Beyond Play";

struct Entry {
    section: String,
    key: String,
    text: String,
}

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=.");
    let mut locales = String::new();
    let mut catalogues = String::new();
    for code in codes()? {
        let (locale, catalogue) = items(&code).map_err(|fault| format!("{code}.toml: {fault}"))?;
        writeln!(locales, "{locale},")?;
        writeln!(catalogues, "{catalogue},")?;
    }
    let english = entries(&fs::read_to_string("en.toml")?)?;

    let out = PathBuf::from(env::var("OUT_DIR")?);
    fs::write(out.join("locales.rs"), format!("&[{locales}]"))?;
    fs::write(out.join("catalogues.rs"), format!("&[{catalogues}]"))?;
    fs::write(out.join("keys.rs"), keys(&english)?)?;
    Ok(())
}

fn codes() -> Result<Vec<String>> {
    let mut codes = Vec::new();
    for file in fs::read_dir(".")? {
        let file = file?.file_name().to_string_lossy().into_owned();
        let code = file.strip_suffix(".toml").filter(|&stem| stem != "Cargo");
        codes.extend(code.map(str::to_owned));
    }
    codes.sort();
    Ok(codes)
}

/// In the order of the file.
fn entries(source: &str) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for (section, strings) in source.parse::<toml::Table>()? {
        for (key, text) in strings.try_into::<toml::Table>()? {
            entries.push(Entry {
                section: section.clone(),
                key,
                text: text.try_into()?,
            });
        }
    }
    Ok(entries)
}

/// A `Locale` and a `Catalogue`, in Rust.
fn items(code: &str) -> Result<(String, String)> {
    let source = fs::read_to_string(format!("{code}.toml"))?;
    let all = entries(&source)?;
    let (for_play, _) = source
        .split_once(BEYOND_PLAY)
        .ok_or("it lacks the line “# Beyond Play”")?;
    let for_play = entries(for_play)?.len();
    let strings: Vec<_> = all
        .iter()
        .map(|entry| (format!("{}.{}", entry.section, entry.key), &entry.text))
        .collect();
    let (_, name) = strings
        .iter()
        .find(|(key, _)| key == "locale.name")
        .ok_or("it lacks locale.name")?;
    Ok((
        format!("Locale {{ code: {code:?}, name: {name:?} }}"),
        format!("Catalogue {{ code: {code:?}, strings: &{strings:?}, for_play: {for_play} }}"),
    ))
}

fn keys(english: &[Entry]) -> Result<String> {
    let entries: Vec<_> = english.iter().enumerate().collect();
    let mut code = String::new();
    for section in entries.chunk_by(|(_, a), (_, b)| a.section == b.section) {
        let items: String = section
            .iter()
            .map(|(index, entry)| item(*index, entry))
            .collect();
        writeln!(code, "pub mod {} {{\n{items}}}", section[0].1.section)?;
    }
    Ok(code)
}

fn item(index: usize, Entry { key, text, .. }: &Entry) -> String {
    let names = syntax::placeholder_names(text);
    if names.is_empty() {
        return format!("pub fn {key}() -> &'static str {{ crate::plain({index}) }}\n");
    }
    let fields: String = names
        .iter()
        .map(|name| format!("pub {name}: &'a dyn std::fmt::Display, "))
        .collect();
    let values: String = names
        .iter()
        .map(|name| format!("({name:?}, self.{name}), "))
        .collect();
    format!(
        "pub struct {key}<'a> {{ {fields} }}\n\
         impl {key}<'_> {{ pub fn text(self) -> String {{ crate::fill({index}, &[{values}]) }} }}\n"
    )
}
