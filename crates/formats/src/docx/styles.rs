//! What a paragraph or a run is, by its own properties and those of its styles.

use std::{collections::HashMap, iter::successors};

use roxmltree::{Document, Node};

use super::xml::{attribute, find, name, value, written};
use crate::prose::Kind;

/// Styles can be based on each other in a circle.
const LONGEST_ANCESTRY: usize = 12;
/// Built-in styles have English names in every language. The German ones are ids, for files that define no styles.
const HEADINGS: [&str; 6] = [
    "heading",
    "title",
    "subtitle",
    "berschrift",
    "titel",
    "untertitel",
];
const APPARATUS: [&str; 10] = [
    "toc",
    "tocheading",
    "contents",
    "caption",
    "imagecaption",
    "tableoffigures",
    "bibliography",
    "footnotetext",
    "verzeichnis",
    "beschriftung",
];

#[derive(Default)]
pub struct Styles<'a>(HashMap<&'a str, Node<'a, 'a>>);

impl<'a> Styles<'a> {
    pub fn of(part: &'a Document) -> Self {
        Self(
            part.root_element()
                .children()
                .filter_map(|style| Some((attribute(style, "styleId")?, style)))
                .collect(),
        )
    }

    /// None for a caption or a line of the contents.
    pub fn kind(&self, paragraph: Node<'a, 'a>) -> Option<Kind> {
        let style = value(paragraph, &["pPr", "pStyle"]);
        let names = self
            .ancestry(style)
            .filter_map(|style| value(style, &["name"]))
            .chain(style);
        let names: Vec<_> = names
            .map(|name| {
                name.to_lowercase()
                    .replace(|c: char| !c.is_alphabetic(), "")
            })
            .collect();
        let is_among = |known: &[&str]| names.iter().any(|name| known.contains(&name.as_str()));
        let property = |path| {
            [paragraph]
                .into_iter()
                .chain(self.ancestry(style))
                .find_map(|holder| value(holder, path))
        };
        if is_among(&APPARATUS) {
            None
        } else if property(&["pPr", "outlineLvl"][..])
            .map_or(is_among(&HEADINGS), |level| level != "9")
        {
            Some(Kind::Heading)
        } else if property(&["pPr", "numPr", "numId"][..]).is_some_and(|list| list != "0") {
            Some(Kind::Item)
        } else {
            Some(Kind::Paragraph)
        }
    }

    /// The run's own property, then its style's, then that of its paragraph's style.
    pub fn run_properties(
        &self,
        run: Node<'a, 'a>,
        paragraph_style: Option<&str>,
        name: &str,
    ) -> impl Iterator<Item = Node<'a, 'a>> {
        let inherited = self
            .ancestry(value(run, &["rPr", "rStyle"]))
            .chain(self.ancestry(paragraph_style));
        [run]
            .into_iter()
            .chain(inherited)
            .filter_map(move |holder| find(holder, &["rPr", name]))
    }

    fn ancestry(&self, id: Option<&str>) -> impl Iterator<Item = Node<'a, 'a>> {
        let style = |id: Option<&str>| self.0.get(id?).copied();
        successors(style(id), move |&child| style(value(child, &["basedOn"])))
            .take(LONGEST_ANCESTRY)
    }
}

/// Whether two paragraphs have the same properties of their own, the font of their marks aside.
pub fn look_alike(one: Node, other: Node) -> bool {
    fn properties<'input>(paragraph: Node<'_, 'input>) -> impl Iterator<Item = &'input str> {
        let all = find(paragraph, &["pPr"])
            .into_iter()
            .flat_map(|it| it.children());
        all.filter(|&it| it.is_element() && name(it) != "rPr")
            .map(written)
    }
    properties(one).eq(properties(other))
}
