//! The tags and the text of an extract. The API writes it from a parsed page, so it is well formed and escapes
//! little, and an HTML parser would double the size of the page's first load.

use std::iter;

/// A tag, or the text between two tags.
pub enum Token<'a> {
    Open(Tag<'a>),
    Close(&'a str),
    Text(String),
}

/// An element's tag.
pub struct Tag<'a> {
    pub name: &'a str,
    attributes: &'a str,
}

impl Tag<'_> {
    /// The value of this attribute, if the tag has it.
    pub fn attribute(&self, name: &str) -> Option<String> {
        let (_, rest) = self.attributes.split_once(&format!(" {name}=\""))?;
        rest.split('"').next().map(unescaped)
    }

    /// Whether it is written as `<mspace/>`, and so has no end tag.
    pub fn is_empty(&self) -> bool {
        self.attributes.ends_with('/')
    }
}

/// The extract's tags and text, in order.
pub fn tokens(mut html: &str) -> impl Iterator<Item = Token<'_>> {
    iter::from_fn(move || {
        if let Some(comment) = html.strip_prefix("<!--") {
            html = comment.split_once("-->")?.1;
            return Some(Token::Text(String::new()));
        }
        let Some(markup) = html.strip_prefix('<') else {
            let (text, rest) = html.split_at(html.find('<').unwrap_or(html.len()));
            html = rest;
            return (!text.is_empty()).then(|| Token::Text(unescaped(text)));
        };
        let mut is_quoted = false;
        let (tag, rest) = markup.split_once(|c| {
            is_quoted ^= c == '"';
            c == '>' && !is_quoted
        })?;
        html = rest;
        Some(match tag.strip_prefix('/') {
            Some(name) => Token::Close(name),
            None => {
                let (name, attributes) = tag.split_at(tag.find([' ', '/']).unwrap_or(tag.len()));
                Token::Open(Tag { name, attributes })
            }
        })
    })
}

fn unescaped(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let entity = piece
            .split_once(';')
            .and_then(|(name, rest)| Some((character(name)?, rest)));
        let (first, rest) = entity.unwrap_or(('&', piece));
        plain.push(first);
        plain.push_str(rest);
    }
    plain
}

fn character(entity: &str) -> Option<char> {
    match entity {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "apos" => Some('\''),
        "nbsp" => Some(' '),
        _ => {
            let number = entity.strip_prefix('#')?;
            let (digits, radix) = number
                .strip_prefix(['x', 'X'])
                .map_or((number, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)
        }
    }
}
