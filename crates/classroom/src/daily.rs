//! The daily puzzle's number, link and streak. Days are in UTC, and counted from 1970.

use unshuffle_text::Language;

use crate::{Error, Result, link::without_punctuation, playthrough::Score};

/// 29 December 2026.
const DAY_OF_THE_FIRST: u64 = 20_816;

/// What a day's puzzle is called.
pub fn number(day: u64) -> u64 {
    day.saturating_sub(DAY_OF_THE_FIRST) + 1
}

/// A day's puzzle to send, and how its sender did. It names the language, since each has its own bank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyLink {
    pub language: Language,
    pub day: u64,
    pub score: Option<Score>,
}

impl DailyLink {
    /// What follows `#/daily/`, as in `en-20816-2`.
    pub fn pack(self) -> String {
        let score = self.score.map(|score| format!("-{}", usize::from(score)));
        format!(
            "{}-{}{}",
            self.language,
            self.day,
            score.unwrap_or_default()
        )
    }

    /// Refuses a day before the first, which is what a cut link names, and one that has not begun by any clock.
    pub fn unpack(code: &str, today: u64) -> Result<Self> {
        let days = DAY_OF_THE_FIRST.min(today)..=today + 1;
        Self::read(without_punctuation(code))
            .filter(|link| days.contains(&link.day))
            .ok_or(Error::DamagedLink)
    }

    fn read(code: &str) -> Option<Self> {
        let mut parts = code.splitn(3, '-');
        Some(Self {
            language: parts.next()?.parse().ok()?,
            day: parts.next()?.parse().ok()?,
            score: match parts.next() {
                Some(score) => Some(score.parse::<usize>().ok()?.try_into().ok()?),
                None => None,
            },
        })
    }
}

/// How many days in a row have been played. It is not broken until today has passed unplayed.
pub fn streak(days_played: &[u64], today: u64) -> usize {
    let earlier = (0..today)
        .rev()
        .take_while(|day| days_played.contains(day))
        .count();
    earlier + usize::from(days_played.contains(&today))
}
