//! The prose in an answer of the API.

use unshuffle_engine::{Language, text::source::Article};

use crate::{Refusal, formulas};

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
        let answer: serde_json::Value =
            serde_json::from_str(answer).map_err(|_| Refusal::Unreadable)?;
        let page = &answer.get("query").ok_or(Refusal::Unreadable)?["pages"][0];
        if page["pageprops"].get("disambiguation").is_some() {
            return Err(Refusal::Ambiguous);
        }
        let (title, text) = page["title"]
            .as_str()
            .zip(page["extract"].as_str())
            .ok_or(Refusal::Missing)?;
        let sections = Some(sections(text))
            .filter(|sections| !sections.is_empty())
            .ok_or(Refusal::NoProse)?;
        Ok(Self {
            article: Article {
                lang,
                title: title.to_owned(),
            },
            sections,
        })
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
    for line in formulas::inlined(extract).lines().map(str::trim) {
        if line.starts_with("==") && line.ends_with("==") {
            sections.push((Some(line.trim_matches(['=', ' ']).to_owned()), Vec::new()));
        // A line without a full stop is a list's item or a caption.
        } else if unshuffle_engine::text::ends_like_a_sentence(line) || line.contains(". ") {
            sections
                .last_mut()
                .into_iter()
                .for_each(|(_, paragraphs)| paragraphs.push(line.to_owned()));
        }
    }
    sections.retain(|(heading, paragraphs)| {
        !paragraphs.is_empty()
            && !heading
                .as_deref()
                .is_some_and(|heading| LISTS.contains(&heading))
    });
    sections
        .into_iter()
        .map(|(heading, paragraphs)| Section {
            heading,
            text: paragraphs.join("\n\n"),
        })
        .collect()
}
