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
