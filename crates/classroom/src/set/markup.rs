//! What the exports write as HTML.

use unshuffle_text::{Article, LICENCE, LICENCE_ADDRESS, Language};

use super::{DealtSet, Exercise, phrases::Phrases};

/// What stands above the cards: the instruction, a given card and the credit.
pub fn task(set: &DealtSet, exercise: &Exercise) -> String {
    let document = exercise.puzzle.document();
    let paragraphs = [
        Some(escaped(&instruction(set, document.language))),
        exercise.opening.as_deref().map(escaped),
        document.source.as_ref().map(credit),
    ];
    paragraphs
        .iter()
        .flatten()
        .map(|html| format!("<p>{html}</p>"))
        .collect()
}

/// A question needs a text.
fn instruction(set: &DealtSet, language: Language) -> String {
    match set.instruction.trim() {
        "" => Phrases::of(language).instruction,
        instruction => instruction.to_owned(),
    }
}

fn credit(article: &Article) -> String {
    let title = format!(
        "<a href=\"{}\">{}</a>",
        article.address(),
        escaped(&article.title)
    );
    let licence = format!("<a href=\"{LICENCE_ADDRESS}\">{LICENCE}</a>");
    // The title goes in last, since it may hold a placeholder's letters.
    let credit = Phrases::of(article.lang).credit;
    credit
        .replace("{licence}", &licence)
        .replace("{title}", &title)
}

/// As text for HTML and XML, without the characters that XML forbids.
pub fn escaped(text: &str) -> String {
    let outside_xml =
        |c: char| (c.is_control() && !"\n\t".contains(c)) || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(outside_xml, "")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
