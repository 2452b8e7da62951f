//! Every answer that the learner has given. All figures are derived from this log, so two logs merge without loss.

use std::{collections::BTreeMap, iter::Sum};

use serde::{Deserialize, Serialize};

use super::{ItemId, Skill};
use crate::records::{Collection, Records, json, name_by_contents, refused};

const VERSION: u32 = 1;

/// One answer to one item.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Attempt {
    /// In milliseconds from 1970.
    pub at: u64,
    pub day: u32,
    pub item: ItemId,
    pub points: u8,
    pub of: u8,
    pub seconds: u16,
    /// For each cue, whether its join was made.
    pub skills: Vec<(Skill, bool)>,
}

/// So many right, of so many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub right: usize,
    pub of: usize,
}

/// One day's answers, added up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    pub day: u32,
    pub points: Tally,
    pub seconds_an_item: usize,
}

/// The learner's progress.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct AttemptLog {
    /// The oldest first.
    attempts: Vec<Attempt>,
}

/// Why a progress file is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnreadableFile {
    Damaged,
    Newer,
}

#[derive(Serialize, Deserialize)]
struct LogFile<T> {
    /// The format's version.
    unshuffle_progress: u32,
    attempts: T,
}

impl Attempt {
    /// Its points.
    pub fn tally(&self) -> Tally {
        Tally {
            right: self.points.into(),
            of: self.of.into(),
        }
    }

    fn is_possible(&self) -> bool {
        self.of > 0 && self.points <= self.of
    }

    pub fn is_perfect(&self) -> bool {
        self.points == self.of
    }
}

impl Tally {
    /// From 0 to 1, and 0 of nothing.
    pub fn share(self) -> f32 {
        self.right as f32 / self.of.max(1) as f32
    }

    /// How many of the joins that called for each skill were made.
    pub fn by_skill<'a>(attempts: impl IntoIterator<Item = &'a Attempt>) -> BTreeMap<Skill, Self> {
        let mut tallies = BTreeMap::<_, Self>::new();
        for &(skill, is_right) in attempts.into_iter().flat_map(|attempt| &attempt.skills) {
            let tally = tallies.entry(skill).or_default();
            *tally = Self {
                right: tally.right + usize::from(is_right),
                of: tally.of + 1,
            };
        }
        tallies
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |sum, tally| Self {
            right: sum.right + tally.right,
            of: sum.of + tally.of,
        })
    }
}

impl AttemptLog {
    pub fn attempts(&self) -> &[Attempt] {
        &self.attempts
    }

    /// Gives how many of them were new.
    pub fn add(&mut self, attempts: impl IntoIterator<Item = Attempt>) -> usize {
        let before = self.attempts.len();
        self.attempts.extend(attempts);
        self.attempts.sort();
        self.attempts.dedup();
        self.attempts.len().saturating_sub(before)
    }

    /// The days with practice, the earliest first.
    pub fn by_day(&self) -> Vec<Day> {
        let mut days = BTreeMap::<u32, Vec<&Attempt>>::new();
        self.attempts
            .iter()
            .for_each(|attempt| days.entry(attempt.day).or_default().push(attempt));
        let sum_up = |(day, attempts): (u32, Vec<&Attempt>)| Day {
            day,
            points: attempts.iter().map(|attempt| attempt.tally()).sum(),
            seconds_an_item: attempts
                .iter()
                .map(|attempt| usize::from(attempt.seconds))
                .sum::<usize>()
                / attempts.len(),
        };
        days.into_iter().map(sum_up).collect()
    }

    /// What [`Self::add_file`] reads.
    pub fn to_file(&self) -> String {
        serde_json::to_string(&LogFile {
            unshuffle_progress: VERSION,
            attempts: &self.attempts,
        })
        .expect("it holds only numbers, names and lists")
    }

    /// Adds a file's answers to these, and gives how many were new. A faulty file changes nothing.
    pub fn add_file(&mut self, file: &str) -> Result<usize, UnreadableFile> {
        let LogFile::<serde_json::Value> {
            unshuffle_progress: version,
            attempts,
        } = serde_json::from_str(file).map_err(|_| UnreadableFile::Damaged)?;
        if version > VERSION {
            return Err(UnreadableFile::Newer);
        }
        let attempts: Vec<Attempt> =
            serde_json::from_value(attempts).map_err(|_| UnreadableFile::Damaged)?;
        if attempts.iter().all(Attempt::is_possible) {
            Ok(self.add(attempts))
        } else {
            Err(UnreadableFile::Damaged)
        }
    }
}

fn record(attempt: String) -> (String, String) {
    (name_by_contents(&attempt), attempt)
}

impl Collection for AttemptLog {
    fn records(&self) -> Records {
        self.attempts.iter().map(json).map(record).collect()
    }

    fn from_records(records: &Records) -> (Self, Vec<String>) {
        let mut attempts = Vec::new();
        let damaged = refused(records, |_, json| {
            let attempt: Attempt = serde_json::from_str(json).ok()?;
            attempt.is_possible().then(|| attempts.push(attempt))
        });
        let mut log = Self::default();
        log.add(attempts);
        (log, damaged)
    }

    fn split_version_1(stored: &str) -> Option<Records> {
        let whole: serde_json::Value = serde_json::from_str(stored).ok()?;
        // A sound attempt is written as it would be now, so that it has the same name.
        let rewritten = |part: &serde_json::Value| {
            let part = part.to_string();
            serde_json::from_str::<Attempt>(&part).map_or(part, |attempt| json(&attempt))
        };
        let parts = whole.get("attempts")?.as_array()?;
        Some(parts.iter().map(rewritten).map(record).collect())
    }
}
