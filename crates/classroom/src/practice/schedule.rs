//! Which items come next: those that were missed, then new ones, with a lean towards the weak skills.

use fastrand::Rng;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{AttemptLog, ItemId, Tally, Task};
use crate::items::Item;

/// The wait after a miss, and the wait after getting that item right once. Right twice in a row, it is learned.
pub const DAYS_UNTIL_RETURN: [u32; 2] = [2, 7];
/// How many new items are looked at for each place in a round.
const CANDIDATES_A_PLACE: usize = 4;
/// Older answers no longer say what is weak.
const RECENT_ATTEMPTS: usize = 50;

#[derive(Clone, Copy, Default)]
struct ItemRecord {
    last_day: u32,
    /// `None` for an item that was never missed.
    right_since_miss: Option<usize>,
}

impl ItemRecord {
    fn is_due(self, today: u32) -> bool {
        let wait = self
            .right_since_miss
            .and_then(|times| DAYS_UNTIL_RETURN.get(times));
        wait.is_some_and(|&wait| today.saturating_sub(self.last_day) >= wait)
    }
}

/// Each different text, with its standing if it has been answered.
fn standings<'a>(texts: &'a [Item], progress: &AttemptLog) -> Vec<(&'a Item, Option<ItemRecord>)> {
    let mut standings = FxHashMap::<ItemId, ItemRecord>::default();
    for attempt in progress.attempts() {
        let standing = standings.entry(attempt.item).or_default();
        let right_since_miss = if attempt.is_perfect() {
            standing.right_since_miss.map(|times| times + 1)
        } else {
            Some(0)
        };
        *standing = ItemRecord {
            last_day: attempt.day,
            right_since_miss,
        };
    }
    let mut met = FxHashSet::default();
    let different = texts
        .iter()
        .map(|text| (text, ItemId::of(&text.document)))
        .filter(|&(_, id)| met.insert(id));
    different
        .map(|(text, id)| (text, standings.get(&id).copied()))
        .collect()
}

/// How many of the texts were missed, and are to return by today.
pub fn due_count(texts: &[Item], progress: &AttemptLog, today: u32) -> usize {
    standings(texts, progress)
        .into_iter()
        .filter_map(|(_, standing)| standing)
        .filter(|own| own.is_due(today))
        .count()
}

/// The tasks among which [`choose`] picks a round, once their cues are known.
pub fn shortlist(
    texts: &[Item],
    progress: &AttemptLog,
    today: u32,
    size: usize,
    seed: u64,
) -> Vec<Task> {
    let mut rng = Rng::with_seed(seed);
    let mut texts = standings(texts, progress);
    rng.shuffle(&mut texts);
    // New texts first, then those that were answered longest ago.
    texts.sort_by_key(|(_, standing)| standing.map(|standing| standing.last_day));
    let is_due = |(_, standing): &(_, Option<ItemRecord>)| {
        standing.is_some_and(|standing| standing.is_due(today))
    };
    let (mut due, mut others): (Vec<_>, Vec<_>) = texts.into_iter().partition(is_due);
    // A backlog leaves room for new texts, for as long as there are any.
    let new = others
        .iter()
        .filter(|(_, standing)| standing.is_none())
        .count();
    due.truncate((size * 3 / 5).max(size.saturating_sub(new)));
    others.truncate(new.min(CANDIDATES_A_PLACE * size).max(size - due.len()));
    due.iter()
        .chain(&others)
        .filter_map(|entry| Task::deal(entry.0.clone(), is_due(entry), &mut rng))
        .collect()
}

/// All that return. Half of the other places go to the tasks that hold the weakest skills, and half to any.
pub fn choose(shortlist: Vec<Task>, progress: &AttemptLog, size: usize, seed: u64) -> Vec<Task> {
    let tallies = Tally::by_skill(progress.attempts().iter().rev().take(RECENT_ATTEMPTS));
    // As if each skill had two more right answers, so that one slip does not make it the weakest.
    let weakness = |tally: &Tally| (tally.of - tally.right) as f32 / (tally.of + 2) as f32;
    let need = |task: &Task| {
        task.skills
            .iter()
            .filter_map(|(_, skill)| tallies.get(skill))
            .map(weakness)
            .fold(0.0, f32::max)
    };

    let mut rng = Rng::with_seed(seed);
    let (mut round, mut others): (Vec<_>, Vec<_>) =
        shortlist.into_iter().partition(|task| task.is_returning);
    let places = size.saturating_sub(round.len()).min(others.len());
    others.sort_by(|a, b| need(b).total_cmp(&need(a)));
    rng.shuffle(&mut others[places.div_ceil(2)..]);
    round.extend(others.into_iter().take(places));
    rng.shuffle(&mut round);
    round
}
