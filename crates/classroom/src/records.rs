//! Collections that are stored one record a key. Tabs that add records at the same moment then lose none, and a
//! damaged record costs only itself.

use std::collections::BTreeMap;

use serde::Serialize;

/// The JSON of each record, by its name.
pub type Records = BTreeMap<String, String>;

/// A value that can be taken apart into records, and put together again.
pub trait Collection: Default {
    /// A record that has not changed must come out with the same name and JSON, so that it is not written again.
    fn records(&self) -> Records;

    /// The value that the sound records make, and the names of the others.
    fn from_records(records: &Records) -> (Self, Vec<String>);

    /// Takes apart what version 1 kept under a single key. A damaged part becomes a damaged record.
    fn split_version_1(json: &str) -> Option<Records>;
}

/// Gives each record to `take`, and the names of those for which it has no use.
pub(crate) fn refused(
    records: &Records,
    mut take: impl FnMut(&str, &str) -> Option<()>,
) -> Vec<String> {
    records
        .iter()
        .filter(|(name, json)| take(name, json).is_none())
        .map(|(name, _)| name.clone())
        .collect()
}

/// A record that is named after its contents, so that two tabs which add the same one agree.
pub(crate) fn name_by_contents(contents: &str) -> String {
    let hash = u64::from_be_bytes(crate::set::digest(contents));
    format!("{hash:016x}")
}

pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records hold only strings, numbers and lists")
}
