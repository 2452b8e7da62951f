//! Why a piece would stand better elsewhere, where a cue says so.

use serde::{Deserialize, Serialize};

use unshuffle_text::{
    Outline, Piece, Revision,
    cues::{self, Cue, Kind},
};

/// What a writer can see in the text that speaks for a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    /// "The documents" now stands before "some documents".
    TooEarly { words: String, introduction: String },
    /// This cue ties the piece to a neighbour at its new place, and to nothing at its old one.
    Tie(Cue),
}

impl std::fmt::Display for Reason {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::TooEarly {
                words,
                introduction,
            } => {
                write!(
                    f,
                    "“{words}” now comes before “{introduction}” is mentioned."
                )
            }
            Self::Tie(cue) => write!(f, "At its new place: {cue}"),
        }
    }
}

/// The cues from the piece to the sentence before it, and from the sentence after it to the piece.
fn ties(outline: &Outline, piece: Piece) -> Vec<Cue> {
    let ([before, after], own) = (outline.neighbours(piece), outline.text_of(piece));
    let fragments = [before.unwrap_or_default(), &own, after.unwrap_or_default()];
    let mut cues = cues::find(&fragments, outline.language, &[]);
    cues.retain(|cue| {
        cue.points_to
            .as_ref()
            .is_some_and(|mention| mention.fragment + 1 == cue.fragment)
    });
    cues
}

pub(super) fn find(outline: &Outline, revision: Revision) -> Option<Reason> {
    let old = ties(outline, revision.piece());
    let is_new = |cue: &Cue| !old.iter().any(|known| known.words == cue.words);
    // "However" answers to whatever stands before it, so it speaks for no place.
    let is_telling = |cue: &Cue| {
        use Kind::{Answer, Article, Date, Demonstrative, Name, Pronoun, Repetition, Sequence};
        matches!(
            cue.kind,
            Answer | Article | Date | Demonstrative | Name | Pronoun | Repetition | Sequence
        )
    };
    let new = ties(&outline.revised(&[revision]), revision.landing()).into_iter();
    let cue = new
        .filter(|cue| is_new(cue) && is_telling(cue))
        .min_by_key(|cue| cue.kind == Kind::Repetition)?;

    let moves_down = match revision {
        Revision::Sentence { from, to } => (to.block, to.sentence) > (from.block, from.sentence),
        Revision::Block { from, to } => to > from,
    };
    let was_reversed = moves_down == (cue.fragment == 1);
    Some(match cue.points_to {
        Some(mention)
            if was_reversed
                && matches!(cue.kind, Kind::Article | Kind::Demonstrative | Kind::Name) =>
        {
            Reason::TooEarly {
                words: cue.words,
                introduction: mention.words,
            }
        }
        _ => Reason::Tie(cue),
    })
}
