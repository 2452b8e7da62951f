//! A pronoun and its noun. Writers keep to their subject, so that is the first choice.

use super::Link;
use crate::Language;
use crate::cues::Kind;
use crate::cues::agreement::Agreement;
use crate::cues::lexicon::Class;
use crate::cues::phrases::{Form, Phrase};
use crate::cues::sentence::{Sentence, Span};
use crate::cues::text::Join;
use crate::cues::word::Word;

/// What one earlier sentence offers a pronoun.
enum Offer<'a> {
    Noun(&'a Phrase),
    /// The noun lies further back.
    Pass,
    Doubt,
}

pub fn pronoun(join @ Join { sentence, .. }: Join) -> Option<Link> {
    let (position, wanted) = unbound_pronoun(sentence)?;
    let noun = antecedent(join, wanted)?;
    Some(Link::new(
        Kind::Pronoun,
        sentence.span(position..position + 1),
        noun,
    ))
}

/// The first pronoun that nothing in its own sentence can stand behind, and what it asks of its noun.
pub fn unbound_pronoun(sentence: &Sentence) -> Option<(usize, Agreement)> {
    let before_speech = sentence.words.iter().take_while(|word| word.key != "\"");
    before_speech
        .enumerate()
        .filter(|(_, word)| word.is(Class::Anaphor))
        .find_map(|(position, _)| {
            let wanted = demands(sentence, position)?;
            let is_early = position < sentence.first_clause_end() || is_human(sentence, wanted);
            (is_early && !is_bound(sentence, position, wanted)).then_some((position, wanted))
        })
}

/// What the pronoun asks of its noun, or `None` if it may well have none.
fn demands(sentence: &Sentence, position: usize) -> Option<Agreement> {
    let pronoun = &sentence.words[position];
    let listed = pronoun.agreement()?;
    let is_subject = sentence
        .subject()
        .is_some_and(|subject| subject.words == (position..position + 1));
    let follows_verb = sentence.language == Language::English
        && position > 0
        && sentence.words[position - 1].is_open();
    match (sentence.language, pronoun.key.as_str()) {
        (_, "it" | "es") => {
            ((is_subject || follows_verb) && !is_impersonal(sentence, position)).then_some(listed)
        }
        (Language::English, _) => Some(listed),
        // The polite "Sie", and the verb "sein".
        (Language::German, _) if pronoun.is_capital && position > 0 => None,
        (Language::German, "sein") => sentence.phrase_at(position).map(|_| listed),
        (Language::German, "sie") => {
            let verb = sentence
                .words
                .get(if position == 0 { 1 } else { position - 1 })?;
            let is_plural = verb.ends_with(&["en", "ln", "rn"]) || verb.key == "sind";
            let is_verb = verb.is_open() || verb.is(Class::Auxiliary);
            (is_subject && is_verb).then_some(if is_plural {
                Agreement::PLURAL
            } else {
                Agreement::FEMININE
            })
        }
        (Language::German, _) => Some(listed),
    }
}

fn is_impersonal(sentence: &Sentence, position: usize) -> bool {
    let is_open = |position: usize| sentence.words.get(position).is_some_and(Word::is_open);
    let gives_away = |words: usize| {
        sentence.words[position..]
            .iter()
            .take(words)
            .any(|it| it.is(Class::Impersonal))
    };
    match sentence.language {
        // With a full verb, as in "It led to riots", only that verb can tell.
        Language::English
            if is_open(position + 1) && !position.checked_sub(1).is_some_and(is_open) =>
        {
            gives_away(2)
        }
        Language::English => gives_away(usize::MAX),
        // "dann gibt es", "Es kamen Gäste".
        Language::German => {
            let has_subject = position == 0
                && sentence.nouns().any(|it| !it.is_oblique)
                && !sentence.is(1, Class::Copula);
            has_subject || sentence.words.iter().any(|word| word.is(Class::Impersonal))
        }
    }
}

/// Whether the pronoun may stand for something in its own sentence.
fn is_bound(sentence: &Sentence, position: usize, wanted: Agreement) -> bool {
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
        |word: &Word| word.is(Class::Plural) || (word.is_open() && word.stem != word.key);
    let after_subject = subject
        .filter(|_| is_object)
        .map_or(0, |subject| subject.words.end);
    let follows_plural = sentence.language == Language::English
        && wanted == Agreement::PLURAL
        && !is_subject
        && sentence.words[..position]
            .iter()
            .skip(after_subject)
            .any(looks_plural);
    sentence.phrases.iter().any(binds) || subject.is_some_and(is_ahead) || follows_plural
}

fn antecedent(join: Join, wanted: Agreement) -> Option<Span> {
    let mut passed_someone_else = false;
    for earlier in join.earlier() {
        match offer(earlier, wanted) {
            // Whoever was "she" a moment ago is not "he" now, even if the name leaves that open.
            Offer::Noun(noun) if passed_someone_else && noun.agreement != wanted => return None,
            Offer::Noun(noun) => {
                return is_distinct(join, earlier, noun, wanted).then(|| earlier.mention(noun));
            }
            Offer::Doubt => return None,
            Offer::Pass => {
                let other = unbound_pronoun(earlier).filter(|&(_, other)| !other.fits(wanted));
                passed_someone_else |= other.is_some_and(|(_, other)| is_human(earlier, other));
            }
        }
    }
    None
}

fn offer(sentence: &Sentence, wanted: Agreement) -> Offer<'_> {
    let subject = sentence
        .subject()
        .filter(|it| it.agreement.fits(wanted) && !sentence.head(it).is(Class::Duration));
    let is_candidate = |noun: &&Phrase| {
        let head = sentence.head(noun);
        let may_be_agent = noun.form == Form::Indefinite && head.ends_with(&["er", "or"]);
        let fits = noun.agreement.fits(wanted) || (is_human(sentence, wanted) && may_be_agent);
        fits && !is_same(subject, noun) && !head.is(Class::Duration)
    };
    let others: Vec<_> = sentence.nouns().filter(is_candidate).collect();
    let carries_on = unbound_pronoun(sentence).is_some_and(|(_, same)| same.fits(wanted));
    match (subject, others.as_slice()) {
        (Some(subject), _)
            if others
                .iter()
                .any(|other| rivals(sentence, subject, other, wanted)) =>
        {
            Offer::Doubt
        }
        (Some(subject), _) => match (subject.form == Form::Pronoun, carries_on) {
            (true, true) => Offer::Pass,
            (false, false) => Offer::Noun(subject),
            _ => Offer::Doubt,
        },
        (None, _) if carries_on && others.iter().all(|other| other.is_oblique) => Offer::Pass,
        // A text that opens with one unknown word and goes on with "She" has opened with her name.
        (None, []) if is_human(sentence, wanted) && sentence.fragment == 0 => {
            let is_one_word =
                |it: &&Phrase| it.words == (0..1) && it.agreement == Agreement::NEUTER;
            sentence
                .subject()
                .filter(is_one_word)
                .map_or(Offer::Doubt, Offer::Noun)
        }
        // People stay in mind through a sentence that names nobody; things do not.
        (None, []) if is_human(sentence, wanted) => Offer::Pass,
        (None, _) if carries_on => Offer::Doubt,
        (None, _) => {
            let certain: Vec<_> = others
                .iter()
                .filter(|other| is_certain(other, wanted))
                .collect();
            match certain[..] {
                // "John Harrison, a carpenter" is one person.
                [named, role]
                    if named.name.len() > 1
                        && named.words.end + 1 == role.words.start
                        && role.form == Form::Indefinite =>
                {
                    Offer::Noun(named)
                }
                [only]
                    if others.len() == 1
                        || (sentence.language == Language::German && !only.is_oblique) =>
                {
                    Offer::Noun(only)
                }
                _ => Offer::Doubt,
            }
        }
    }
}

/// Whether a reader could as well take the pronoun for this phrase as for the subject.
fn rivals(sentence: &Sentence, subject: &Phrase, other: &Phrase, wanted: Agreement) -> bool {
    // "Researchers studied bees. They …" may go on either way.
    let draws_attention = match wanted {
        Agreement::PLURAL => {
            subject.form != Form::Pronoun && sentence.head(subject).names_people(sentence.language)
        }
        _ if !subject.name.is_empty() && sentence.language == Language::German => false,
        _ => other.form == Form::Indefinite,
    };
    let renames_subject =
        other.words.start > 0 && sentence.is(other.words.start - 1, Class::Copula);
    let is_nothing =
        sentence.is(other.words.start, Class::Negation) || sentence.head(other).is(Class::Vague);
    draws_attention
        && !other.is_oblique
        && !renames_subject
        && !is_nothing
        && is_certain(other, wanted)
}

/// Whether the noun can be told from those that are tied to it.
fn is_distinct(join: Join, sentence: &Sentence, noun: &Phrase, wanted: Agreement) -> bool {
    let (link, next) = (noun.words.end, sentence.phrase_at(noun.words.end + 1));
    let is_half_of_pair = next.is_some() && sentence.is(link, Class::Conjunction);
    // In "The history of Hebrew", either one may be "it".
    let has_named_complement = wanted == Agreement::NEUTER
        && noun.name.is_empty()
        && sentence.is(link, Class::Of)
        && next.is_some_and(|inner| inner.agreement.fits(wanted));
    // "sein" is both "its" and "his", and a man in the text is the likelier owner.
    let may_be_his = wanted.fits(Agreement::MASCULINE)
        && noun.agreement == Agreement::NEUTER
        && sentence.language == Language::German
        && join
            .earlier()
            .flat_map(|earlier| &earlier.words)
            .any(|word| word.key == "er");
    !is_half_of_pair && !has_named_complement && !may_be_his
}

/// An unknown name may be a place, and a German noun may have a gender that its article hides.
fn is_certain(noun: &Phrase, wanted: Agreement) -> bool {
    let is_unknown = noun.agreement == Agreement::SINGULAR || noun.agreement == Agreement::ANY;
    !(is_unknown || (noun.is_oblique && wanted == Agreement::NEUTER))
}

/// Only English pronouns tell people from things.
fn is_human(sentence: &Sentence, wanted: Agreement) -> bool {
    sentence.language == Language::English && Agreement::PERSON.fits(wanted)
}

fn is_same(subject: Option<&Phrase>, phrase: &Phrase) -> bool {
    subject.is_some_and(|subject| subject.words == phrase.words)
}
