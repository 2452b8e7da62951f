//! The article of a web page. Readability finds it, as it does for a browser's reader view.

mod blocks;
mod parse;
mod styles;
mod wrappers;

use dom_query::{Document, NodeRef, Selection};
use dom_smoothie::{CandidateSelectMode, Config, Readability};
pub use parse::encoding;
use unshuffle_text::Result;

use crate::prose::{Kind, Prose};

const NEVER_PROSE: &str = "script, style, noscript, template, title, svg, canvas, video, audio, iframe, button, \
    select, textarea, dialog, nav, figcaption, caption, del, s, strike, rt, rp, annotation, annotation-xml, \
    pre:has(code), [role=doc-noteref], [role=doc-endnotes], [role=doc-footnote], .footnote-definition, \
    sup:has(a[href*='#']), a[href*='#']:has(sup), sup[class*=ref], sup[class*=note]";
/// Formulas are often hidden behind a picture of themselves.
const HIDDEN: &str = ":is([hidden], [aria-hidden=true], [style*='display:none' i], [style*='display: none' i], \
    [style*='visibility:hidden' i], [style*='visibility: hidden' i], .sr-only, .visually-hidden, .screen-reader-text)\
    :not(:has(> math))";
/// What Readability lets through when it stands inside the article, or when the article is short.
const FURNITURE: &str = "aside, header, footer, figure:not(:has(blockquote)), [role=banner], [role=contentinfo], \
    [role=navigation], [role=complementary], [class*=caption i], [class*=credit i]:not(a), [class*=byline i], \
    [class*=cookie i], [id*=cookie i], [class*=consent i], [class*=newsletter i], [class*=breadcrumb i], \
    [class*=editsection], .footer, #footer, .comments, #comments, .footnotes, .references, .hatnote, .toc, #toc";

/// The prose of the page's article, as plain text.
pub fn read_article(page: &str) -> Result<String> {
    let page = parse::tree(page)?;
    styles::mark_hidden(&page);
    page.select(NEVER_PROSE).remove();
    remove_unless_it_holds_the_text(&page, HIDDEN);
    let headline = page.select("main h1, article h1").add("h1").first().text();
    remove_unless_it_holds_the_text(&page, FURNITURE);
    page.select("p, li")
        .nodes()
        .iter()
        .filter(|block| is_a_link(block))
        .for_each(NodeRef::remove_from_parent);
    page.select(":has(> math)")
        .remove_attrs(&["style", "class"]);

    let mut article = article_of(page.clone())?;
    if wrappers::unite(&page, &article) {
        article = article_of(page)?;
    }

    let mut prose = Prose::default();
    prose.push(&headline, true);
    prose.end(Kind::Heading);
    blocks::collect(&article, &mut prose);
    prose.drop_labels();
    Ok(prose.finish())
}

/// It is empty where Readability finds none.
fn article_of(page: Document) -> Result<Document> {
    let usual = Config::default();
    let config = Config {
        // Below this length Readability tries again with laxer rules, which lets a short page's menus in.
        char_threshold: usual
            .char_threshold
            .min(page.root().normalized_char_count() / 5),
        candidate_select_mode: CandidateSelectMode::DomSmoothie,
        disable_json_ld: true,
        ..usual
    };
    let article =
        Readability::with_document(page, None, Some(config)).and_then(|mut reader| reader.parse());
    parse::tree(article.as_ref().map_or("", |article| &article.content))
}

/// For HTML that has no site around it.
pub fn read_whole(page: &str) -> Result<String> {
    let page = parse::tree(page)?;
    page.select(NEVER_PROSE).add(HIDDEN).remove();
    let mut prose = Prose::default();
    blocks::collect(&page, &mut prose);
    Ok(prose.finish())
}

/// An entry of a menu, or a `Read more:`. A sentence that is full of links has its full stop outside them.
fn is_a_link(block: &NodeRef) -> bool {
    let links = Selection::from(*block).select("a[href]").text();
    let text = block.text();
    let stops = ['.', '!', '?'];
    let letters = |text: &str| text.matches(char::is_alphanumeric).count();
    3 * letters(&links) > 2 * letters(&text)
        && links.matches(stops).count() == text.matches(stops).count()
}

/// Sites give their wrappers classes such as `has-caption`, and hide the whole page until a script has run.
fn remove_unless_it_holds_the_text(page: &Document, selector: &str) {
    let length = page.root().normalized_char_count();
    let holds_the_text = |node: &NodeRef| {
        node.is("html, body, main, :has(main, h1)")
            || (2 * node.normalized_char_count() > length
                && node.find(&["p"]).len() > 2
                && !node.is("[class*=comment], #comments"))
    };
    for node in page.select(selector).nodes() {
        if holds_the_text(node) {
            node.remove_attrs(&["hidden", "aria-hidden", "style"]);
        } else {
            node.remove_from_parent();
        }
    }
}
