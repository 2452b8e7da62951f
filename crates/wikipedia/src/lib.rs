//! What to ask Wikipedia's API, and what its answers mean. The page does the asking.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use unshuffle_engine::{Language, text::source::Article};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The address is of another site, or of a Wikipedia in another language.
    OtherSite,
    Missing,
    Ambiguous,
    NoProse,
    /// The answer is an error, or not the API's.
    Unreadable,
}

/// Takes a title or an address. The language goes only for a title.
pub fn article_named(typed: &str, lang: Language) -> Result<Article, Refusal> {
    let typed = typed.trim();
    let Some((site, path)) = typed.split_once(".wikipedia.org/") else {
        // A bar would ask for several articles.
        return match (typed.contains("://"), typed.is_empty() || typed.contains('|')) {
            (true, _) => Err(Refusal::OtherSite),
            (_, true) => Err(Refusal::Missing),
            _ => Ok(Article { lang, title: typed.to_owned() }),
        };
    };
    let lang =
        site.trim_end_matches(".m").rsplit('/').next().and_then(|code| code.parse().ok()).ok_or(Refusal::OtherSite)?;
    let title = match path.strip_prefix("wiki/") {
        Some(title) => title.split(['#', '?']).next(),
        None => path.split(['?', '&', '#']).find_map(|parameter| parameter.strip_prefix("title=")),
    };
    Ok(Article {
        lang,
        title: percent_decode_str(title.ok_or(Refusal::Missing)?).decode_utf8_lossy().replace('_', " "),
    })
}

pub fn article_request(article: &Article) -> String {
    request(article.lang, &format!("titles={}", utf8_percent_encode(&article.title, NON_ALPHANUMERIC)))
}

pub fn random_request(language: Language) -> String {
    request(language, "generator=random&grnnamespace=0&grnlimit=1")
}

fn request(language: Language, pages: &str) -> String {
    format!(
        "https://{language}.wikipedia.org/w/api.php?action=query&format=json&formatversion=2&origin=*&redirects=1\
         &prop=extracts%7Cpageprops&ppprop=disambiguation&explaintext=1&{pages}"
    )
}

#[derive(Clone, Debug, PartialEq)]
pub struct Extract {
    pub article: Article,
    /// Those with prose, from the lead on.
    pub sections: Vec<Section>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Section {
    /// The lead has none.
    pub heading: Option<String>,
    pub text: String,
}

impl Extract {
    pub fn read(answer: &str, lang: Language) -> Result<Self, Refusal> {
        let answer: serde_json::Value = serde_json::from_str(answer).map_err(|_| Refusal::Unreadable)?;
        let page = &answer.get("query").ok_or(Refusal::Unreadable)?["pages"][0];
        if page["pageprops"].get("disambiguation").is_some() {
            return Err(Refusal::Ambiguous);
        }
        let (title, text) = page["title"].as_str().zip(page["extract"].as_str()).ok_or(Refusal::Missing)?;
        let sections = Some(sections(text)).filter(|sections| !sections.is_empty()).ok_or(Refusal::NoProse)?;
        Ok(Self { article: Article { lang, title: title.to_owned() }, sections })
    }
}

fn sections(extract: &str) -> Vec<Section> {
    const LISTS: [&str; 11] = [
        "See also",
        "References",
        "Notes",
        "Further reading",
        "External links",
        "Bibliography",
        "Siehe auch",
        "Literatur",
        "Weblinks",
        "Einzelnachweise",
        "Anmerkungen",
    ];
    let mut sections = vec![(None, Vec::new())];
    for line in without_formulas(extract).lines().map(str::trim) {
        if line.starts_with("==") && line.ends_with("==") {
            sections.push((Some(line.trim_matches(['=', ' ']).to_owned()), Vec::new()));
        // A line without a full stop is a list's item or a caption.
        } else if unshuffle_engine::text::ends_like_a_sentence(line) || line.contains(". ") {
            sections.last_mut().into_iter().for_each(|(_, paragraphs)| paragraphs.push(line.to_owned()));
        }
    }
    sections.retain(|(heading, paragraphs)| {
        !paragraphs.is_empty() && !heading.as_deref().is_some_and(|heading| LISTS.contains(&heading))
    });
    sections.into_iter().map(|(heading, paragraphs)| Section { heading, text: paragraphs.join("\n\n") }).collect()
}

/// A formula arrives twice: as indented lines of one symbol each, then as `{\displaystyle …}`.
/// The symbols are kept, on the line of their sentence.
fn without_formulas(extract: &str) -> String {
    let mut kept = String::new();
    let mut rest = extract;
    while let Some(start) = rest.find("{\\") {
        let mut depth = 0;
        let closes = |c| {
            depth += i32::from(c == '{') - i32::from(c == '}');
            depth == 0
        };
        kept.push_str(&rest[..start]);
        rest = rest[start..].split_once(closes).map_or("", |(_, after)| after);
    }
    let mut joined = String::new();
    let mut in_formula = false;
    for line in (kept + rest).lines() {
        let indented = line.starts_with("  ");
        match (in_formula, indented) {
            (_, true) => joined.push_str(line.trim()),
            (true, false) if line.is_empty() => continue,
            (true, false) if !line.starts_with("==") => joined.push_str(line),
            _ => joined.extend(["\n", line]),
        }
        in_formula = indented;
    }
    joined
}
