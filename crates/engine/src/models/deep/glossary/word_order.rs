//! Brings German verbs to where English has them, after the subject. It goes by the look of the words alone.

use super::GlossedWord;

const SUBJECTS: &str = "ich er sie es man wir";
const RELATIVES: &str = "der die das welche welcher welches was";
const CONJUNCTIONS: &str = "dass weil wenn ob obwohl nachdem bevor sodass indem falls wo wobei";
const AUXILIARIES: &str = "ist sind war waren hat haben hatte hatten wird werden wurde wurden würde kann können \
    konnte konnten muss müssen musste mussten soll sollen sollte sollten will wollen wollte wollten darf dürfen";
/// They only end as verbs do.
const NO_VERBS: &str = "nicht oft selbst heute jetzt dort mit seit damit erst meist fast gut weit zusammen oben unten \
    den ein einen schon nun von an in dann neben gegen zwischen";

fn is_among(list: &str, word: &GlossedWord) -> bool {
    list.split(' ')
        .any(|listed| listed.eq_ignore_ascii_case(word.german))
}

fn is_verb(word: &GlossedWord) -> bool {
    let has_ending = ["t", "te", "n"]
        .iter()
        .any(|ending| word.german.ends_with(ending));
    is_among(AUXILIARIES, word) || (has_ending && !word.is_noun() && !is_among(NO_VERBS, word))
}

/// Reorders the words in place.
pub fn put_verbs_forward(words: &mut [GlossedWord]) {
    let is_same_clause = |before: &GlossedWord, word: &GlossedWord| {
        let is_conjoined = word.german == "und" && is_verb(before);
        !word.opens && !word.gap.contains([',', ';', '(', ')', '–']) && !is_conjoined
    };
    for clause in words.chunk_by_mut(is_same_clause) {
        if let Some(place) = after_subordinate_subject(clause) {
            bring_last_verbs(clause, place);
        } else {
            undo_inversion(clause);
            if let Some(auxiliary) = clause.iter().position(|word| is_among(AUXILIARIES, word)) {
                bring_last_verbs(clause, auxiliary + 1);
            }
        }
    }
}

fn after_subordinate_subject(clause: &[GlossedWord]) -> Option<usize> {
    let [first, second, ..] = clause else {
        return None;
    };
    if is_among(CONJUNCTIONS, first) {
        Some(
            clause[1..]
                .iter()
                .position(|word| word.is_noun() || is_among(SUBJECTS, word))?
                + 2,
        )
    } else {
        (first.gap.contains(',') && is_among(RELATIVES, first) && !second.is_noun())
            .then(|| 1 + usize::from(is_among(SUBJECTS, second)))
    }
}

/// "Dann kam er" becomes "Dann er kam".
fn undo_inversion(clause: &mut [GlossedWord]) {
    if let Some(subject @ 1..) = clause.iter().position(|word| is_among(SUBJECTS, word))
        && !clause[subject - 1].is_noun()
        && !clause[subject - 1].opens
        && !is_among(NO_VERBS, &clause[subject - 1])
        && (subject > 1 || is_verb(&clause[0]))
    {
        let [verb, pronoun] = clause
            .get_disjoint_mut([subject - 1, subject])
            .expect("they are neighbours");
        std::mem::swap(&mut verb.gap, &mut pronoun.gap);
        std::mem::swap(verb, pronoun);
    }
}

/// German stacks its verbs the other way round: "gebaut werden kann" is "can be built".
fn bring_last_verbs(clause: &mut [GlossedWord], place: usize) {
    let rest = &mut clause[place..];
    let auxiliaries = rest
        .iter()
        .rev()
        .take_while(|word| is_among(AUXILIARIES, word) || word.german == "worden")
        .count();
    let verbs = auxiliaries + usize::from(rest.iter().rev().nth(auxiliaries).is_some_and(is_verb));
    rest.rotate_right(verbs);
    rest[..verbs].reverse();
}
