//! The prose in an answer of the API.

use unshuffle_text::{Article, Language, Omission};

use crate::{Refusal, Section, blocks, sections};

/// An article, as far as it is prose.
#[derive(Clone, Debug, PartialEq)]
pub struct Extract {
    pub article: Article,
    /// Those with prose, from the lead on.
    pub sections: Vec<Section>,
    /// The section to show first: the lead, or the one that the title redirects to.
    pub wanted: usize,
}

impl Extract {
    /// Takes the JSON that a request of this crate was answered with.
    pub fn read(answer: &str, lang: Language) -> Result<Self, Refusal> {
        let answer: serde_json::Value =
            serde_json::from_str(answer).map_err(|_| Refusal::Unreadable)?;
        let query = answer.get("query").ok_or(Refusal::Unreadable)?;
        let page = &query["pages"][0];
        if page["pageprops"].get("disambiguation").is_some() {
            return Err(Refusal::Ambiguous);
        }
        let title = page["title"].as_str().ok_or(Refusal::Missing)?;
        let html = page["extract"].as_str().ok_or(Refusal::Missing)?;
        let mut extract = Self {
            article: Article {
                lang,
                title: title.to_owned(),
            },
            sections: sections::of(&blocks::of(html)),
            wanted: 0,
        };
        if extract.sections.is_empty() {
            return Err(Refusal::NoProse);
        }
        let mut redirects = query["redirects"].as_array().into_iter().flatten();
        if let Some(fragment) = redirects.find_map(|redirect| redirect["tofragment"].as_str()) {
            extract.turn_to(fragment);
        }
        Ok(extract)
    }

    fn turn_to(&mut self, fragment: &str) {
        match self
            .sections
            .iter()
            .position(|section| section.is_at(fragment))
        {
            Some(index) => self.wanted = index,
            None => {
                let omission = Omission::WiderArticle(fragment.to_owned());
                self.sections[0].omissions.insert(omission);
            }
        }
    }
}
