//! What a page's own style sheets hide.

use dom_query::{Document, Matcher, NodeRef};

/// Each rule is tried on every element.
const MOST_RULES: usize = 2000;

/// Gives the attribute `hidden` to the elements that a rule always hides and no rule ever shows. So text that a wide
/// screen or a click brings out is still read.
pub fn mark_hidden(page: &Document) {
    let sheet = without_comments(
        &page
            .select("style:not([media]), style[media=all], style[media=screen]")
            .text(),
    );
    let mut hiding = Vec::new();
    let mut showing = Vec::new();
    for rule in display_rules(&sheet).take(MOST_RULES + 1) {
        match rule {
            Display::None(selector) => hiding.push(selector),
            Display::Other(selector) => showing.push(selector),
        }
    }
    if hiding.is_empty() || hiding.len() + showing.len() > MOST_RULES {
        return;
    }
    // A script may add any class, so a rule that shows `.tab.open` is taken to show every `.tab`.
    let is_shown = |node: &NodeRef| {
        let classes = node.attr_or("class", "");
        let id = node.attr_or("id", "");
        let mut names = classes.split_whitespace().chain(id.split_whitespace());
        names.any(|name| {
            showing
                .iter()
                .any(|selector| names_in(selector).any(|shown| shown == name))
        })
    };
    let hiding = hiding.into_iter().flat_map(|list| list.split(','));
    for matcher in hiding
        .filter(|selector| selector.contains(['.', '#']))
        .filter_map(|selector| Matcher::new(selector.trim()).ok())
    {
        for node in page.select_matcher(&matcher).nodes() {
            if !node.is("[hidden], [style*=display]") && !is_shown(node) {
                node.set_attr("hidden", "");
            }
        }
    }
}

/// A rule's selectors, by what it sets `display` to.
enum Display<'a> {
    None(&'a str),
    Other(&'a str),
}

/// Leaves out the rules that hide only under a condition, such as `@media print`.
fn display_rules(sheet: &str) -> impl Iterator<Item = Display<'_>> {
    let mut depth = 0_usize;
    sheet.split('}').filter_map(move |piece| {
        depth = (depth + piece.matches('{').count()).saturating_sub(1);
        let mut parts = piece.rsplit('{');
        let declarations = parts.next()?;
        let selectors = parts.next()?.rsplit(';').next()?;
        let (_, value) = declarations
            .rsplit(';')
            .filter_map(|declaration| declaration.split_once(':'))
            .find(|(property, _)| property.trim() == "display")?;
        if value.trim().starts_with("none") {
            (depth == 0).then_some(Display::None(selectors))
        } else {
            Some(Display::Other(selectors))
        }
    })
}

fn names_in(selectors: &str) -> impl Iterator<Item = &str> {
    selectors.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c))
}

fn without_comments(sheet: &str) -> String {
    sheet
        .split("*/")
        .filter_map(|piece| piece.split("/*").next())
        .collect()
}
