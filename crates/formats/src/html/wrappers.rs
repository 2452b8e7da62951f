//! Sites cut an article into wrappers around its pictures and advertisements. Readability takes the fullest wrapper,
//! and others only if they are nearly as full.

use std::collections::{HashMap, HashSet};

use dom_query::{Document, NodeId, NodeRef};
use unshuffle_text::ends_like_a_sentence;

/// In the class or the id of a wrapper, these say that it is beside the article.
const ASIDES: [&str; 22] = [
    "ad",
    "ads",
    "advert",
    "author",
    "bio",
    "comment",
    "contact",
    "cta",
    "disclaimer",
    "footer",
    "meta",
    "modal",
    "paywall",
    "promo",
    "recommend",
    "related",
    "share",
    "sidebar",
    "signup",
    "social",
    "subscri",
    "teaser",
];

/// If the article lacks paragraphs of the page that belong to it, takes away the wrappers between them all.
/// Says whether it did.
pub fn unite(page: &Document, article: &Document) -> bool {
    let found: HashSet<_> = article.select("p").nodes().iter().map(opening).collect();
    let paragraphs = page.select("p");
    let (kept, lost): (Vec<&NodeRef>, Vec<_>) = paragraphs
        .nodes()
        .iter()
        .filter(|paragraph| ends_like_a_sentence(paragraph.text().trim()))
        .partition(|paragraph| found.contains(&opening(paragraph)));
    let Some(longest) = kept
        .iter()
        .max_by_key(|paragraph| paragraph.normalized_char_count())
    else {
        return false;
    };
    let core = Core::around(longest);
    let (kin, strangers): (Vec<_>, Vec<_>) = lost
        .into_iter()
        .filter_map(|paragraph| core.way_to(paragraph))
        .filter(|way| way.height > 0)
        .partition(|way| core.is_kin(way));
    let Some(height) = kin.iter().map(|way| way.height).max() else {
        return false;
    };
    // Readability will now take all that stands between the article's ends.
    for way in strangers {
        way.paragraph.remove_from_parent();
    }
    let kept = kept.iter().filter_map(|paragraph| core.way_to(paragraph));
    let ways: Vec<_> = kept.filter(|way| way.height <= height).chain(kin).collect();
    let wrappers = ways
        .iter()
        .flat_map(|way| &way.wrappers)
        .chain(&core.ancestors[..height]);
    for wrapper in wrappers {
        if is_wrapper(wrapper) {
            unwrap(wrapper);
        }
    }
    true
}

/// What tells a paragraph again once Readability has tidied it.
fn opening(paragraph: &NodeRef) -> String {
    const LETTERS: usize = 40;
    paragraph
        .text()
        .matches(char::is_alphanumeric)
        .take(LETTERS)
        .collect()
}

/// The elements around a paragraph that is surely the article's, from the inside out.
struct Core<'a> {
    ancestors: Vec<NodeRef<'a>>,
    heights: HashMap<NodeId, usize>,
    /// The height of the element that the page itself calls the article.
    article: Option<usize>,
}

/// From a paragraph up to the first element that also holds the core.
struct Way<'a> {
    paragraph: NodeRef<'a>,
    wrappers: Vec<NodeRef<'a>>,
    height: usize,
}

impl<'a> Core<'a> {
    fn around(paragraph: &NodeRef<'a>) -> Self {
        let ancestors = paragraph.ancestors(None);
        Self {
            heights: ancestors.iter().map(|node| node.id).zip(0..).collect(),
            article: ancestors
                .iter()
                .position(|node| node.is("article, [itemprop=articleBody]")),
            ancestors,
        }
    }

    fn way_to(&self, paragraph: &NodeRef<'a>) -> Option<Way<'a>> {
        let mut wrappers = paragraph.ancestors(None);
        let (count, &height) = (0..)
            .zip(&wrappers)
            .find_map(|(count, node)| Some((count, self.heights.get(&node.id)?)))?;
        wrappers.truncate(count);
        Some(Way {
            paragraph: *paragraph,
            wrappers,
            height,
        })
    }

    /// A paragraph belongs to the article if it is in the same `<article>`, or is wrapped just as the core is.
    fn is_kin(&self, way: &Way) -> bool {
        let own = &self.ancestors[..way.height];
        let is_wrapped_alike = own.iter().any(|node| first_class(node).is_some())
            && own
                .iter()
                .map(first_class)
                .eq(way.wrappers.iter().map(first_class));
        let is_within = self.article.is_some_and(|article| way.height <= article);
        let is_plain = way
            .wrappers
            .iter()
            .all(|node| is_wrapper(node) && !is_aside(node));
        is_plain && !is_aside(&way.paragraph) && (is_within || is_wrapped_alike)
    }
}

/// The later classes tend to tell one wrapper from the next.
fn first_class(node: &NodeRef) -> Option<String> {
    node.class()?.split_whitespace().next().map(str::to_owned)
}

fn is_wrapper(node: &NodeRef) -> bool {
    node.has_name("div") || node.has_name("section")
}

fn is_aside(node: &NodeRef) -> bool {
    let names = format!("{} {}", node.attr_or("class", ""), node.attr_or("id", "")).to_lowercase();
    let is_named = |word: &str| {
        ASIDES
            .iter()
            .any(|&aside| word == aside || (aside.len() > 4 && word.contains(aside)))
    };
    names.split(|c: char| !c.is_alphabetic()).any(is_named)
}

/// Rules keep its loose text apart from that of its neighbours. One that is unwrapped already has no parent.
fn unwrap(wrapper: &NodeRef) {
    if wrapper.parent().is_some() {
        wrapper.insert_before(&wrapper.tree.new_element("hr"));
        for child in wrapper.children() {
            wrapper.insert_before(&child);
        }
        wrapper.replace_with(&wrapper.tree.new_element("hr"));
    }
}
