//! A set as Moodle XML, with one question of the `ordering` type for each exercise.

use rustc_hash::FxHashSet;

use super::{
    DealtSet, Exercise, Grading,
    markup::{escaped, task},
};
use crate::{Error, Result};

/// Moodle takes one right order, so further accepted ones are left out. Whatever its form, a text is put in order.
pub fn export(set: &DealtSet) -> Result<String> {
    let questions = set
        .exercises
        .iter()
        .zip(1..)
        .map(|(exercise, number)| question(set, exercise, number));
    Ok(format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n{}</quiz>\n",
        questions.collect::<Result<String>>()?
    ))
}

fn question(set: &DealtSet, exercise: &Exercise, number: usize) -> Result<String> {
    let cards = exercise.puzzle.fragments();
    if cards.iter().collect::<FxHashSet<_>>().len() < cards.len() {
        return Err(Error::RepeatedCards(number));
    }
    let name = escaped(format!("{number}. {}", exercise.title().unwrap_or(&set.title)).trim());
    let text = escaped(&task(set, exercise));
    let grading = match set.grading {
        Grading::Place => "ABSOLUTE_POSITION",
        Grading::Neighbours => "RELATIVE_NEXT_EXCLUDE_LAST",
        Grading::LongestRun => "LONGEST_CONTIGUOUS_SUBSET",
        Grading::AllOrNothing => "ALL_OR_NOTHING",
    };
    // Moodle shows these as HTML, so they are escaped once for that and once for XML.
    let answer = |(card, place): (&String, usize)| {
        format!(
            "    <answer fraction=\"{place}\" format=\"html\"><text>{}</text></answer>\n",
            escaped(&escaped(card))
        )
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
