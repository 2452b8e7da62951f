//! How a string's placeholders are written. The build script reads them with this too.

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

/// Each name once.
pub fn placeholder_names(template: &str) -> std::collections::BTreeSet<&str> {
    pieces(template)
        .filter_map(|(_, placeholder)| Some(placeholder?.name))
        .collect()
}
