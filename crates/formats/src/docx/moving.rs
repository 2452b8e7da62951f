//! Decides which atoms a move takes, and where they go.

use std::ops::Range;

use roxmltree::Node;
use unshuffle_text::{
    Outline, Place, Revision,
    manuscript::{Obstacle, Side, Spans},
};

use super::{
    atoms::{Atom, Part, Role},
    body::{is_deleted, is_drop_cap},
    flow::{BLANK, Flow},
    styles::{Styles, look_alike},
    xml::{find, name, value},
};

/// The atoms with one move made.
pub fn apply<'a>(
    atoms: &[Atom<'a>],
    styles: &Styles<'a>,
    outline: &Outline,
    revision: Revision,
) -> Result<Vec<Atom<'a>>, Obstacle> {
    let flow = Flow::of(atoms, styles);
    let mut mover = Mover {
        flow: &flow,
        spans: Spans::find(&flow.text, outline, &flow.unread),
        is_gone: vec![false; atoms.len()],
        arrivals: Vec::new(),
    };
    mover.spans.check(revision, |item| mover.depth(item))?;
    match revision {
        Revision::Sentence { from, to } => mover.sentence(from, to)?,
        Revision::Block { from, to } => mover.block(from, to)?,
    }
    Ok(mover.finish())
}

struct Mover<'a, 'b> {
    flow: &'b Flow<'a, 'b>,
    spans: Spans<'b>,
    /// For each atom, whether it leaves its place.
    is_gone: Vec<bool>,
    /// Atoms, and the gap that they go into.
    arrivals: Vec<(usize, Vec<Atom<'a>>)>,
}

impl<'a> Mover<'a, '_> {
    fn take(&mut self, indices: Vec<usize>) -> Vec<Atom<'a>> {
        let take = |index: usize| {
            self.is_gone[index] = true;
            Atom {
                has_moved: true,
                ..self.flow.atoms[index]
            }
        };
        indices.into_iter().map(take).collect()
    }

    fn finish(mut self) -> Vec<Atom<'a>> {
        self.arrivals.sort_by_key(|&(gap, _)| gap);
        let mut arrivals = self.arrivals.into_iter().peekable();
        let mut atoms = Vec::with_capacity(self.flow.atoms.len() + 1);
        for (index, &atom) in self.flow.atoms.iter().enumerate() {
            while let Some((_, arrived)) = arrivals.next_if(|&(gap, _)| gap == index) {
                atoms.extend(arrived);
            }
            atoms.extend((!self.is_gone[index]).then_some(atom));
        }
        atoms
    }

    fn depth(&self, item: usize) -> usize {
        let paragraph = self.flow.next_mark(self.body(item).end);
        let level = paragraph.and_then(|it| value(it, &["pPr", "numPr", "ilvl"])?.parse().ok());
        level.unwrap_or_else(|| self.spans.indent(item))
    }

    fn body(&self, block: usize) -> Range<usize> {
        self.flow.stretch(self.spans.body(block))
    }

    fn lines(&self, block: usize) -> Range<usize> {
        self.flow.stretch(self.spans.lines(block))
    }

    fn sentence(&mut self, from: Place, to: Place) -> Result<(), Obstacle> {
        let own = self.flow.stretch(self.spans.sentence(from));
        let (sentence, side) = match to.sentence.checked_sub(1) {
            Some(before) => (before, Side::After),
            None => (0, Side::Before),
        };
        let host = self
            .flow
            .stretch(self.spans.sentence(Place { sentence, ..to }));
        let (gap, space_side) = self.gap_beside(host.clone(), side);
        self.check_fit(own.clone(), gap)?;

        // Within one control, the space between two sentences is in it too.
        let control = self.flow.atoms[own.start].container();
        let control = control
            .filter(|&it| name(it) == "sdt" && self.flow.atoms[host.start].container() == control);
        let piece = self.take(self.flow.piece(own.clone()));
        let mut space = self.take(self.space_beside(from, own.clone(), space_side));
        if space.is_empty() || space.iter().any(|atom| atom.container() != control) {
            space = vec![new_space(&piece, control)];
        }
        self.unwrap_spaces(own.clone(), &piece);
        self.close_up(own);
        self.insert(gap, piece, space, space_side);
        Ok(())
    }

    fn insert(&mut self, gap: usize, piece: Vec<Atom<'a>>, separator: Vec<Atom<'a>>, side: Side) {
        let parts = match side {
            Side::Before => [separator, piece],
            Side::After => [piece, separator],
        };
        self.arrivals.push((gap, parts.concat()));
    }

    /// Where a piece goes beside a stretch, and on which side of itself it then needs a space.
    fn gap_beside(&self, host: Range<usize>, side: Side) -> (usize, Side) {
        let flow = self.flow;
        if side == Side::Before {
            let gaps = flow.before(host.start, BLANK).start..=host.start;
            return (flow.freest(gaps.rev()).unwrap_or(host.start), Side::After);
        }
        let gaps = host.end..=flow.after(host.end, BLANK).end;
        let gap = flow.freest(gaps).unwrap_or(host.end);
        if flow.only(host.end..gap, Role::Space).is_empty() {
            (gap, Side::Before)
        } else {
            (gap, Side::After)
        }
    }

    /// A stretch may hold the end of a paragraph, which would give its look to the text before it.
    fn check_fit(&self, own: Range<usize>, gap: usize) -> Result<(), Obstacle> {
        let host = self.flow.next_mark(gap).ok_or(Obstacle::OutOfReach)?;
        let fits = |atom: &Atom| match atom.role {
            Role::Structure => false,
            Role::Mark => is_deleted(atom.node) || look_alike(atom.node, host),
            _ => true,
        };
        let all_fit = !is_drop_cap(host) && self.flow.atoms[own].iter().all(fits);
        all_fit.then_some(()).ok_or(Obstacle::Layout)
    }

    /// The spaces between a sentence and a neighbour, from the wanted side if it has any.
    fn space_beside(&self, place: Place, own: Range<usize>, wanted: Side) -> Vec<usize> {
        let spaces = |side| {
            let (sentence, blank) = match side {
                Side::Before => (place.sentence, self.flow.before(own.start, BLANK)),
                Side::After => (place.sentence + 1, self.flow.after(own.end, BLANK)),
            };
            self.spans.space_before(Place { sentence, ..place })?;
            Some(self.flow.only(blank, Role::Space)).filter(|spaces| !spaces.is_empty())
        };
        [wanted, Side::After, Side::Before]
            .into_iter()
            .find_map(spaces)
            .unwrap_or_default()
    }

    /// A link or control that goes with a stretch may have a space at its edge. A plain one stays in its place.
    fn unwrap_spaces(&mut self, own: Range<usize>, piece: &[Atom<'a>]) {
        let flow = self.flow;
        let before = flow.before(own.start, BLANK);
        let after = flow.after(own.end, BLANK);
        let edges = [
            (own.start, before.start - 1, before.start, before),
            (own.end - 1, after.end, after.end, after),
        ];
        for (inner, outer, gap, blank) in edges {
            let container = flow.atoms[inner].container();
            let mut spaces = flow.only(blank, Role::Space);
            spaces.retain(|&space| {
                !self.is_gone[space] && flow.atoms[space].container() == container
            });
            if container.is_some()
                && flow.atoms[outer].container() != container
                && !spaces.is_empty()
            {
                self.take(spaces);
                self.arrivals.push((gap, vec![new_space(piece, None)]));
            }
        }
    }

    /// Removes the paragraph or the line that a stretch leaves empty.
    fn close_up(&mut self, own: Range<usize>) {
        let flow = self.flow;
        let paragraph = flow.paragraph(own.clone());
        let mut left: Vec<_> = (paragraph.start..paragraph.end - 1)
            .filter(|&index| !self.is_gone[index])
            .collect();
        let is_blank =
            |&index: &usize| BLANK.contains(&flow.role(index)) || flow.role(index) == Role::Tab;
        if !left.iter().all(is_blank) {
            self.take(self.breaks_beside(own));
            return;
        }
        // Markers pass to the next paragraph, if there is one.
        let needs_a_paragraph = |&index: &usize| {
            flow.role(index) == Role::Marker && flow.atoms[index].wrappers().count() > 0
        };
        let must_stay =
            flow.role(paragraph.end) == Role::Structure && left.iter().any(needs_a_paragraph);
        let mark = flow.atoms[paragraph.end - 1].node;
        let opens_a_page = find(mark, &["pPr", "pageBreakBefore"]).is_some();
        if self.may_leave(paragraph.clone()) && !must_stay && !opens_a_page {
            left.retain(|&index| flow.role(index) != Role::Marker);
            left.push(paragraph.end - 1);
            self.take(left);
            // No space needs to stay in its place after all.
            self.arrivals.clear();
        }
    }

    /// If a stretch is a whole line, the line breaks on one side of it.
    fn breaks_beside(&self, own: Range<usize>) -> Vec<usize> {
        use Role::{LineBreak, Mark, Structure};
        let flow = self.flow;
        let start = flow.before(own.start, BLANK).start;
        let end = flow.after(own.end, BLANK).end;
        let breaks = match (flow.role_before(start), flow.role(end)) {
            (LineBreak, LineBreak | Mark) => flow.before(start, &[LineBreak]),
            (Mark | Structure, LineBreak) => flow.after(end, &[LineBreak]),
            _ => 0..0,
        };
        breaks.collect()
    }

    /// A section ends with its paragraph, a cell must keep one, and two tables need one between them.
    fn may_leave(&self, paragraph: Range<usize>) -> bool {
        let flow = self.flow;
        let mark = flow.atoms[paragraph.end - 1];
        let next = flow.after(paragraph.end, &[Role::Marker]).end;
        let is_alone = [flow.role_before(paragraph.start), flow.role(next)] == [Role::Structure; 2];
        mark.role == Role::Mark && find(mark.node, &["pPr", "sectPr"]).is_none() && !is_alone
    }

    fn block(&mut self, from: usize, to: usize) -> Result<(), Obstacle> {
        if let Some(rotation) = self.spans.rotation(from, to) {
            return rotation
                .into_iter()
                .try_for_each(|(item, place)| self.replace(item, place));
        }
        let own = self.lines(from);
        let paragraph = self.flow.paragraph(own.clone());
        let fills_paragraph =
            self.fills_up_to(from, Side::Before) && self.fills_up_to(from, Side::After);
        let home = self.parent(own.end);
        let fits = |&(host, side): &(usize, Side)| {
            !self.spans.shares_a_line(host)
                && self.parent(self.lines(host).end) == home
                && (!fills_paragraph || self.fills_up_to(host, side))
        };
        let hosts = self.spans.hosts(from, to);
        let (host, side) = hosts.into_iter().find(fits).ok_or(Obstacle::Layout)?;
        if self.spans.shares_a_line(from) {
            return Err(Obstacle::Layout);
        }
        if fills_paragraph {
            self.paragraph(paragraph, self.flow.paragraph(self.lines(host)), side)
        } else {
            self.line(own, self.lines(host), side)
        }
    }

    /// Whether no other text stands on this side of a block in its paragraph.
    fn fills_up_to(&self, block: usize, side: Side) -> bool {
        let lines = self.lines(block);
        let paragraph = self.flow.paragraph(lines.clone());
        let rest = match side {
            Side::Before => paragraph.start..lines.start,
            Side::After => lines.end..paragraph.end,
        };
        self.flow.only(rest, Role::Text).is_empty()
    }

    /// The body, cell or control that a gap is in.
    fn parent(&self, gap: usize) -> Option<Node<'a, 'a>> {
        self.flow.next_mark(gap)?.parent()
    }

    fn paragraph(
        &mut self,
        own: Range<usize>,
        host: Range<usize>,
        side: Side,
    ) -> Result<(), Obstacle> {
        if !self.may_leave(own.clone()) || !self.flow.only(own.clone(), Role::Structure).is_empty()
        {
            return Err(Obstacle::Layout);
        }
        let mut piece = self.flow.piece(own.start..own.end - 1);
        piece.push(own.end - 1);
        let piece = self.take(piece);
        let gap = if side == Side::Before {
            host.start
        } else {
            host.end
        };
        self.arrivals.push((gap, piece));
        Ok(())
    }

    /// Moves a block that line breaks set off within a paragraph.
    fn line(&mut self, own: Range<usize>, host: Range<usize>, side: Side) -> Result<(), Obstacle> {
        let (gap, _) = self.gap_beside(host, side);
        self.check_fit(own.clone(), gap)?;
        let breaks = self.take(self.breaks_beside(own.clone()));
        if breaks.is_empty() {
            return Err(Obstacle::Layout);
        }
        let piece = self.take(self.flow.piece(own));
        let towards_host = if side == Side::Before {
            Side::After
        } else {
            Side::Before
        };
        self.insert(gap, piece, breaks, towards_host);
        Ok(())
    }

    /// Puts an item's text after the typed number of another.
    fn replace(&mut self, item: usize, place: usize) -> Result<(), Obstacle> {
        let (gap, _) = self.gap_beside(self.body(place), Side::After);
        self.check_fit(self.body(item), gap)?;
        let piece = self.take(self.flow.piece(self.body(item)));
        self.arrivals.push((gap, piece));
        Ok(())
    }
}

/// A space in the font of the piece, and in this link or control.
fn new_space<'a>(piece: &[Atom<'a>], container: Option<Node<'a, 'a>>) -> Atom<'a> {
    let is_model = |atom: &&Atom<'a>| atom.role == Role::Space && atom.container() == container;
    // A letter that is in no run gets a plain one.
    let root = piece[0].node.document().root_element();
    Atom {
        node: piece.iter().find(is_model).map_or(root, |model| model.node),
        part: Part::Letter {
            stored: ' ',
            shown: ' ',
        },
        role: Role::Space,
        origin: None,
        has_moved: true,
    }
}
