//! The geometry of dragging in a column. A slot holds one card, or a run of them that moves as one. All heights are in page pixels.

#[derive(Clone, Copy, PartialEq)]
pub struct CardSlot {
    pub top: f64,
    pub height: f64,
}

impl CardSlot {
    fn bottom(self) -> f64 {
        self.top + self.height
    }

    /// From the top of this one to the bottom of a later one.
    pub fn down_to(self, last: Self) -> Self {
        Self {
            top: self.top,
            height: last.bottom() - self.top,
        }
    }

    pub fn middle(self) -> f64 {
        self.top + self.height / 2.0
    }
}

#[derive(Clone, PartialEq)]
pub struct Drag {
    pub pointer: i32,
    /// The slot that it came from.
    pub from: usize,
    /// Where the cards stood when the drag began.
    pub slots: Vec<CardSlot>,
    pub grabbed_at: f64,
    pub pointer_at: f64,
}

impl Drag {
    /// How far the card has moved. It stops at the ends of the column.
    fn travel(&self) -> f64 {
        let own = self.slots[self.from];
        let first = self.slots[0];
        let last = self.slots[self.slots.len() - 1];
        (self.pointer_at - self.grabbed_at)
            .max(first.top - own.top)
            .min(last.bottom() - own.bottom())
    }

    /// A card gives way once the dragged card's edge has passed its middle.
    pub fn target(&self) -> usize {
        let own = self.slots[self.from];
        let travel = self.travel();
        let passed_below = self.slots[self.from + 1..]
            .iter()
            .filter(|slot| slot.middle() < own.bottom() + travel)
            .count();
        let passed_above = self.slots[..self.from]
            .iter()
            .filter(|slot| slot.middle() > own.top + travel)
            .count();
        self.from + passed_below - passed_above
    }

    /// How far from its slot the card at a place is shown.
    pub fn shift(&self, place: usize) -> f64 {
        let second = self.slots.get(1);
        let gap = second.map_or(0.0, |second| second.top - self.slots[0].bottom());
        let room = self.slots[self.from].height + gap;
        match self.target() {
            _ if place == self.from => self.travel(),
            target if (self.from..=target).contains(&place) => -room,
            target if (target..self.from).contains(&place) => room,
            _ => 0.0,
        }
    }
}

/// Pixels to scroll in a frame: more the deeper the pointer is in the window's top or bottom edge.
pub fn edge_scroll(pointer_in_window: f64, window_height: f64) -> f64 {
    const EDGE: f64 = 72.0;
    const FASTEST: f64 = 18.0;
    let depth = |distance: f64| (1.0 - distance / EDGE).clamp(0.0, 1.0);
    FASTEST * (depth(window_height - pointer_in_window) - depth(pointer_in_window))
}
