//! Checks a whole draft, stretch by stretch.

use super::{
    TextCheck,
    attempt::{Attempt, Outcome},
};
use crate::{
    Files,
    check::{self, Inspection, Meanings, NoteKind, Report},
};
use unshuffle_text::{Block, Language, Outline};

/// The joins are about this share of a stretch's pairs.
const SHARE_OF_JOINS: f32 = 0.5;

impl<F: Files> Attempt<'_, F> {
    pub(super) fn check_text(&self, text: &str, language: Option<Language>) -> Outcome<TextCheck> {
        let draft = check::parse_draft(text, language)?;
        let blocks: Vec<_> = draft.blocks.iter().map(Block::text).collect();
        Language::given_or_recognised(language, &blocks)?;
        Ok(TextCheck::of(&self.check_draft(&draft)?, &draft))
    }

    /// Works on the first stretch that is unfinished. A move or an edit leaves the other stretches' reports standing.
    pub(super) fn check_draft(&self, draft: &Outline) -> Outcome<Report> {
        check::check_size(draft)?;
        let stretches = check::stretches(draft);
        let mut report = Report::default();
        for (number, blocks) in stretches.iter().enumerate() {
            let key = (draft.part(blocks.clone()), stretches.len(), number == 0);
            let own = match self.engine.stretches.get(&key) {
                Some(finished) => finished,
                None if self.requests.lacks_any() => continue,
                None => {
                    let own = self.check_stretch(&key.0, number, stretches.len())?;
                    if !self.requests.lacks_any() {
                        self.engine.stretches.insert(key, own.clone());
                    }
                    own
                }
            };
            report.add(blocks.start, &own);
        }
        Ok(report)
    }

    /// Takes the stretch's number among so many.
    fn check_stretch(&self, stretch: &Outline, number: usize, count: usize) -> Outcome<Report> {
        let enter_phase = |start: f32, end: f32| {
            let [start, end] = [start, end].map(|share| (number as f32 + share) / count as f32);
            self.phase.replace(start..end);
            self.requests.take();
        };
        let library = &self.engine.library;
        let deep = self.deep(stretch.language)?;
        let vectors = library.vectors(stretch.language)?;
        let calibration = library.check_calibration(stretch.language)?;
        let detectors = library.note_detectors(stretch.language)?;

        // Each phase asks for its pairs first, so that they are read while this thread runs the other networks.
        enter_phase(0.0, SHARE_OF_JOINS);
        let inspection = Inspection::begin(stretch, &deep, &vectors)?;
        if !inspection.offers(&calibration).is_empty() {
            self.pause_for_the_reader(inspection.sentences(), stretch.language)?;
        }
        let is_joined = inspection.has_all_joins();
        if is_joined {
            enter_phase(SHARE_OF_JOINS, 1.0);
        }
        let mut report = inspection.report(&calibration, count)?;

        if detectors.compare_meanings() {
            let meanings = Meanings::of(stretch, &vectors, &library.embedder(stretch.language)?)?;
            if let Some(detector) = &detectors.digression {
                let notes = detector.notes(meanings.digressions(), count);
                report.note(NoteKind::Digression, notes);
            }
            if let Some(detector) = &detectors.repeat {
                report.note(NoteKind::Repeat, detector.notes(meanings.repeats(), count));
            }
        }
        if is_joined {
            if let Some(detector) = &detectors.dangling
                && let Some(resolver) = library.resolver()?
            {
                let doubts = inspection.doubts(number == 0);
                self.pause_for_the_resolver(&resolver, &doubts.passage(&resolver))?;
                let notes = detector.notes(inspection.dangling(&doubts, &resolver)?, count);
                report.note(NoteKind::Dangling, notes);
            }
            report.joins = inspection.loose_joins(detectors.swap.as_ref(), count);
            report.noted.push(NoteKind::LooseJoin);
        }
        Ok(report)
    }
}
