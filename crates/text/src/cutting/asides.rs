//! Recognises what an exam question says around its fragments.

use crate::{
    language::profile::{ExamWords, Profile},
    words,
};

fn in_any_language(test: impl Fn(&ExamWords) -> bool) -> bool {
    Profile::any(|profile| test(&profile.exams))
}

pub(crate) fn is_aside(line: &str) -> bool {
    is_direction(line) || is_key(line) || is_caption(line) || is_refusal(line)
}

/// `Arrange the following sentences.`, `The proper sequence should be:`
pub(crate) fn is_direction(text: &str) -> bool {
    text.split(['.', ':', ')', '\n']).any(|clause| {
        let mut words =
            words(clause).skip_while(|word| matches!(&**word, "the" | "die" | "please"));
        words
            .next()
            .is_some_and(|word| in_any_language(|exam| exam.requests.contains(&word)))
            && words.any(|word| in_any_language(|exam| exam.subjects.contains(&word)))
    })
}

/// Whether it names what an exam asks about, as directions and captions do.
pub(crate) fn speaks_of_the_task(text: &str) -> bool {
    words(text).any(|word| in_any_language(|exam| exam.parts.contains(&word)))
}

/// `Where would the sentence best fit?`
pub(crate) fn asks_to_insert(text: &str) -> bool {
    speaks_of_the_task(text)
        && words(text).any(|word| in_any_language(|exam| exam.insertions.contains(&word)))
}

/// `Find the odd sentence out.`
pub(crate) fn asks_for_the_odd_one(text: &str) -> bool {
    let text = text.to_lowercase();
    in_any_language(|exam| exam.odd_ones.iter().any(|phrase| text.contains(phrase)))
}

/// `Question`
pub(crate) fn names_a_question(word: &str) -> bool {
    in_any_language(|exam| exam.questions.contains(&word.to_lowercase()))
}

/// The `Sentence` of `Sentence 1:`, or the `Option` of `Option 2:`
pub(crate) fn names_a_card(word: &str) -> bool {
    in_any_language(|exam| exam.cards.contains(&word.to_lowercase()))
}

/// Takes a word in lower case.
pub(crate) fn names_a_key(word: &str) -> bool {
    let singular = word
        .strip_suffix('s')
        .or(word.strip_suffix("en"))
        .unwrap_or(word);
    in_any_language(|exam| exam.keys.contains(word) || exam.keys.contains(singular))
}

/// The line without the `None of these` that ends it, and whether there was one.
pub(crate) fn without_refusal(line: &str) -> (&str, bool) {
    const LONGEST: usize = 30;
    let starts = line
        .char_indices()
        .map(|(at, _)| at)
        .filter(|at| line.len() - at <= LONGEST);
    match starts.rev().find(|&at| is_refusal(&line[at..])) {
        Some(at) => (&line[..at], true),
        None => (line, false),
    }
}

/// `Answer: (b)`, `Ans. BADC`, `Correct answer is (b)`
pub(crate) fn is_key(line: &str) -> bool {
    let head = line
        .split([':', '.', '(', '-', '–', '='])
        .next()
        .unwrap_or_default();
    let mut words =
        words(head).filter(|word| !matches!(&**word, "the" | "correct" | "richtige" | "is"));
    words
        .next()
        .is_some_and(|word| in_any_language(|exam| exam.keys.contains(&word)))
        && words.all(|word| word.len() < 2)
}

/// `Options:`, `Option 2`
pub(crate) fn is_caption(line: &str) -> bool {
    let mut words = words(line);
    words
        .next()
        .is_some_and(|word| in_any_language(|exam| exam.captions.contains(&word)))
        && words.all(|word| word.len() < 2)
}

/// `(d) None of these`
pub(crate) fn is_refusal(line: &str) -> bool {
    let line = line.trim().trim_end_matches('.').to_lowercase();
    // All that may come before it is a label.
    let is_all_of = |refusal| {
        line.strip_suffix(refusal)
            .is_some_and(|before| before.len() <= "(iv) ".len())
    };
    in_any_language(|exam| exam.refusals.iter().copied().any(is_all_of))
}
