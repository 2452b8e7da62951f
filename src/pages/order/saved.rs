//! What Order keeps: the fragments, and what the visitor knows of them.

use serde::{Deserialize, Serialize};
use unshuffle_engine::{
    search::Constraints,
    text::{Fragments, LeftOut, Sheet},
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedOrder {
    pub sheet: Option<Sheet>,
    pub constraints: Constraints,
    /// An exam question's orders, as typed.
    pub offers: String,
    pub left_out: Vec<LeftOut>,
    /// Whether the question gives the sheet's first card, and its last.
    given: (bool, bool),
}

impl SavedOrder {
    /// `sheet` is the paste's, with the visitor's edits. Taking the same cards again keeps their pins.
    pub fn take(&mut self, sheet: Sheet, mut paste: Fragments) {
        paste.edit(sheet);
        if self.sheet.as_ref() != Some(&paste.sheet) {
            (self.constraints, self.offers) = (paste.constraints(), String::new());
        }
        if !paste.offers.is_empty() {
            self.offers = paste
                .offers
                .iter()
                .map(ToString::to_string)
                .collect::<Vec<_>>()
                .join("\n");
        }
        self.given = (paste.first_is_given, paste.last_is_given);
        (self.sheet, self.left_out) = (Some(paste.sheet), paste.left_out);
    }

    pub fn restore(&mut self, line: usize) {
        let Some(sheet) = self.sheet.take() else {
            return;
        };
        let ((first_is_given, last_is_given), last) = (self.given, sheet.cards.len() - 1);
        let mut paste = Fragments {
            sheet,
            left_out: self.left_out.clone(),
            offers: Vec::new(),
            first_is_given,
            last_is_given,
        };
        if let Some(added) = paste.restore(line) {
            let shifted = |card: usize| card + usize::from(card >= added);
            let Constraints { pins, ties } = &mut self.constraints;
            // What was pinned last stays last.
            pins.iter_mut()
                .for_each(|pin| *pin = (shifted(pin.0), pin.1 + usize::from(pin.1 == last)));
            ties.iter_mut()
                .for_each(|tie| *tie = (shifted(tie.0), shifted(tie.1)));
        }
        (self.sheet, self.left_out) = (Some(paste.sheet), paste.left_out);
    }
}
