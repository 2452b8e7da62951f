//! What the exports write as HTML.

use unshuffle_engine::{
    Language,
    text::source::{Article, LICENCE, LICENCE_ADDRESS},
};

use super::{Exercise, Lesson};

/// What stands above the cards: the instruction, a given card and the credit.
pub fn task(lesson: &Lesson, exercise: &Exercise) -> String {
    let document = exercise.puzzle.document();
    let paragraphs = [
        Some(escaped(instruction(lesson, document.language))),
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
fn instruction(lesson: &Lesson, language: Language) -> &str {
    match (lesson.instruction.trim(), language) {
        ("", Language::English) => "Put the sentences in order.",
        ("", Language::German) => "Bringe die Sätze in die richtige Reihenfolge.",
        (instruction, _) => instruction,
    }
}

fn credit(article: &Article) -> String {
    let title = format!(
        "<a href=\"{}\">{}</a>",
        article.address(),
        escaped(&article.title)
    );
    let licence = format!("<a href=\"{LICENCE_ADDRESS}\">{LICENCE}</a>");
    match article.lang {
        Language::English => {
            format!("From the Wikipedia article {title}, cut into pieces. {licence}.")
        }
        Language::German => {
            format!("Aus dem Wikipedia-Artikel {title}, in Stücke geschnitten. {licence}.")
        }
    }
}

pub fn escaped(text: &str) -> String {
    let outside_xml =
        |c: char| (c.is_control() && !"\n\t".contains(c)) || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(outside_xml, "")
        .replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}
