//! A lesson as Moodle XML, with one question of the `ordering` type for each exercise.

use rustc_hash::FxHashSet;

use super::{Exercise, Grading, Lesson};
use crate::{Error, Result};
use unshuffle_engine::{
    Language,
    text::source::{Article, LICENCE, LICENCE_ADDRESS},
};

/// Moodle takes one right order, so further accepted ones are left out.
pub fn export(lesson: &Lesson) -> Result<String> {
    let questions = lesson.exercises.iter().zip(1..).map(|(exercise, number)| question(lesson, exercise, number));
    Ok(format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n{}</quiz>\n",
        questions.collect::<Result<String>>()?
    ))
}

fn question(lesson: &Lesson, exercise: &Exercise, number: usize) -> Result<String> {
    let (document, cards) = (exercise.puzzle.document(), exercise.puzzle.fragments());
    if cards.iter().collect::<FxHashSet<_>>().len() < cards.len() {
        return Err(Error::RepeatedCards(number));
    }
    let name = escaped(format!("{number}. {}", document.title.as_ref().unwrap_or(&lesson.title)).trim());
    let paragraphs = [
        Some(escaped(instruction(lesson, document.language))),
        exercise.opening.as_deref().map(escaped),
        document.source.as_ref().map(credit),
    ];
    let text = escaped(&paragraphs.iter().flatten().map(|html| format!("<p>{html}</p>")).collect::<String>());
    let grading = match lesson.grading {
        Grading::Place => "ABSOLUTE_POSITION",
        Grading::Neighbours => "RELATIVE_NEXT_EXCLUDE_LAST",
        Grading::LongestRun => "LONGEST_CONTIGUOUS_SUBSET",
        Grading::AllOrNothing => "ALL_OR_NOTHING",
    };
    // Moodle shows these as HTML, so they are escaped once for that and once for XML.
    let answer = |(card, place): (&String, usize)| {
        format!("    <answer fraction=\"{place}\" format=\"html\"><text>{}</text></answer>\n", escaped(&escaped(card)))
    };
    let answers: String = cards.iter().zip(1..).map(answer).collect();
    // The import fails on a question that has neither a hint nor `shownumcorrect`.
    Ok(format!(
        "  <question type=\"ordering\">
    <name><text>{name}</text></name>
    <questiontext format=\"html\"><text>{text}</text></questiontext>
    <layouttype>VERTICAL</layouttype>
    <selecttype>ALL</selecttype>
    <selectcount>0</selectcount>
    <gradingtype>{grading}</gradingtype>
    <shownumcorrect>1</shownumcorrect>
{answers}  </question>\n"
    ))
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
    let title = format!("<a href=\"{}\">{}</a>", article.address(), escaped(&article.title));
    let licence = format!("<a href=\"{LICENCE_ADDRESS}\">{LICENCE}</a>");
    match article.lang {
        Language::English => format!("From the Wikipedia article {title}, cut into pieces. {licence}."),
        Language::German => format!("Aus dem Wikipedia-Artikel {title}, in Stücke geschnitten. {licence}."),
    }
}

fn escaped(text: &str) -> String {
    let outside_xml = |c: char| (c.is_control() && !"\n\t".contains(c)) || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(outside_xml, "").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
