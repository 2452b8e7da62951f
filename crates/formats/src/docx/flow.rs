//! Finds a document's sentences, paragraphs and gaps among its atoms.

use std::ops::Range;

use roxmltree::Node;

use super::{
    atoms::{Atom, Part, Role},
    body::{is_deleted, is_drop_cap, is_generated},
    ranges::{self, Markers},
    runs::reading,
    styles::Styles,
    xml::name,
};
use crate::prose::is_caption;

/// What may stand between two sentences and belongs to neither.
pub const BLANK: &[Role] = &[Role::Space, Role::Marker, Role::Trace];
const UNSEEN: &[Role] = &[Role::Marker, Role::Trace];

/// Atoms, and the text that they spell.
pub struct Flow<'a, 'b> {
    pub atoms: &'b [Atom<'a>],
    pub text: String,
    /// The bytes of captions and generated lists.
    pub unread: Vec<Range<usize>>,
    /// The byte at which each atom starts, and then the text's length.
    starts: Vec<usize>,
    ranges: Vec<Markers>,
}

impl<'a, 'b> Flow<'a, 'b> {
    pub fn of(atoms: &'b [Atom<'a>], styles: &Styles<'a>) -> Self {
        let mut text = String::new();
        let mut starts = vec![0];
        let mut unread = Vec::new();
        let mut paragraph_start = 0;
        for &atom in atoms {
            match (atom.role, atom.part) {
                (Role::Text, Part::Letter { shown, .. }) => text.push(shown),
                (Role::Text, _) => text += &reading(atom.node).unwrap_or_default(),
                (Role::Space | Role::Tab, _) => text.push(' '),
                (Role::LineBreak | Role::PageBreak, _) => text.push('\n'),
                _ if ends_paragraph(atom) => {
                    if !is_prose(atom.node, &text[paragraph_start..], styles) {
                        unread.push(paragraph_start..text.len());
                    }
                    text += "\n\n";
                    paragraph_start = text.len();
                }
                _ => {}
            }
            starts.push(text.len());
        }
        Self {
            atoms,
            text,
            unread,
            starts,
            ranges: ranges::of(atoms),
        }
    }

    pub fn role(&self, index: usize) -> Role {
        self.atoms
            .get(index)
            .map_or(Role::Structure, |atom| atom.role)
    }

    pub fn role_before(&self, gap: usize) -> Role {
        gap.checked_sub(1)
            .map_or(Role::Structure, |index| self.role(index))
    }

    /// The atoms of these roles that follow a gap.
    pub fn after(&self, gap: usize, roles: &[Role]) -> Range<usize> {
        let passed = self.atoms[gap..]
            .iter()
            .take_while(|atom| roles.contains(&atom.role));
        gap..gap + passed.count()
    }

    /// The atoms of these roles that lead up to a gap.
    pub fn before(&self, gap: usize, roles: &[Role]) -> Range<usize> {
        let passed = self.atoms[..gap]
            .iter()
            .rev()
            .take_while(|atom| roles.contains(&atom.role));
        gap - passed.count()..gap
    }

    pub fn only(&self, atoms: Range<usize>, role: Role) -> Vec<usize> {
        atoms.filter(|&index| self.role(index) == role).collect()
    }

    /// The atoms that spell some bytes, with the notes and pictures that touch them or follow them.
    pub fn stretch(&self, bytes: Range<usize>) -> Range<usize> {
        use Role::{Floating, Marker, Note, Object, Space, Text, Trace};
        let start = self.starts[1..].partition_point(|&end| end <= bytes.start);
        let end = self.starts.partition_point(|&start| start < bytes.end);

        let leading = self.before(start, &[Object, Marker, Trace]);
        let trailing = self.after(end, &[Object, Marker, Trace, Space, Note, Floating]);
        let next_ones = match self.role(trailing.end) {
            Text => self.before(trailing.end, &[Object, Marker, Trace]),
            _ => trailing.end..trailing.end,
        };
        let first = leading
            .into_iter()
            .find(|&index| self.role(index) == Object);
        let last = (end..next_ones.start).rfind(|&index| matches!(self.role(index), Object | Note));
        first.unwrap_or(start)..last.map_or(end, |last| last + 1)
    }

    /// The atoms that go when a stretch does. A range goes if it covers nothing else but spaces, even from outside the
    /// stretch. Of any other, both ends stay.
    pub fn piece(&self, stretch: Range<usize>) -> Vec<usize> {
        let near = self.before(stretch.start, UNSEEN).start..self.after(stretch.end, UNSEEN).end;
        let reach = self.before(stretch.start, BLANK).start..self.after(stretch.end, BLANK).end;
        let goes = |markers: &&Markers| {
            let span = ranges::span(markers);
            let overlaps = span.start < stretch.end && stretch.start < span.end;
            let bounds = if overlaps { &reach } else { &near };
            bounds.start <= span.start
                && span.end <= bounds.end
                && !markers
                    .iter()
                    .any(|&marker| self.atoms[marker].is_outside())
        };
        let markers = self.ranges.iter().filter(goes).flatten().copied();
        let mut piece: Vec<_> = stretch
            .clone()
            .filter(|&index| self.role(index) != Role::Marker)
            .chain(markers)
            .collect();
        piece.sort_unstable();
        piece
    }

    /// The first of these gaps that is within the fewest ranges, links and controls.
    pub fn freest(&self, gaps: impl Iterator<Item = usize>) -> Option<usize> {
        gaps.min_by_key(|&gap| {
            let is_open = |span: &Range<usize>| span.start < gap && gap < span.end;
            let ranges = self.ranges.iter().map(ranges::span).filter(is_open);
            let [left, right] = [gap - 1, gap].map(|index| self.atoms[index].container());
            ranges.count() + usize::from(left.is_some() && left == right)
        })
    }

    /// The whole paragraphs that some atoms stand in, with the last one's mark.
    pub fn paragraph(&self, atoms: Range<usize>) -> Range<usize> {
        let is_bound = |&atom: &Atom| ends_paragraph(atom) || atom.role == Role::Structure;
        let above = self.atoms[..atoms.start].iter().rposition(is_bound);
        let rest = self.atoms[atoms.end..]
            .iter()
            .take_while(|atom| !is_bound(atom));
        let end = atoms.end + rest.count();
        above.map_or(0, |above| above + 1)..end + usize::from(self.role(end) == Role::Mark)
    }

    /// The paragraph whose mark is the next after a gap.
    pub fn next_mark(&self, gap: usize) -> Option<Node<'a, 'a>> {
        let mark = self.atoms[gap..]
            .iter()
            .find(|atom| atom.role == Role::Mark);
        mark.map(|mark| mark.node)
    }
}

fn ends_paragraph(atom: Atom) -> bool {
    atom.role == Role::Mark && !is_deleted(atom.node) && !is_drop_cap(atom.node)
}

fn is_prose<'a>(paragraph: Node<'a, 'a>, text: &str, styles: &Styles<'a>) -> bool {
    let mut controls = paragraph.ancestors().filter(|&outer| name(outer) == "sdt");
    styles.kind(paragraph).is_some() && !is_caption(text.trim()) && !controls.any(is_generated)
}
