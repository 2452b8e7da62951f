//! Bookmarks, comments and fields, which are markers among the atoms of what they cover.

use std::{collections::HashMap, ops::Range};

use super::{
    atoms::{Atom, Role},
    xml::{attribute, name},
};

/// The atoms that are one range's markers, in their order.
pub type Markers = Vec<usize>;

pub fn of(atoms: &[Atom]) -> Vec<Markers> {
    let mut ranges = Vec::<Markers>::new();
    let mut by_id = HashMap::new();
    let mut fields = Fields::default();
    for (index, atom) in atoms
        .iter()
        .enumerate()
        .filter(|(_, atom)| atom.role == Role::Marker)
    {
        let fresh = ranges.len();
        let range = match attribute(atom.node, "id") {
            Some(id) => *by_id.entry((family(name(atom.node)), id)).or_insert(fresh),
            None => fields.take(attribute(atom.node, "fldCharType"), fresh),
        };
        ranges.resize_with(fresh.max(range + 1), Vec::new);
        ranges[range].push(index);
    }
    ranges
}

/// `comment` for `commentRangeStart` and `commentReference`.
pub fn family(marker: &str) -> &str {
    ["Start", "End", "Reference", "Range"]
        .iter()
        .fold(marker, |name, ending| name.trim_end_matches(ending))
}

pub fn span(markers: &Markers) -> Range<usize> {
    markers[0]..markers[markers.len() - 1] + 1
}

/// The fields that are open: each one's range, and whether its result has begun.
#[derive(Default)]
struct Fields(Vec<(usize, bool)>);

impl Fields {
    /// The range of the next marker of a field. A field within another's code is part of that.
    fn take(&mut self, kind: Option<&str>, fresh: usize) -> usize {
        let innermost = self.0.last().copied();
        let (range, has_result) = innermost.unwrap_or((fresh, true));
        match kind {
            Some("begin") => {
                let range = if has_result { fresh } else { range };
                self.0.push((range, false));
                return range;
            }
            Some("separate") => self
                .0
                .iter_mut()
                .rev()
                .take(1)
                .for_each(|open| open.1 = true),
            Some("end") => _ = self.0.pop(),
            _ => {}
        }
        range
    }
}
