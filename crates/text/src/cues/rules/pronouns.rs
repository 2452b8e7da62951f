//! Pronouns that point out of their sentence. A rule names the noun only where the grammar leaves no other.

use super::Tie;

use crate::cues::{
    Kind,
    agreement::Agreement,
    lexicon::Class,
    phrases::{Form, Phrase},
    sentence::{ParsedSentence, Span},
    text::Join,
    word::TaggedWord,
};

/// "Er" after "Der Biber".
pub fn pronoun(join: Join) -> Option<Tie> {
    let sentence = join.sentence;
    if sentence.grammar().pronouns.are_left_to_the_network {
        return None;
    }
    let (position, wanted) = unbound_pronoun(sentence)?;
    Some(Tie {
        kind: Kind::Pronoun,
        from: sentence.span(position..position + 1),
        to: only_candidate(join, wanted),
    })
}

/// The one noun of the right gender and number, in the nearest sentence that has any.
fn only_candidate(join: Join, wanted: Agreement) -> Option<Span> {
    for earlier in join.earlier() {
        let candidates: Vec<_> = earlier
            .nouns()
            .filter(|noun| noun.agreement.fits(wanted))
            .collect();
        let carries_on = unbound_pronoun(earlier).is_some_and(|(_, same)| same.fits(wanted));
        let is_half_of_pair = |noun: &Phrase| earlier.is(noun.words.end, Class::Conjunction);
        // The phrases miss some names, and a sentence without a subject has lost one.
        let has_subject = earlier.subject().is_some();
        match (&candidates[..], carries_on) {
            ([], true) => {}
            ([only], false) if has_subject && !is_half_of_pair(only) && is_certain(only) => {
                return Some(earlier.mention(only));
            }
            _ => return None,
        }
    }
    None
}

/// A German noun may have a gender that its article hides.
/// And a pronoun often reaches past one in a minor role, as in "auf ihrem Rasen", to a subject further up.
fn is_certain(noun: &Phrase) -> bool {
    !noun.is_oblique && noun.agreement != Agreement::SINGULAR && noun.agreement != Agreement::ANY
}

/// The first pronoun that nothing in its own sentence can stand behind, and what it asks of its noun.
pub fn unbound_pronoun(sentence: &ParsedSentence) -> Option<(usize, Agreement)> {
    let before_speech = sentence.words.iter().take_while(|word| word.key != "\"");
    before_speech
        .enumerate()
        .filter(|(_, word)| word.is(Class::Anaphor))
        .find_map(|(position, _)| {
            let wanted = (sentence.grammar().pronouns.demands)(sentence, position)?;
            let is_early = position < sentence.first_clause_end() || is_human(sentence, wanted);
            (is_early && !is_bound(sentence, position, wanted)).then_some((position, wanted))
        })
}

/// Whether the pronoun may stand for something in its own sentence.
fn is_bound(sentence: &ParsedSentence, position: usize, wanted: Agreement) -> bool {
    let subject = sentence.subject();
    let in_first_clause = position < sentence.first_clause_end();
    let is_subject = subject.is_some_and(|subject| subject.words.start == position);
    let is_object = !is_subject
        && !sentence.is(position, Class::Possessive)
        && (sentence.is(position, Class::Oblique) || sentence.words[position].key == "it");
    let binds = |phrase: &Phrase| {
        // Neither "After the storms they left" nor "A friend advised him" speaks of one thing twice.
        let is_other_role =
            (is_subject && phrase.is_oblique) || (is_object && is_same(subject, phrase));
        phrase.words.end <= position
            && phrase.agreement.fits(wanted)
            && !(in_first_clause && is_other_role)
    };
    // In "Despite her fear, Ann stayed" the noun is yet to come.
    let is_ahead = |it: &Phrase| {
        it.words.start > position && it.form != Form::Pronoun && it.agreement.fits(wanted)
    };
    // The phrases miss some objects of verbs, so any word that looks plural may be the noun.
    let looks_plural =
        |word: &TaggedWord| word.is(Class::Plural) || (word.is_open() && word.stem != word.key);
    let after_subject = subject
        .filter(|_| is_object)
        .map_or(0, |subject| subject.words.end);
    let follows_plural = sentence.grammar().pronouns.inflection_marks_plurals
        && wanted == Agreement::PLURAL
        && !is_subject
        && sentence.words[..position]
            .iter()
            .skip(after_subject)
            .any(looks_plural);
    sentence.phrases.iter().any(binds) || subject.is_some_and(is_ahead) || follows_plural
}

/// Whether the pronoun can only stand for a person.
fn is_human(sentence: &ParsedSentence, wanted: Agreement) -> bool {
    sentence.grammar().pronouns.gender_marks_people && Agreement::PERSON.fits(wanted)
}

fn is_same(subject: Option<&Phrase>, phrase: &Phrase) -> bool {
    subject.is_some_and(|subject| subject.words == phrase.words)
}
