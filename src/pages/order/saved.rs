//! What Order keeps: the fragments, and what the visitor knows of them.

use serde::{Deserialize, Serialize};
use unshuffle_classroom::correction::heirs;
use unshuffle_engine::Constraints;
use unshuffle_text::{Entry, Fragments, LeftOut, Paper, Question, Sheet};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedOrder {
    pub sheet: Option<Sheet>,
    pub constraints: Constraints,
    /// An exam question's orders, as typed.
    pub offers: String,
    /// Those that came with the paste. The visitor may have typed others since.
    pasted_offers: String,
    pub left_out: Vec<LeftOut>,
    /// Whether the question gives the sheet's first card, and its last.
    given: (bool, bool),
    /// The questions of the paste, and which of them is open.
    pub paper: Paper,
    pub open: usize,
}

impl SavedOrder {
    /// Whether its pins and ties are about its cards.
    pub fn is_sound(&self) -> bool {
        let Some(sheet) = &self.sheet else {
            return true;
        };
        let Constraints { pins, ties } = &self.constraints;
        let mut pairs = pins.iter().chain(ties);
        !sheet.cards.is_empty() && pairs.all(|&(a, b)| a.max(b) < sheet.cards.len())
    }

    /// Takes a step back or forth. Typing is no step, so the offers stay unless the step replaced them or the text.
    pub fn rewind(&mut self, from: &Self, to: &Self) {
        let is_same_text = to.sheet.as_ref().and_then(|to| from.heirs_in(to)).is_some();
        let typed = std::mem::replace(self, to.clone()).offers;
        if is_same_text && from.offers == to.offers {
            self.offers = typed;
        }
    }

    /// The open question as it was read.
    pub fn entry(&self) -> Option<&Entry> {
        self.paper.0.get(self.open)
    }

    /// The same, for as long as its key is about these cards.
    pub fn question(&self) -> Option<&Question> {
        let question = self.entry()?.question.as_ref().ok()?;
        let (read, sheet) = (&question.fragments.sheet, self.sheet.as_ref()?);
        let are_the_same = self
            .heirs_in(read)?
            .into_iter()
            .eq((0..read.cards.len()).map(Some));
        (are_the_same && read.names() == sheet.names()).then_some(question)
    }

    /// Goes to one of the paper's questions.
    pub fn turn_to(&mut self, open: usize) {
        let paper = std::mem::take(self).paper;
        if let Some(Entry {
            question: Ok(Question { fragments, .. }),
            ..
        }) = paper.0.get(open)
        {
            self.take(fragments.sheet.clone(), fragments.clone());
        }
        (self.paper, self.open) = (paper, open);
    }

    /// `sheet` is the paste's, with the visitor's edits. Pins, ties and offers outlast a correction of the text.
    pub fn take(&mut self, sheet: Sheet, mut paste: Fragments) {
        paste.edit(sheet);
        let offers: Vec<_> = paste.offers.iter().map(ToString::to_string).collect();
        let offers = offers.join("\n");
        let heirs = self.heirs_in(&paste.sheet);
        if heirs.is_none() || (!offers.is_empty() && offers != self.pasted_offers) {
            self.offers.clone_from(&offers);
        }
        let given = (paste.first_is_given, paste.last_is_given);
        // The pins of a question that now gives other cards would contradict it.
        let heirs = heirs.filter(|_| given == self.given);
        let inherited = heirs.and_then(|heirs| self.inherited(&heirs, paste.sheet.cards.len()));
        self.constraints = inherited.unwrap_or_else(|| Constraints::pinning(paste.pins()));
        self.pasted_offers = offers;
        self.given = given;
        self.sheet = Some(paste.sheet);
        self.left_out = paste.left_out;
    }

    /// What each card has become in the other sheet. `None` if that is another text, which has lost most of them.
    fn heirs_in(&self, other: &Sheet) -> Option<Vec<Option<usize>>> {
        let mut heirs = heirs(&self.sheet.as_ref()?.texts(), &other.texts());
        if 2 * heirs.iter().flatten().count() < heirs.len() {
            return None;
        }
        // Among as many cards as before, one that was rewritten is still the one in its place.
        if heirs.len() == other.cards.len() {
            for card in 0..heirs.len() {
                if heirs[card].is_none() && !heirs.contains(&Some(card)) {
                    heirs[card] = Some(card);
                }
            }
        }
        Some(heirs)
    }

    /// The pins and ties of the cards that are left among `count`, unless no order keeps them all.
    fn inherited(&self, heirs: &[Option<usize>], count: usize) -> Option<Constraints> {
        let pin = |&(card, place): &(usize, usize)| {
            // What was pinned last stays last.
            let is_last = place + 1 == heirs.len();
            let place = if is_last { count - 1 } else { place };
            (place < count).then_some((heirs[card]?, place))
        };
        let tie = |&(first, second): &(usize, usize)| heirs[first].zip(heirs[second]);
        let constraints = Constraints {
            pins: self.constraints.pins.iter().filter_map(pin).collect(),
            ties: self.constraints.ties.iter().filter_map(tie).collect(),
        };
        constraints.settled(count).is_ok().then_some(constraints)
    }

    /// Makes a card of a line that was left out.
    pub fn restore(&mut self, line: usize) {
        let Some(sheet) = self.sheet.take() else {
            return;
        };
        let (first_is_given, last_is_given) = self.given;
        let last = sheet.cards.len() - 1;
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
        self.sheet = Some(paste.sheet);
        self.left_out = paste.left_out;
    }
}
