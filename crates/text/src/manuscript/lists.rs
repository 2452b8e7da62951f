//! What may move into, out of and within a list.

use super::{Obstacle, Spans, markup::TASK_BOXES};
use crate::{BlockKind, Revision};

impl Spans<'_> {
    /// Fails if the move would split a list, strand an item, give one another parent, or leave a gap in typed numbers.
    pub(super) fn check_lists(
        &self,
        revision: Revision,
        depth: impl Fn(usize) -> usize,
    ) -> Result<(), Obstacle> {
        let item_depth = |block: Option<usize>| block.filter(|&it| self.is_item(it)).map(&depth);
        let from = revision.piece().block();
        let follower = self.present().find(|&block| block > from);
        let own = item_depth(Some(from));
        let has_children = own.is_some() && item_depth(follower) > own;
        let is_sound = match revision {
            Revision::Sentence { from: place, .. } if self.space_beside(place).is_some() => true,
            Revision::Sentence { .. } => {
                let numbers_go_on = follower.is_some_and(|next| self.is_numbered(next));
                !(has_children || (self.is_numbered(from) && numbers_go_on))
            }
            Revision::Block { to, .. } => {
                let [above, below] = self.around(to).map(item_depth);
                let has_a_sibling = above >= own || below == own;
                let is_by_a_number = self
                    .around(to)
                    .into_iter()
                    .flatten()
                    .any(|it| self.is_numbered(it));
                let keeps_numbers = !(self.is_numbered(from) || is_by_a_number)
                    || self.rotation(from, to).is_some();
                match own {
                    None => above.is_none() || below.is_none(),
                    Some(_) => has_a_sibling && below <= own && !has_children && keeps_numbers,
                }
            }
        };
        is_sound.then_some(()).ok_or(Obstacle::Layout)
    }

    /// Where numbers are typed, they stay and the items' texts move. Gives each item that the move passes or takes,
    /// with the one whose place it gets.
    pub fn rotation(&self, from: usize, to: usize) -> Option<Vec<(usize, usize)>> {
        let items: Vec<_> = (from.min(to)..to.max(from + 1))
            .filter(|&block| self.has(block))
            .collect();
        let is_sibling =
            |&item: &usize| self.is_numbered(item) && self.indent(item) == self.indent(from);
        if !items.iter().all(is_sibling) {
            return None;
        }
        let mut rotated = items.clone();
        if to > from {
            rotated.rotate_left(1);
        } else {
            rotated.rotate_right(1);
        }
        Some(rotated.into_iter().zip(items).collect())
    }

    /// How deep an item is, by the spaces that its line starts with.
    pub fn indent(&self, item: usize) -> usize {
        let label = self.label(item);
        let is_indent = |c: &char| c.is_whitespace() || *c == '>';
        // An item among others on one line has none.
        let opens_line = self.lines(item).start + label.len() == self.body(item).start;
        usize::from(opens_line) * label.chars().take_while(is_indent).count()
    }

    /// Whether nothing but an indent, the marks of a quotation, and a bullet or a number stand before the block.
    pub(super) fn has_a_bare_label(&self, block: usize) -> bool {
        let label = self
            .label(block)
            .trim_start_matches(|c: char| c.is_whitespace() || c == '>');
        let after_mark = label
            .split_once(char::is_whitespace)
            .map_or("", |(_, rest)| rest.trim());
        label.is_empty()
            || (self.is_item(block) && (after_mark.is_empty() || TASK_BOXES.contains(&after_mark)))
    }

    pub(super) fn is_item(&self, block: usize) -> bool {
        self.kind(block) == BlockKind::Bullet
    }

    fn is_numbered(&self, block: usize) -> bool {
        let mark = self
            .label(block)
            .split_whitespace()
            .find(|&mark| mark != ">");
        self.is_item(block) && mark.is_some_and(|mark| mark.contains(char::is_alphanumeric))
    }
}
