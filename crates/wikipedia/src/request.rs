//! From what someone typed to the address of a request.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use unshuffle_text::Language;

use crate::Refusal;

/// An article that is yet to be fetched.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wanted {
    pub lang: Language,
    key: Key,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Key {
    Title(String),
    Id(u64),
}

/// Takes a title or an address. The language goes only for a title.
pub fn article_named(typed: &str, lang: Language) -> Result<Wanted, Refusal> {
    let typed = typed.trim();
    let (lang, key) = match typed.split_once(".wikipedia.org/") {
        Some((site, path)) => (
            language_of(site).ok_or(Refusal::OtherSite)?,
            key_in(path).ok_or(Refusal::Missing)?,
        ),
        None if typed.contains("://") => return Err(Refusal::OtherSite),
        None => (lang, Key::Title(typed.to_owned())),
    };
    match key {
        // A bar would ask for several articles.
        Key::Title(title) if title.is_empty() || title.contains('|') => Err(Refusal::Missing),
        key => Ok(Wanted { lang, key }),
    }
}

fn language_of(site: &str) -> Option<Language> {
    site.trim_end_matches(".m").rsplit('/').next()?.parse().ok()
}

/// As on Wikipedia, an id goes before a title. A plus is a space in the query, and itself in the path.
fn key_in(address: &str) -> Option<Key> {
    let address = address.split('#').next()?;
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let parameter = |name| {
        query
            .split('&')
            .find_map(|parameter| parameter.strip_prefix(name))
    };
    if let Some(id) = parameter("curid=") {
        return id.parse().ok().map(Key::Id);
    }
    let title = parameter("title=").map(|title| title.replace('+', " "));
    let title = title.as_deref().or(path.strip_prefix("wiki/"))?;
    Some(Key::Title(
        percent_decode_str(title)
            .decode_utf8_lossy()
            .replace('_', " "),
    ))
}

/// The address that answers with this article's extract.
pub fn article_request(article: &Wanted) -> String {
    let page = match &article.key {
        Key::Title(title) => format!("titles={}", utf8_percent_encode(title, NON_ALPHANUMERIC)),
        Key::Id(id) => format!("pageids={id}"),
    };
    request(article.lang, &page)
}

/// The address that answers with random articles.
pub fn random_request(language: Language) -> String {
    request(language, "generator=random&grnnamespace=0&grnlimit=1")
}

/// The extract is asked for as HTML, since in plain text 10²⁴ is `1024`.
fn request(language: Language, pages: &str) -> String {
    format!(
        "https://{language}.wikipedia.org/w/api.php?action=query&format=json&formatversion=2&origin=*&redirects=1\
         &prop=extracts%7Cpageprops&ppprop=disambiguation&{pages}"
    )
}
