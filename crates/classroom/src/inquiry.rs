//! What the Why panel is asked about, as its links hold it.

use serde::{Deserialize, Serialize};

use crate::{Error, Result, link, puzzle::Puzzle};
use unshuffle_engine::{COMPONENTS, Decision, ModelId, Search, Space, is_permutation};
use unshuffle_text::{Domain, Sheet, limits};

/// More would be too small to read in a heat map.
pub const MOST_CARDS: usize = 40;
pub const WIDEST_BEAM: usize = 10;

/// A text, an order of it, and the model and view that explain it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Inquiry {
    pub sheet: Sheet,
    /// The visitor's.
    pub order: Vec<usize>,
    pub truth: Option<Vec<usize>>,
    pub model: ModelId,
    /// A second model, to show beside the first.
    pub beside: Option<ModelId>,
    /// `None` lets the page guess.
    pub domain: Option<Domain>,
    pub beam_width: usize,
    /// How the model's order is found: as it was in the game that this came from.
    #[serde(default, skip_serializing_if = "is_best")]
    pub search: Search,
    pub decision: Option<Decision>,
    /// The cards that were edited to see what changes, with their new texts.
    pub edits: Vec<(usize, String)>,
    pub view: Option<View>,
    /// How many steps of the search are on show, unless all are.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub step: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub map: Option<MapSettings>,
}

fn is_best(search: &Search) -> bool {
    *search == Search::Best
}

/// Which map is shown, and from which side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MapSettings {
    pub space: Space,
    /// Across and up.
    pub components: [usize; 2],
    pub centroids: bool,
    pub zoom_percent: u16,
    /// How far the drawing is shifted left and up, in its own units.
    pub shift: [u16; 2],
}

/// One figure of the Why panel.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum View {
    Comparison,
    Positions,
    Transitions,
    Precedence,
    Search,
    Evidence,
    WhatIf,
    Map,
}

impl Inquiry {
    /// With nothing edited or selected yet.
    pub fn new(sheet: Sheet, order: Vec<usize>, model: ModelId) -> Self {
        let beam_width = unshuffle_engine::PAPER_BEAM_WIDTH.get();
        Self {
            sheet,
            order,
            truth: None,
            model,
            beside: None,
            domain: None,
            beam_width,
            search: Search::Best,
            decision: None,
            edits: Vec::new(),
            view: None,
            step: None,
            map: None,
        }
    }

    /// Of a puzzle whose answer may be shown, with its cards as they were dealt.
    pub fn of(puzzle: &Puzzle, model: ModelId) -> Self {
        let sheet = Sheet::of_texts(puzzle.document(), puzzle.cards());
        let dealt: Vec<_> = (0..puzzle.card_count()).collect();
        Self {
            truth: Some(puzzle.solution_like(&dealt)),
            ..Self::new(sheet, dealt, model)
        }
    }

    /// With the search that a model played by, and the Search figure at its width if that can be drawn.
    pub fn searching(self, search: Search) -> Self {
        let beam_width = match search {
            Search::Beam(width) => width.get().min(WIDEST_BEAM),
            Search::Best => self.beam_width,
        };
        Self {
            search,
            beam_width,
            ..self
        }
    }

    /// Takes what follows `#/why/`.
    pub fn unpack(code: &str) -> Result<Self> {
        link::unpack::<Self>(code)?.checked()
    }

    /// Refuses what the panel could not show.
    pub fn checked(self) -> Result<Self> {
        let count = self.sheet.cards.len();
        limits::check_cards(&self.sheet.texts())?;
        let mentioned = self.decision.map(Decision::cards).unwrap_or_default();
        let sound = self
            .truth
            .iter()
            .chain([&self.order])
            .all(|order| is_permutation(order, count))
            && mentioned
                .iter()
                .chain(self.edits.iter().map(|(card, _)| card))
                .all(|&card| card < count)
            && self.step.is_none_or(|step| (1..=count).contains(&step))
            && self
                .map
                .iter()
                .flat_map(|map| map.components)
                .all(|component| component < COMPONENTS)
            && !matches!(self.search, Search::Beam(width) if width.get() > unshuffle_engine::WIDEST_BEAM)
            && (1..=WIDEST_BEAM).contains(&self.beam_width);
        match count {
            _ if !sound => Err(Error::DamagedLink),
            ..=MOST_CARDS => Ok(self),
            _ => Err(Error::TooManyToExplain(count)),
        }
    }

    /// The cards' texts with the edits made.
    pub fn texts(&self) -> Vec<String> {
        let mut texts = self.sheet.texts();
        self.edits
            .iter()
            .for_each(|(card, text)| texts[*card].clone_from(text));
        texts
    }
}
