//! Words that lean on the sentence before without repeating a noun of it.

use std::ops::Range;

use super::Tie;
use super::mentions::{demonstratives, last_mention};

use crate::cues::{
    Kind,
    lexicon::Class,
    phrases::{Form, Phrase},
    sentence::ParsedSentence,
    text::Join,
    word::TaggedWord,
};

/// "This process", or a bare "This".
pub fn pointer(join: Join) -> Option<Tie> {
    let sentence = join.sentence;
    let previous = join.previous;
    let is_renamed = |phrase: &&Phrase| {
        let head = sentence.head(phrase);
        let is_named_further_back = join
            .earlier()
            .skip(1)
            .any(|earlier| last_mention(earlier, head).is_some());
        phrase.words.start < sentence.first_statement_end() && !is_named_further_back
    };
    let words = match demonstratives(sentence).find(is_renamed) {
        Some(phrase) => phrase.words.clone(),
        None => bare_pointer(sentence).map(|position| position..position + 1)?,
    };
    // The network has had its say on these.
    if sentence.is(words.start, Class::Pointer) {
        return None;
    }
    Some(Tie::new(
        Kind::Reference,
        sentence.span(words),
        previous.whole(),
    ))
}

/// "the theory", "one reason" or "a similar effect", with nothing in its own sentence to complete it.
pub fn label(join: Join) -> Option<Tie> {
    let sentence = join.sentence;
    let previous = join.previous;
    let is_label = |phrase: &&Phrase| {
        let head = sentence.head(phrase);
        let words = &sentence.words[phrase.words.clone()];
        let is_incomplete = match phrase.form {
            Form::Definite => head.is_any(&[Class::Relational, Class::Label]),
            Form::Determined => head.is(Class::Relational),
            _ => false,
        };
        let names_rest = phrase.words.start == 0 && sentence.is(0, Class::Rest);
        let compares = (names_rest || words.iter().any(|word| word.is(Class::Comparing)))
            && !head.is(Class::Duration);
        let compares_back = compares
            && phrase.words.start < sentence.first_clause_end()
            && !sentence.is(0, Class::Pair);
        compares_back
            || (is_incomplete
                && words.len() <= 3
                && is_new(join, phrase)
                && !is_selected(sentence, phrase))
    };
    let is_break =
        |word: &TaggedWord| word.is(Class::Conjunction) || word.key == ";" || word.key == ":";
    let end = (sentence.first_clause_end()..sentence.words.len())
        .find(|&position| is_break(&sentence.words[position]))
        .unwrap_or(sentence.words.len());
    let mut labels = sentence.nouns().filter(is_label);
    let phrase = labels.find(|phrase| {
        phrase.words.start < end && !has_complement(sentence, phrase.words.clone())
    })?;
    Some(Tie::new(
        Kind::Reference,
        sentence.span(phrase.words.clone()),
        previous.whole(),
    ))
}

/// "The raids" is new and yet has "the", so the sentence before must have implied it.
pub fn implied(join: Join) -> Option<Tie> {
    let sentence = join.sentence;
    let previous = join.previous;
    let event_endings = sentence.grammar().words.event_endings;
    let subject = sentence.subject();
    let is_implied = |phrase: &&Phrase| {
        let head = sentence.head(phrase);
        // Elsewhere in a sentence, "the" is mostly explained by the words before it.
        let leans_back = subject.is_some_and(|subject| subject.words == phrase.words)
            || (phrase.words.start == 2
                && sentence.is(0, Class::Determiner)
                && sentence.is(1, Class::Of))
            || (head.ends_with(event_endings) && !phrase.is_oblique);
        // In German, "das Deutsche Reich" is found only as far as its first capital.
        let is_name = !phrase.name.is_empty()
            || sentence
                .words
                .get(phrase.words.end)
                .is_some_and(|next| next.is_capital);
        let is_known_anyway = is_name
            || head.is_any(&[Class::Unique, Class::Vague, Class::Duration])
            || is_selected(sentence, phrase);
        leans_back
            && !is_known_anyway
            && is_new(join, phrase)
            && !has_complement(sentence, phrase.words.clone())
    };
    let phrase = sentence
        .nouns()
        .filter(|phrase| phrase.form == Form::Definite)
        .find(is_implied)?;
    Some(Tie::new(
        Kind::Definite,
        sentence.span(phrase.words.clone()),
        previous.whole(),
    ))
}

/// The position of a "This" or "dabei" that stands for something outside its sentence.
pub fn bare_pointer(sentence: &ParsedSentence) -> Option<usize> {
    let start =
        usize::from(sentence.is(0, Class::Conjunction) || sentence.is(0, Class::Preposition));
    let stands_alone = |position| {
        let is_inside = |noun: &Phrase| noun.words.contains(&position);
        !sentence.nouns().any(is_inside)
            && sentence
                .expression(position)
                .is_some_and(|(_, it)| it.has(Class::Reference))
    };
    let verb_follows = sentence.words.get(start + 1).is_some_and(|next| {
        let may_be_verb = if sentence.is(start, Class::Definite) {
            next.is_open() && next.ends_with(&["t", "te", "ten"])
        } else {
            next.is_open() || next.is_any(&[Class::BeforeVerb, Class::Locative]) || next.key == ","
        };
        !next.is_capital && (next.is(Class::Auxiliary) || may_be_verb)
    });
    if verb_follows && stands_alone(start) {
        return Some(start);
    }
    // "Er sorgt dafür, dass …" points ahead.
    let points_ahead = sentence.grammar().clauses.has_correlates
        && sentence
            .words
            .iter()
            .any(|word| word.key == ":" || word.is(Class::Announced));
    let floats = |&position: &usize| {
        let is_article = sentence
            .words
            .get(position + 1)
            .is_some_and(|next| next.is_open() || next.is_number())
            && sentence.is(position, Class::Determiner);
        sentence.is(position, Class::Floating) && stands_alone(position) && !is_article
    };
    if points_ahead {
        return None;
    }
    (1..sentence.first_clause_end()).find(floats)
}

/// "the theory that", "the idea of", "der Grund des".
fn has_complement(sentence: &ParsedSentence, phrase: Range<usize>) -> bool {
    let grammar = sentence.grammar();
    let is_genitive = grammar.phrases.has_genitive_attributes
        && sentence
            .phrase_at(phrase.end)
            .is_some_and(|next| next.is_oblique && next.form != Form::Pronoun);
    let is_subject = sentence
        .subject()
        .is_some_and(|subject| subject.words == phrase);
    // Before the verb, a preposition can only belong to the noun.
    let is_before_verb = is_subject && (phrase.start == 0 || grammar.clauses.subject_precedes_verb);
    let is_relative =
        sentence.phrase_at(phrase.end).is_some() && grammar.phrases.drops_relative_pronouns;
    is_genitive
        || is_relative
        || sentence.is(phrase.end, Class::Complement)
        || (is_before_verb && sentence.is(phrase.end, Class::Preposition))
}

fn is_new(Join { text, sentence, .. }: Join, phrase: &Phrase) -> bool {
    let head = sentence.head(phrase);
    let is_new_here = sentence.words[..phrase.words.start]
        .iter()
        .all(|word| word.stem != head.stem);
    is_new_here && text.fragments_with(head).first() == Some(&sentence.fragment)
}

/// "the best method" says by itself which one is meant.
fn is_selected(sentence: &ParsedSentence, phrase: &Phrase) -> bool {
    let modifiers = &sentence.words[phrase.words.start..phrase.words.end - 1];
    modifiers.iter().any(|word| {
        word.is(Class::Selecting)
            || word.key == "'s"
            || word.ends_with(sentence.grammar().words.superlative_endings)
    })
}
