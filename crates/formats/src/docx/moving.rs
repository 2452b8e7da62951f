//! Moves one sentence or paragraph in a Word document's body. All other XML stays byte for byte.

use std::ops::Range;

use roxmltree::Node;
use unshuffle_engine::{
    Result,
    manuscript::{Edit, Spans, is_spaces, splice},
    text::{Outline, Place, Revision},
};

use super::{
    slicing::{self, slice, text_element},
    tracking::{Side, Tracker},
    xml::{self, find, name, prefix, refilled, written},
};

/// To the end of a paragraph, whatever its length.
const END: usize = usize::MAX;

struct Paragraph<'a> {
    node: Node<'a, 'a>,
    /// In the text of the whole body.
    bytes: Range<usize>,
}

struct Mover<'a, 'b> {
    paragraphs: Vec<Paragraph<'a>>,
    spans: Spans<'a>,
    tracker: Option<&'b mut Tracker>,
}

pub fn apply(
    xml: &str,
    outline: &Outline,
    revision: Revision,
    mut tracker: Option<&mut Tracker>,
) -> Result<String> {
    let (tree, mut text, mut paragraphs) = (xml::parse(xml)?, String::new(), Vec::new());
    // The paragraphs of a text box are part of the one that anchors it.
    let is_outermost = |&node: &Node| {
        name(node) == "p" && node.ancestors().skip(1).all(|outer| name(outer) != "p")
    };
    for node in tree.descendants().filter(is_outermost) {
        let start = text.len();
        text += &slicing::text(node);
        paragraphs.push(Paragraph {
            node,
            bytes: start..text.len(),
        });
        text += "\n\n";
    }
    tracker.iter_mut().for_each(|tracker| tracker.begin_move());
    let mut mover = Mover {
        paragraphs,
        spans: Spans::find(&text, outline),
        tracker,
    };
    mover.spans.check(revision)?;
    let edits = match revision {
        Revision::Sentence { from, to } => mover.sentence(from, to),
        Revision::Block { from, to } => mover.block(from, to),
    };
    Ok(splice(
        xml,
        edits.ok_or_else(|| mover.spans.refusal(revision))?,
    ))
}

fn properties(paragraph: Node) -> String {
    find(paragraph, &["pPr"])
        .map(written)
        .unwrap_or_default()
        .into()
}

/// A section ends with the first, and a table's cell must keep the second.
fn must_stay(paragraph: Node) -> bool {
    find(paragraph, &["pPr", "sectPr"]).is_some()
        || paragraph.parent().is_some_and(|parent| {
            parent
                .children()
                .filter(|&child| name(child) == "p")
                .count()
                == 1
        })
}

impl<'a> Mover<'a, '_> {
    /// The paragraph that holds all these bytes, and the same bytes in its own text.
    fn locate(&self, Range { start, end }: Range<usize>) -> Option<(Node<'a, 'a>, Range<usize>)> {
        let Paragraph { node, bytes } = self
            .paragraphs
            .iter()
            .find(|own| own.bytes.start <= start && end <= own.bytes.end)?;
        Some((*node, start - bytes.start..end - bytes.start))
    }

    /// One side of the move. Untracked, nothing remains where the piece was.
    fn side(&mut self, paragraph: Node, bytes: Range<usize>, side: Side) -> String {
        match &mut self.tracker {
            None if side == Side::From => String::new(),
            tracker => slice(
                paragraph,
                bytes,
                tracker.as_deref_mut().map(|tracker| (tracker, side)),
            ),
        }
    }

    fn range(&mut self, side: Side) -> [String; 2] {
        self.tracker
            .as_mut()
            .map(|tracker| tracker.range(side))
            .unwrap_or_default()
    }

    fn sentence(&mut self, from: Place, to: Place) -> Option<Vec<Edit>> {
        let (home, own) = self.locate(self.spans.sentence(from))?;
        let (host, gap) = self.locate(self.spans.gap(to)..self.spans.gap(to))?;
        // The space goes along, since a bookmark or a picture may hang on it.
        let space = self
            .spans
            .space_beside(from)
            .filter(|space| is_spaces(&self.spans.text[space.clone()]));
        let space = space
            .and_then(|space| self.locate(space))
            .map(|(_, space)| space);
        let taken = space.iter().fold(own.clone(), |own, space| {
            own.start.min(space.start)..own.end.max(space.end)
        });

        let moved = self.side(home, own, Side::To);
        let space = match space {
            Some(space) => self.side(home, space, Side::To),
            None => self.new_space(prefix(home)),
        };
        let [start, end] = self.range(Side::To);
        let arrival = (
            gap,
            if to.sentence == 0 {
                [start, moved, space, end]
            } else {
                [start, space, moved, end]
            }
            .concat(),
        );
        let [start, end] = self.range(Side::From);
        let departure = (
            taken.clone(),
            [start, self.side(home, taken.clone(), Side::From), end].concat(),
        );

        let is_emptied = slicing::text(home).trim().len() <= taken.len() && !must_stay(home);
        Some(match home == host {
            true => vec![edited(home, properties(home), vec![departure, arrival])],
            false if is_emptied => vec![
                self.without(home, departure),
                edited(host, properties(host), vec![arrival]),
            ],
            false => {
                vec![
                    edited(home, properties(home), vec![departure]),
                    edited(host, properties(host), vec![arrival]),
                ]
            }
        })
    }

    fn new_space(&mut self, w: &str) -> String {
        let run = format!("<{w}r>{}</{w}r>", text_element(w, " "));
        self.tracker
            .as_mut()
            .map_or(run.clone(), |tracker| tracker.wrap("ins", &run))
    }

    /// Removes a paragraph whose text has all gone.
    fn without(&mut self, paragraph: Node, departure: Edit) -> Edit {
        match &mut self.tracker {
            Some(tracker) => edited(
                paragraph,
                tracker.paragraph_properties(paragraph, Side::From),
                vec![departure],
            ),
            None => (paragraph.range(), String::new()),
        }
    }

    /// The paragraphs that a block fills. Lines that share one cannot move on their own.
    fn filled_by(&self, block: usize) -> Option<Vec<Node<'a, 'a>>> {
        let Range { start, end } = self.spans.block(block);
        let own: Vec<_> = self
            .paragraphs
            .iter()
            .filter(|own| own.bytes.start < end && start < own.bytes.end)
            .collect();
        let rest = [
            own.first()?.bytes.start.min(start)..start,
            end..own.last()?.bytes.end.max(end),
        ];
        rest.iter()
            .all(|rest| self.spans.text[rest.clone()].trim().is_empty())
            .then(|| own.iter().map(|own| own.node).collect())
    }

    fn block(&mut self, from: usize, to: usize) -> Option<Vec<Edit>> {
        let moved = self
            .filled_by(from)
            .filter(|moved| !moved.iter().copied().any(must_stay))?;
        let at = match self.spans.anchor(to) {
            Some((host, true)) => self.filled_by(host)?.last()?.range().end,
            Some((host, false)) => self.filled_by(host)?.first()?.range().start,
            None => self.paragraphs.last()?.node.range().end,
        };
        let mut write = |side| {
            let [start, end] = self.range(side);
            let mut copies: Vec<_> = moved
                .iter()
                .map(|&paragraph| self.whole(paragraph, side))
                .collect();
            copies[0].insert_str(0, &start);
            copies[moved.len() - 1].push_str(&end);
            copies
        };
        let arrival = (at..at, write(Side::To).concat());
        Some(
            moved
                .iter()
                .map(Node::range)
                .zip(write(Side::From))
                .chain([arrival])
                .collect(),
        )
    }

    fn whole(&mut self, paragraph: Node, side: Side) -> String {
        let Some(tracker) = &mut self.tracker else {
            return if side == Side::To {
                written(paragraph).into()
            } else {
                String::new()
            };
        };
        let contents = tracker.paragraph_properties(paragraph, side)
            + &slice(paragraph, 0..END, Some((tracker, side)));
        // The paragraph's attributes hold its id, which only one of the two may have.
        let w = prefix(paragraph);
        if side == Side::From {
            refilled(paragraph, &contents)
        } else {
            format!("<{w}p>{contents}</{w}p>")
        }
    }
}

/// Takes edits of a paragraph's text, whose replacements are XML.
fn edited(paragraph: Node, mut contents: String, mut edits: Vec<Edit>) -> Edit {
    edits.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
    let mut kept_from = 0;
    for (bytes, xml) in edits {
        contents.extend([slice(paragraph, kept_from..bytes.start, None), xml]);
        kept_from = bytes.end.max(kept_from);
    }
    (
        paragraph.range(),
        refilled(
            paragraph,
            &(contents + &slice(paragraph, kept_from..END, None)),
        ),
    )
}
