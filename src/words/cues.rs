//! What a tutor would say of a cue.

use unshuffle_text::cues::{Cue, Kind, Needed};

use super::t;

/// A cue, as a tutor would say it.
pub fn cue_sentence(cue: &Cue) -> String {
    let words = &cue.words;
    let earlier = cue.points_to.as_ref().map_or("", |mention| &mention.words);
    match cue.kind {
        Kind::Opener => t!(cues.opener, words),
        Kind::Pronoun => match cue.needs() {
            None => t!(cues.pronoun, words, earlier),
            Some(Needed::Man) => t!(cues.needs_a_man, words),
            Some(Needed::Woman) => t!(cues.needs_a_woman, words),
            Some(Needed::Something) => t!(cues.needs_something, words),
        },
        Kind::Demonstrative => t!(cues.demonstrative, words, earlier),
        Kind::Reference => t!(cues.reference, words),
        Kind::Article => t!(cues.article, words, earlier),
        Kind::Definite => t!(cues.definite, words),
        Kind::Name => t!(cues.name, words, earlier),
        Kind::Contrast => t!(cues.contrast, words),
        Kind::Result => t!(cues.result, words),
        Kind::Addition => t!(cues.addition, words),
        Kind::Example => t!(cues.example, words),
        Kind::Sequence => t!(cues.sequence, words, earlier),
        Kind::Pair => t!(cues.pair, words),
        Kind::Date => t!(cues.date, words, earlier),
        Kind::Time => t!(cues.time, words),
        Kind::Answer => t!(cues.answer, earlier),
        Kind::Repetition => t!(cues.repetition, words, earlier),
    }
}
