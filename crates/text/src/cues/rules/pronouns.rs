//! A pronoun and its noun. Writers keep to their subject, so that is the first choice.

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

/// What one earlier sentence offers a pronoun.
enum Antecedent<'a> {
    Noun(&'a Phrase),
    /// The noun lies further back.
    Pass,
    Doubt,
}

/// "She" after "Marie Curie".
pub fn pronoun(join: Join) -> Option<Tie> {
    let sentence = join.sentence;
    let (position, wanted) = unbound_pronoun(sentence)?;
    let noun = antecedent(join, wanted)?;
    Some(Tie::new(
        Kind::Pronoun,
        sentence.span(position..position + 1),
        noun,
    ))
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

fn antecedent(join: Join, wanted: Agreement) -> Option<Span> {
    let mut passed_someone_else = false;
    for earlier in join.earlier() {
        match offer(earlier, wanted) {
            // Whoever was "she" a moment ago is not "he" now, even if the name leaves that open.
            Antecedent::Noun(noun) if passed_someone_else && noun.agreement != wanted => {
                return None;
            }
            Antecedent::Noun(noun) => {
                return is_distinct(join, earlier, noun, wanted).then(|| earlier.mention(noun));
            }
            Antecedent::Doubt => return None,
            Antecedent::Pass => {
                let other = unbound_pronoun(earlier).filter(|&(_, other)| !other.fits(wanted));
                passed_someone_else |= other.is_some_and(|(_, other)| is_human(earlier, other));
            }
        }
    }
    None
}

fn offer(sentence: &ParsedSentence, wanted: Agreement) -> Antecedent<'_> {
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
            Antecedent::Doubt
        }
        (Some(subject), _) if subject.form == Form::Pronoun && carries_on => Antecedent::Pass,
        (Some(subject), _) if subject.form != Form::Pronoun && !carries_on => {
            Antecedent::Noun(subject)
        }
        (Some(_), _) => Antecedent::Doubt,
        (None, _) if carries_on && others.iter().all(|other| other.is_oblique) => Antecedent::Pass,
        // A text that opens with one unknown word and goes on with "She" has opened with her name.
        (None, []) if is_human(sentence, wanted) && sentence.fragment == 0 => {
            let is_one_word =
                |it: &&Phrase| it.words == (0..1) && it.agreement == Agreement::NEUTER;
            sentence
                .subject()
                .filter(is_one_word)
                .map_or(Antecedent::Doubt, Antecedent::Noun)
        }
        // People stay in mind through a sentence that names nobody; things do not.
        (None, []) if is_human(sentence, wanted) => Antecedent::Pass,
        (None, _) if carries_on => Antecedent::Doubt,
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
                    Antecedent::Noun(named)
                }
                [only]
                    if others.len() == 1
                        || (sentence.grammar().pronouns.case_marks_subjects
                            && !only.is_oblique) =>
                {
                    Antecedent::Noun(only)
                }
                _ => Antecedent::Doubt,
            }
        }
    }
}

/// Whether a reader could as well take the pronoun for this phrase as for the subject.
fn rivals(sentence: &ParsedSentence, subject: &Phrase, other: &Phrase, wanted: Agreement) -> bool {
    // "Researchers studied bees. They …" may go on either way.
    let draws_attention = match wanted {
        Agreement::PLURAL => {
            subject.form != Form::Pronoun && sentence.head(subject).names_people(sentence.language)
        }
        _ if !subject.name.is_empty() && sentence.grammar().pronouns.names_outrank_new_nouns => {
            false
        }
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
fn is_distinct(join: Join, sentence: &ParsedSentence, noun: &Phrase, wanted: Agreement) -> bool {
    let link = noun.words.end;
    let next = sentence.phrase_at(link + 1);
    let is_half_of_pair = next.is_some() && sentence.is(link, Class::Conjunction);
    // In "The history of Hebrew", either one may be "it".
    let has_named_complement = wanted == Agreement::NEUTER
        && noun.name.is_empty()
        && sentence.is(link, Class::Of)
        && next.is_some_and(|inner| inner.agreement.fits(wanted));
    // "sein" is both "its" and "his", and a man in the text is the likelier owner.
    let is_in_reach = |key: &str| {
        let mut words = join.earlier().flat_map(|earlier| &earlier.words);
        words.any(|word| word.key == key)
    };
    let may_be_his = wanted.fits(Agreement::MASCULINE)
        && noun.agreement == Agreement::NEUTER
        && sentence
            .grammar()
            .pronouns
            .rival_of_its
            .is_some_and(is_in_reach);
    !is_half_of_pair && !has_named_complement && !may_be_his
}

/// An unknown name may be a place, and a German noun may have a gender that its article hides.
fn is_certain(noun: &Phrase, wanted: Agreement) -> bool {
    let is_unknown = noun.agreement == Agreement::SINGULAR || noun.agreement == Agreement::ANY;
    !(is_unknown || (noun.is_oblique && wanted == Agreement::NEUTER))
}

/// Whether the pronoun can only stand for a person.
fn is_human(sentence: &ParsedSentence, wanted: Agreement) -> bool {
    sentence.grammar().pronouns.gender_marks_people && Agreement::PERSON.fits(wanted)
}

fn is_same(subject: Option<&Phrase>, phrase: &Phrase) -> bool {
    subject.is_some_and(|subject| subject.words == phrase.words)
}
