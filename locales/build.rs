//! Lists the catalogues, and turns the English one's keys into items that the compiler can check.

#[allow(dead_code)]
#[path = "src/syntax.rs"]
mod syntax;

use std::{env, error::Error, fmt::Write, fs, path::Path};

use syntax::Entry;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=.");
    let out = env::var("OUT_DIR")?;
    fs::write(Path::new(&out).join("locales.rs"), locales()?)?;
    Ok(fs::write(
        Path::new(&out).join("keys.rs"),
        keys(&fs::read_to_string("en.toml")?)?,
    )?)
}

fn locales() -> Result<String> {
    let mut locales = Vec::new();
    for file in fs::read_dir(".")? {
        let file = file?.file_name().to_string_lossy().into_owned();
        let Some(code) = file.strip_suffix(".toml").filter(|&stem| stem != "Cargo") else {
            continue;
        };
        let catalogue = fs::read_to_string(&file)?;
        let entries = syntax::entries(&catalogue).map_err(|fault| format!("{file}: {fault}"))?;
        let name = entries
            .iter()
            .find(|entry| (entry.section, entry.key) == ("locale", "name"));
        let name = name.ok_or(format!("{file} lacks locale.name"))?.literal;
        locales.push(format!("Locale {{ code: {code:?}, name: {name} }}"));
    }
    locales.sort();
    Ok(format!("&[{}]", locales.join(", ")))
}

fn keys(english: &str) -> Result<String> {
    let entries: Vec<_> = syntax::entries(english)?.into_iter().enumerate().collect();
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

fn item(index: usize, Entry { key, literal, .. }: &Entry) -> String {
    let names = syntax::placeholder_names(literal);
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
