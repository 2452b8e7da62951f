//! The games that a tab keeps: the one on the table, and those that Back or a link can return to.

use serde::{Deserialize, Serialize};
use unshuffle_classroom::{
    playthrough::{Playthrough, Score},
    puzzle::Puzzle,
};
use unshuffle_engine::{Grade, is_permutation};

use super::{played, rivals::RivalSettings};
use crate::services::{fresh_number, storage::Key};

const ON_THE_TABLE: Key = Key::Tab("unshuffle.game.1");
/// The latest last.
const PUT_AWAY: Key = Key::Tab("unshuffle.games.1");
const MOST_PUT_AWAY: usize = 10;

#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    pub puzzle: Puzzle,
    pub order: Vec<usize>,
    #[serde(default)]
    pub round: GameProgress,
    #[serde(default)]
    pub settings: RivalSettings,
}

/// What has happened in a game, beside the moves.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct GameProgress {
    /// The browser's history knows the game by it.
    pub id: u32,
    /// The day whose puzzle this is, counted from 1970.
    pub day: Option<u64>,
    /// Whether that day had passed when the game began, so that it mends no streak.
    pub is_late: bool,
    /// How the link's sender did.
    pub challenger_score: Option<Score>,
    /// Their first try, from a link that has no score.
    pub challenger: Option<Grade>,
    pub play: Playthrough,
    /// Whether the visitor knew something of the answer from elsewhere.
    pub is_replay: bool,
    /// These two are of a game in which the first Check showed the answer. They are only read.
    #[serde(skip_serializing)]
    first_try: Option<Vec<usize>>,
    #[serde(skip_serializing)]
    hints: usize,
}

impl SavedGame {
    /// A game from its start.
    pub fn fresh(puzzle: Puzzle) -> Self {
        Self {
            order: (0..puzzle.card_count()).collect(),
            round: GameProgress {
                id: fresh_number(),
                is_replay: played::is_known(puzzle.document()),
                ..GameProgress::default()
            },
            puzzle,
            settings: RivalSettings::default(),
        }
    }

    /// For a puzzle that someone else has dealt: it goes on where this device left it.
    pub fn linked(puzzle: Puzzle) -> Self {
        let mut game = Self::fresh(puzzle);
        if let Some(play) = played::resumed(&game.puzzle) {
            game.order = play.order(&game.puzzle.referee(), game.order);
            game.round.play = play;
            game.round.is_replay = false;
        }
        game
    }

    fn migrated(mut self) -> Self {
        let round = &mut self.round;
        round.is_replay |= round.hints > 0;
        if let Some(first_try) = round.first_try.take() {
            round.play.tries = vec![first_try];
            round.play.gave_up = true;
        }
        self
    }

    /// The one that was on the table before a reload.
    pub fn load() -> Option<Self> {
        ON_THE_TABLE.load_if(Self::is_sound).map(Self::migrated)
    }

    pub fn save(&self) {
        ON_THE_TABLE.save(self);
    }

    /// Keeps it for [`Self::take_out`].
    pub fn put_away(self) {
        let mut games = Self::all_put_away();
        games.push(self);
        PUT_AWAY.save(&&games[games.len().saturating_sub(MOST_PUT_AWAY)..]);
    }

    /// The latest of the games that were put away and are wanted.
    pub fn take_out(is_wanted: &dyn Fn(&Self) -> bool) -> Option<Self> {
        let mut games = Self::all_put_away();
        let game = games.remove(games.iter().rposition(is_wanted)?);
        PUT_AWAY.save(&games.as_slice());
        Some(game)
    }

    fn all_put_away() -> Vec<Self> {
        let games = PUT_AWAY.load_if(|games: &Vec<Self>| games.iter().all(Self::is_sound));
        games.into_iter().flatten().map(Self::migrated).collect()
    }

    fn is_sound(&self) -> bool {
        let count = self.puzzle.card_count();
        let mut orders = self.round.first_try.iter().chain([&self.order]);
        orders.all(|order| is_permutation(order, count)) && self.round.play.fits(count)
    }
}
