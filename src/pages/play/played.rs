//! The first game that this device has had with each text. Any later one is played knowing something of the answer.

use serde::{Deserialize, Serialize};
use unshuffle_classroom::{
    playthrough::Playthrough,
    puzzle::{Puzzle, fingerprint},
    samples::Sample,
};
use unshuffle_engine::ModelId;
use unshuffle_text::{Cut, Document};

use crate::services::storage::Key;

const FIRST_GAMES: Key = Key::Device("unshuffle.played.1.");

#[derive(Serialize, Deserialize)]
struct FirstGame {
    cut: Cut,
    deal: Vec<usize>,
    play: Playthrough,
    /// The models against which it is already in the record.
    recorded: Vec<ModelId>,
}

impl FirstGame {
    /// Read anew each time, since another tab may have played on.
    fn load(document: &Document) -> Option<Self> {
        FIRST_GAMES.load_record(&fingerprint(document), |game: &Self| {
            game.play.fits(game.deal.len())
        })
    }

    fn save(&self, document: &Document) {
        FIRST_GAMES.save_record(&fingerprint(document), self);
    }

    fn is_of(&self, puzzle: &Puzzle) -> bool {
        self.cut == puzzle.cut() && self.deal == puzzle.dealt()
    }
}

/// Whether the text has had a try or a hint.
pub fn is_known(document: &Document) -> bool {
    FirstGame::load(document).is_some()
}

/// The first game, if it was of this very puzzle.
pub fn resumed(puzzle: &Puzzle) -> Option<Playthrough> {
    let game = FirstGame::load(puzzle.document())?;
    game.is_of(puzzle).then_some(game.play)
}

/// Keeps the game as its text's first, and gives `false` if another has been that.
pub fn keep_as_first(puzzle: &Puzzle, play: &Playthrough) -> bool {
    let recorded = match FirstGame::load(puzzle.document()) {
        Some(first) if first.is_of(puzzle) && play.follows(&first.play) => first.recorded,
        Some(_) => return false,
        None => Vec::new(),
    };
    let game = FirstGame {
        cut: puzzle.cut(),
        deal: puzzle.dealt().to_vec(),
        play: play.clone(),
        recorded,
    };
    game.save(puzzle.document());
    true
}

/// Gives `true` once for each model, whichever tab asks.
pub fn claim_for_the_record(document: &Document, model: ModelId) -> bool {
    let unrecorded = FirstGame::load(document).filter(|game| !game.recorded.contains(&model));
    let Some(mut game) = unrecorded else {
        return false;
    };
    game.recorded.push(model);
    game.save(document);
    true
}

/// This sample or the next that is new to the visitor. Once all are known, it is this one.
pub fn new_sample_from(start: &'static Sample) -> &'static Sample {
    let count = Sample::in_language(start.document.language).count();
    std::iter::successors(Some(start), |sample| Some(Sample::after(&sample.document)))
        .take(count)
        .find(|sample| !is_known(&sample.document))
        .unwrap_or(start)
}
