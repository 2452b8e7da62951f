//! How a catalogue and its strings are written. The build script reads them with this too.

/// A line `key = "text"` under a line `[section]`.
#[derive(Debug)]
pub struct Entry<'a> {
    pub section: &'a str,
    pub key: &'a str,
    /// With its quotes and escapes.
    pub literal: &'a str,
}

/// A catalogue is TOML with one string a line, so that the site's build can cut it with `sed`.
pub fn entries(catalogue: &str) -> Result<Vec<Entry<'_>>, String> {
    let is_name = |name: &str| {
        !name.is_empty()
            && name
                .bytes()
                .all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_'))
    };
    let (mut section, mut entries) = ("", Vec::new());
    for line in catalogue
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        match (
            line.strip_prefix('[')
                .and_then(|rest| rest.strip_suffix(']')),
            line.split_once(" = "),
        ) {
            (Some(name), _) if is_name(name) => section = name,
            (_, Some((key, literal))) if is_name(key) => entries.push(Entry {
                section,
                key,
                literal,
            }),
            _ => {
                return Err(format!(
                    "expected [section] or key = \"text\", and found: {line}"
                ));
            }
        }
    }
    Ok(entries)
}

/// `{name}`, or `{name|singular|plural}`, where `#` in a form stands for the value.
pub struct Placeholder<'a> {
    pub name: &'a str,
    pub forms: Option<(&'a str, &'a str)>,
}

/// Each run of plain text, and the placeholder that follows it.
pub fn pieces(template: &str) -> impl Iterator<Item = (&str, Option<Placeholder<'_>>)> {
    template.split_inclusive('}').map(|piece| {
        match piece
            .strip_suffix('}')
            .and_then(|open| open.split_once('{'))
        {
            Some((text, inside)) => {
                let (name, forms) = inside.split_once('|').unwrap_or((inside, ""));
                (
                    text,
                    Some(Placeholder {
                        name,
                        forms: forms.split_once('|'),
                    }),
                )
            }
            None => (piece, None),
        }
    })
}

pub fn placeholder_names(template: &str) -> std::collections::BTreeSet<&str> {
    pieces(template)
        .filter_map(|(_, placeholder)| Some(placeholder?.name))
        .collect()
}
