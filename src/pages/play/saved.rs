//! The games that a tab keeps: the one on the table, and those that Back or a link can return to.

use serde::{Deserialize, Serialize};
use unshuffle_classroom::puzzle::Puzzle;
use unshuffle_engine::{Grade, ModelId, is_permutation};

use super::rivals::RivalSettings;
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
    pub checked: bool,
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
    /// How the link's sender did.
    pub challenger: Option<Grade>,
    /// Those taken before the first try.
    pub hints: usize,
    /// The first order that was checked. Later ones were made knowing the answer.
    pub first_try: Option<Vec<usize>>,
    /// The models against which this game is already in the record.
    pub recorded: Vec<ModelId>,
}

impl SavedGame {
    pub fn fresh(puzzle: Puzzle) -> Self {
        Self {
            order: (0..puzzle.card_count()).collect(),
            puzzle,
            round: GameProgress {
                id: fresh_number(),
                ..GameProgress::default()
            },
            checked: false,
            settings: RivalSettings::default(),
        }
    }

    /// The one that was on the table before a reload.
    pub fn load() -> Option<Self> {
        ON_THE_TABLE.load_if(Self::is_sound)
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

    /// Whether it has not been checked yet.
    pub fn is_open(&self) -> bool {
        self.round.first_try.is_none()
    }

    fn all_put_away() -> Vec<Self> {
        PUT_AWAY
            .load_if(|games: &Vec<Self>| games.iter().all(Self::is_sound))
            .unwrap_or_default()
    }

    fn is_sound(&self) -> bool {
        let mut orders = self.round.first_try.iter().chain([&self.order]);
        orders.all(|order| is_permutation(order, self.puzzle.card_count()))
    }
}
