//! The shelf in a browser's storage: a record for each set, and one for each code.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{SavedSet, SavedText, Shelf};
use crate::{
    hand_in::HandIn,
    records::{Collection, Records, json, name_by_contents, refused},
};

const SET: &str = "set.";
const CODE: &str = "code.";

/// Storage keeps no order, so a record says where in its list it stands.
#[derive(Serialize, Deserialize)]
struct Ranked<T> {
    rank: usize,
    value: T,
}

fn set_record(rank: usize, value: &SavedSet) -> (String, String) {
    (format!("{SET}{}", value.key), json(&Ranked { rank, value }))
}

fn code_record(rank: usize, value: &str) -> (String, String) {
    let name = format!("{CODE}{}", name_by_contents(value));
    (name, json(&Ranked { rank, value }))
}

impl Collection for Shelf {
    fn records(&self) -> Records {
        let sets = self.sets.iter().enumerate();
        let codes = self
            .hand_ins
            .values()
            .flat_map(|own| own.iter().enumerate());
        sets.map(|(rank, saved)| set_record(rank, saved))
            .chain(codes.map(|(rank, code)| code_record(rank, code)))
            .collect()
    }

    fn from_records(records: &Records) -> (Self, Vec<String>) {
        let mut sets = BTreeMap::new();
        let mut codes = BTreeMap::new();
        let damaged = refused(records, |name, json| {
            if let Some(key) = name.strip_prefix(SET) {
                let Ranked::<SavedSet> { rank, value } = serde_json::from_str(json).ok()?;
                (key.parse() == Ok(value.key)).then(|| _ = sets.insert((rank, value.key), value))
            } else {
                let Ranked::<String> { rank, value } = serde_json::from_str(json).ok()?;
                let set = HandIn::unpack(&value).ok()?.set();
                codes.insert((rank, value), set);
                Some(())
            }
        });
        let mut shelf = Self {
            sets: sets.into_values().collect(),
            ..Self::default()
        };
        for ((_, code), set) in codes {
            shelf.hand_ins.entry(set).or_default().push(code);
        }
        (shelf, damaged)
    }

    fn split_version_1(stored: &str) -> Option<Records> {
        let Value::Object(mut whole) = serde_json::from_str(stored).ok()? else {
            return None;
        };
        let damaged = |part: &Value| {
            let part = part.to_string();
            (format!("{SET}{}", name_by_contents(&part)), part)
        };
        let list = |part: Value| match part {
            Value::Array(parts) => parts,
            other => vec![other],
        };
        let mut records = Records::new();
        let sets = whole.remove("plans").map(list).unwrap_or_default();
        for (rank, part) in sets.iter().enumerate() {
            records.extend([match serde_json::from_str::<SavedSet>(&part.to_string()) {
                Ok(saved) => set_record(rank, &saved.with_deals_of_version_1()),
                Err(_) => damaged(part),
            }]);
        }
        let classes = match whole.remove("hand_ins") {
            Some(Value::Object(classes)) => classes.into_values().collect(),
            other => Vec::from_iter(other),
        };
        for codes in classes {
            for (rank, part) in list(codes).iter().enumerate() {
                let record = part.as_str().map(|code| code_record(rank, code));
                records.extend([record.unwrap_or_else(|| damaged(part))]);
            }
        }
        records.extend(whole.values().map(damaged));
        Some(records)
    }
}

impl SavedSet {
    /// From `unshuffle.plan.1`, which held a single set without an id. Hand-ins for its links belong to it.
    pub fn migrated(self) -> Self {
        let id = self.dealt().unwrap_or_default().id_by_contents();
        Self {
            key: id,
            id,
            ..self.with_deals_of_version_1()
        }
    }

    /// Version 1 stored only a seed. Worksheets have been printed with the letters that it gave.
    fn with_deals_of_version_1(mut self) -> Self {
        for text in self.texts.iter_mut().filter(|text| !text.has_a_deal()) {
            text.deal = deal_of_version_1(text).unwrap_or_default();
        }
        self
    }
}

/// The first plain shuffle, from the text's seed on, that is none of the right orders.
fn deal_of_version_1(text: &SavedText) -> Option<Vec<usize>> {
    const TRIES: u64 = 64;
    let cards = text.to_deal().paragraphs.concat();
    if cards.iter().all(|card| *card == cards[0]) {
        return None;
    }
    let mut seeds = (0..TRIES).map(|attempt| u64::from(text.seed) + attempt);
    seeds.find_map(|seed| {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut deal: Vec<usize> = (0..cards.len()).collect();
        while deal.iter().map(|&fragment| &cards[fragment]).eq(&cards) {
            // As `Rng::shuffle` does in a browser, where a `usize` has 32 bits.
            for last in 1..deal.len() {
                deal.swap(last, rng.u32(..=last as u32) as usize);
            }
        }
        let dealt = SavedText {
            deal,
            ..text.clone()
        };
        dealt.has_a_deal().then_some(dealt.deal)
    })
}
