//! Moves as tracked changes (ECMA-376, 17.13.5): a piece stands twice, until someone accepts or rejects its move.
//!
//! The changes are the difference between the file and the result of all moves. So rejecting them gives the file, and
//! accepting them the result, however the moves overlap.

use std::{
    collections::{HashMap, HashSet},
    mem::take,
};

use super::{
    atoms::{Atom, Part, Role},
    ranges::family,
    styles::look_alike,
    xml::{find, name, prefix},
};

/// An atom as it is written.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub atom: Atom<'a>,
    pub change: Option<Change>,
    /// Whether it is the first and the last of its side of a move.
    pub is_first: bool,
    pub is_last: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Change {
    Deleted,
    Inserted,
    /// The number ties the two sides together.
    MovedFrom(u32),
    MovedTo(u32),
}

impl Change {
    pub fn tag(self) -> &'static str {
        match self {
            Self::Deleted => "del",
            Self::Inserted => "ins",
            Self::MovedFrom(_) => "moveFrom",
            Self::MovedTo(_) => "moveTo",
        }
    }

    pub fn adds(self) -> bool {
        matches!(self, Self::Inserted | Self::MovedTo(_))
    }
}

impl<'a> Entry<'a> {
    pub fn new(atom: Atom<'a>, change: Option<Change>) -> Self {
        Self {
            atom,
            change,
            is_first: false,
            is_last: false,
        }
    }

    /// Such a one does not interrupt a move.
    fn is_an_untracked_marker(&self) -> bool {
        self.change.is_none() && self.atom.role == Role::Marker
    }
}

/// The atoms of both, with the changes that lead from the one to the other.
pub fn changes<'a>(original: &[Atom<'a>], revised: &[Atom<'a>]) -> Vec<Entry<'a>> {
    let mut entries = merged(original, revised);
    keep_last_marks(&mut entries);
    pair(&mut entries);
    add_spaces(&mut entries);
    find_ends(&mut entries);
    entries
}

/// A bookmark may stand only once. It goes to the new place untracked, so that neither decision deletes it.
fn stands_once(atom: Atom) -> bool {
    atom.role == Role::Marker && matches!(family(name(atom.node)), "bookmark" | "perm")
}

/// What an earlier tracked change has moved away stays where it was, and so do the ranges of such changes.
fn is_of_an_earlier_move(atom: Atom) -> bool {
    match atom.role {
        Role::Marker
            if name(atom.node).contains("Range") && family(name(atom.node)) != "comment" =>
        {
            true
        }
        Role::Mark => find(atom.node, &["pPr", "rPr", "moveFrom"]).is_some(),
        _ => atom.wrappers().any(|wrapper| name(wrapper) == "moveFrom"),
    }
}

fn merged<'a>(original: &[Atom<'a>], revised: &[Atom<'a>]) -> Vec<Entry<'a>> {
    let departure = |&atom: &Atom<'a>| {
        let change = (!is_of_an_earlier_move(atom)).then_some(Change::Deleted);
        (change.is_none() || !stands_once(atom)).then(|| Entry::new(atom, change))
    };
    let mut entries = Vec::new();
    let mut arrivals = Vec::new();
    let mut reached = 0;
    for &atom in revised {
        let Some(origin) = atom.origin.filter(|_| !atom.has_moved) else {
            if atom.origin.is_none() || !is_of_an_earlier_move(atom) {
                arrivals.push(Entry::new(
                    atom,
                    (!stands_once(atom)).then_some(Change::Inserted),
                ));
            }
            continue;
        };
        let departures: Vec<_> = original[reached..origin as usize]
            .iter()
            .filter_map(departure)
            .collect();
        reached = origin as usize + 1;
        // Whole paragraphs come first, so that none holds both.
        let arrivals = take(&mut arrivals);
        let (old_paragraphs, old_rest) = after_last_mark(&departures);
        let (new_paragraphs, new_rest) = after_last_mark(&arrivals);
        for part in [old_paragraphs, new_paragraphs, old_rest, new_rest] {
            entries.extend(part);
        }
        entries.push(Entry::new(atom, None));
    }
    entries
}

fn after_last_mark<'a, 'b>(entries: &'b [Entry<'a>]) -> (&'b [Entry<'a>], &'b [Entry<'a>]) {
    let last = entries
        .iter()
        .rposition(|entry| entry.atom.role == Role::Mark);
    entries.split_at(last.map_or(0, |last| last + 1))
}

/// The last mark of the body or of a cell cannot be removed. So there each changed paragraph has its mark before it,
/// if that makes no difference to the look.
fn keep_last_marks(entries: &mut [Entry]) {
    for stretch in entries.split_inclusive_mut(|entry| entry.atom.role == Role::Structure) {
        let Some(Entry { atom, .. }) = stretch.last() else {
            continue;
        };
        let Part::Structure(xml) = atom.part else {
            continue;
        };
        let section = format!("<{}sectPr", prefix(atom.node.document().root_element()));
        if !xml.trim_start().starts_with("</") && !xml.trim_start().starts_with(&section) {
            continue;
        }
        let mut marks: Vec<_> = stretch
            .iter_mut()
            .filter(|entry| entry.atom.role == Role::Mark)
            .collect();
        let Some(kept) = marks.iter().rposition(|mark| mark.change.is_none()) else {
            continue;
        };
        let marks = &mut marks[kept..];
        if marks
            .iter()
            .all(|mark| look_alike(mark.atom.node, marks[0].atom.node))
        {
            let mut rotated: Vec<_> = marks.iter().map(|mark| **mark).collect();
            rotated.rotate_left(1);
            marks
                .iter_mut()
                .zip(rotated)
                .for_each(|(mark, next)| **mark = next);
        }
    }
}

/// Makes a move of each stretch that is deleted in one place and inserted in another, unless it is only space.
fn pair(entries: &mut [Entry]) {
    let counted: Vec<_> = (0..entries.len())
        .filter(|&index| !entries[index].is_an_untracked_marker())
        .collect();
    let with = |change| {
        let entries = &*entries;
        let numbered = counted.iter().map(|&index| entries[index]).enumerate();
        numbered
            .filter(move |(_, entry)| entry.change == Some(change))
            .filter_map(|(position, entry)| Some((entry.atom.origin?, position)))
    };
    let departures: HashMap<_, _> = with(Change::Deleted).collect();
    let pairs: Vec<_> = with(Change::Inserted)
        .filter_map(|(origin, to)| Some([*departures.get(&origin)?, to]))
        .collect();
    let moves = pairs.chunk_by(|one, next| one.map(|position| position + 1) == *next);
    for (number, stretch) in (0..).zip(moves) {
        if stretch
            .iter()
            .all(|&[from, _]| is_space(entries[counted[from]].atom))
        {
            continue;
        }
        for &[from, to] in stretch {
            entries[counted[from]].change = Some(Change::MovedFrom(number));
            entries[counted[to]].change = Some(Change::MovedTo(number));
        }
    }
}

fn is_space(atom: Atom) -> bool {
    use Role::{LineBreak, Mark, Space, Tab, Trace};
    matches!(atom.role, Space | Tab | LineBreak | Trace | Mark)
}

/// The space that comes or goes with a move is part of it, so that one decision settles both.
fn add_spaces(entries: &mut [Entry]) {
    fn spread<'a: 'b, 'b>(entries: impl Iterator<Item = &'b mut Entry<'a>>, takes_marks: bool) {
        let mut previous = None;
        for entry in entries.filter(|entry| !entry.is_an_untracked_marker()) {
            let is_alike = matches!(
                (previous, entry.change),
                (Some(Change::MovedFrom(_)), Some(Change::Deleted))
                    | (Some(Change::MovedTo(_)), Some(Change::Inserted))
            );
            if is_alike && (takes_marks || entry.atom.role != Role::Mark) {
                entry.change = previous;
            }
            previous = entry.change;
        }
    }
    spread(entries.iter_mut(), true);
    // LibreOffice does not remove a mark with which a move starts.
    spread(entries.iter_mut().rev(), false);
}

fn find_ends(entries: &mut [Entry]) {
    let mut seen = HashSet::new();
    for entry in entries.iter_mut() {
        entry.is_first = entry.change.is_some_and(|change| seen.insert(change));
    }
    for entry in entries.iter_mut().rev() {
        entry.is_last = entry.change.is_some_and(|change| seen.remove(&change));
    }
}
