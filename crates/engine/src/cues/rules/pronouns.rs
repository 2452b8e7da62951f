//! A pronoun and its noun. Writers keep to their subject, so that is the first choice.

use super::Link;
use crate::Language;
use crate::cues::Kind;
use crate::cues::agreement::Agreement;
use crate::cues::lexicon::Class;
use crate::cues::phrases::{Form, Phrase};
use crate::cues::sentence::{Sentence, Span};
use crate::cues::text::Join;

pub fn pronoun(join @ Join { sentence, .. }: Join) -> Option<Link> {
    let (position, wanted) = unbound_pronoun(sentence)?;
    let noun = antecedent(join, wanted)?;
    Some(Link::new(Kind::Pronoun, sentence.span(position..position + 1), noun))
}

/// The first pronoun that nothing in its own sentence can stand behind, and what it asks of its noun.
pub fn unbound_pronoun(sentence: &Sentence) -> Option<(usize, Agreement)> {
    let before_speech = sentence.words.iter().take_while(|word| word.key != "\"");
    before_speech.enumerate().filter(|(_, word)| word.is(Class::Anaphor)).find_map(|(position, _)| {
        let wanted = demands(sentence, position)?;
        let is_subject = sentence.subject().is_some_and(|subject| subject.words.start == position);
        let is_object = sentence.is(position, Class::Oblique)
            && !sentence.is(position, Class::Possessive)
            && position < sentence.first_clause_end();
        let binds = |phrase: &Phrase| {
            // "After the storms they left": a subject does not stand for what its own clause puts before it.
            let is_excluded = is_subject && phrase.is_oblique && position < sentence.first_clause_end();
            // "A friend advised him": an object is not its own subject.
            let is_its_subject = is_object && sentence.subject().is_some_and(|subject| subject.words == phrase.words);
            phrase.words.end <= position && phrase.agreement.fits(wanted) && !is_excluded && !is_its_subject
        };
        // In "Despite her fear, Ann stayed" the noun is yet to come.
        let is_ahead = |subject: &Phrase| {
            subject.words.start > position && subject.form != Form::Pronoun && subject.agreement.fits(wanted)
        };
        // An object of a verb is often missed as a phrase, so any plural word may be the noun.
        let follows_plural = sentence.language == Language::English
            && wanted == Agreement::PLURAL
            && !is_subject
            && sentence.words[..position]
                .iter()
                .any(|word| word.is(Class::Plural) || word.is_open() && word.stem != word.key);
        let is_bound = sentence.phrases.iter().any(binds) || sentence.subject().is_some_and(is_ahead) || follows_plural;
        let is_early = position < sentence.first_clause_end() || is_human(sentence, wanted);
        (!is_bound && is_early).then_some((position, wanted))
    })
}

/// What the pronoun asks of its noun, or `None` if it may well have none.
fn demands(sentence: &Sentence, position: usize) -> Option<Agreement> {
    let pronoun = &sentence.words[position];
    let listed = pronoun.agreement()?;
    let stands_alone = sentence.phrase_at(position).is_none_or(|phrase| phrase.form == Form::Pronoun);
    match (sentence.language, pronoun.key.as_str()) {
        (_, "it" | "es") => {
            // After a full verb, as in "It led to riots", only that verb can make it impersonal.
            let has_full_verb = sentence.language == Language::English && sentence.words.get(position + 1)?.is_open();
            let mut telling = sentence.words[position..].iter().take(if has_full_verb { 2 } else { usize::MAX });
            let is_impersonal = telling.any(|word| word.is(Class::Impersonal));
            // "Es gibt", "dann gibt es", "Es kamen Gäste".
            let is_filler = sentence.language == Language::German
                && (position > 0
                    || sentence.phrase_at(2).is_some_and(|noun| !noun.is_oblique) && !sentence.is(1, Class::Copula));
            (position == sentence.subject()?.words.start && !is_impersonal && !is_filler).then_some(listed)
        }
        (Language::English, _) => Some(listed),
        // The polite "Sie", and the verb "sein".
        (Language::German, _) if pronoun.is_capital && position > 0 => None,
        (Language::German, "sein") if stands_alone => None,
        (Language::German, "sie") if position == sentence.subject()?.words.start => {
            let verb = sentence.words.get(if position == 0 { 1 } else { position - 1 })?;
            let is_plural = verb.ends_with(&["en", "ln", "rn"]) || verb.key == "sind";
            let is_verb = verb.is_open() || verb.is(Class::Auxiliary);
            Some(if is_plural { Agreement::PLURAL } else { Agreement::FEMININE }).filter(|_| is_verb)
        }
        (Language::German, "sie") => None,
        (Language::German, _) => Some(listed),
    }
}

fn antecedent(join: Join, wanted: Agreement) -> Option<Span> {
    for earlier in join.earlier() {
        let subject = earlier.subject().filter(|subject| subject.agreement.fits(wanted));
        let others: Vec<_> = earlier
            .nouns()
            .filter(|noun| noun.agreement.fits(wanted) && subject.is_none_or(|subject| subject.words != noun.words))
            .collect();
        let has_rival = others.iter().any(|other| rivals(earlier, other, wanted));
        let carries_on = unbound_pronoun(earlier).is_some_and(|(_, same)| same.fits(wanted));
        let noun = match (subject, others.as_slice()) {
            (Some(subject), _) if subject.form == Form::Pronoun && carries_on && !has_rival => continue,
            (Some(subject), _) if subject.form != Form::Pronoun && !carries_on && !has_rival => subject,
            // A text that opens with one unknown word and goes on with "She" has opened with her name.
            (None, []) if earlier.fragment == 0 && is_human(earlier, wanted) && !carries_on => {
                earlier.subject().filter(|subject| subject.words == (0..1) && subject.agreement == Agreement::NEUTER)?
            }
            // People stay in mind through a sentence that names nobody; things do not.
            (None, []) if carries_on || is_human(earlier, wanted) => continue,
            (None, [only]) if !carries_on && is_certain(only, wanted) => only,
            (None, _) if !carries_on && earlier.language == Language::German => {
                let mut objects = others.iter().filter(|other| is_certain(other, wanted));
                objects.next().filter(|only| !only.is_oblique && objects.next().is_none())?
            }
            _ => return None,
        };
        let is_half = earlier.is(noun.words.end, Class::Conjunction) && earlier.phrase_at(noun.words.end + 1).is_some();
        // In "The history of Hebrew", either noun may be the one that is talked about.
        let complement = earlier.phrase_at(noun.words.end + 1).filter(|_| earlier.is(noun.words.end, Class::Of));
        let is_unclear = complement
            .is_some_and(|inner| inner.agreement.fits(wanted) && noun.name.is_empty() && wanted == Agreement::NEUTER);
        return (!is_half && !is_unclear).then(|| earlier.mention(noun));
    }
    None
}

/// Only English pronouns tell people from things.
fn is_human(sentence: &Sentence, wanted: Agreement) -> bool {
    sentence.language == Language::English && Agreement::PERSON.fits(wanted)
}

/// Whether a reader could as well take the pronoun for this phrase as for the subject.
fn rivals(sentence: &Sentence, other: &Phrase, wanted: Agreement) -> bool {
    let renames_subject = other.words.start > 0 && sentence.is(other.words.start - 1, Class::Copula);
    let is_new = !is_human(sentence, wanted) || other.form == Form::Indefinite;
    let is_measure = sentence.head(other).is_any(&[Class::Vague, Class::Duration]);
    !other.is_oblique && !is_measure && !renames_subject && is_new && is_certain(other, wanted)
}

/// An unknown name may be a place, and a German noun may have a gender that its article hides.
fn is_certain(noun: &Phrase, wanted: Agreement) -> bool {
    let is_unknown = noun.agreement == Agreement::SINGULAR || noun.agreement == Agreement::ANY;
    !is_unknown && !(noun.is_oblique && wanted == Agreement::NEUTER)
}
