//! Drawing tasks by their shares, and documents without repeats.

use std::rc::Rc;

use fastrand::Rng;
use unshuffle_text::Document;

/// Items to draw from, each as often as its share says.
pub struct Mix<T> {
    items: Vec<T>,
    /// An item's index, once for each unit of its share.
    tickets: Vec<usize>,
}

impl<T> Default for Mix<T> {
    fn default() -> Self {
        Self {
            items: Vec::new(),
            tickets: Vec::new(),
        }
    }
}

impl<T> Mix<T> {
    /// Shares are weights, and need add up to nothing.
    pub fn add(&mut self, share: u32, item: T) {
        self.tickets.extend((0..share).map(|_| self.items.len()));
        self.items.push(item);
    }

    /// Draws an item.
    pub fn pick(&mut self, rng: &mut Rng) -> &mut T {
        &mut self.items[self.tickets[rng.usize(..self.tickets.len())]]
    }
}

/// All documents are used once before any is used again.
pub struct Pile {
    documents: Rc<[Document]>,
    undrawn: Vec<usize>,
}

impl Pile {
    /// A pile of which none has been drawn.
    pub fn new(documents: Rc<[Document]>) -> Self {
        Self {
            documents,
            undrawn: Vec::new(),
        }
    }

    /// What `take` makes of the next document that suits it.
    pub fn draw<T>(
        &mut self,
        rng: &mut Rng,
        take: impl Fn(&Document, &mut Rng) -> Option<T>,
    ) -> Option<T> {
        (0..self.documents.len()).find_map(|_| {
            if self.undrawn.is_empty() {
                self.undrawn = (0..self.documents.len()).collect();
                rng.shuffle(&mut self.undrawn);
            }
            take(&self.documents[self.undrawn.pop()?], rng)
        })
    }
}
