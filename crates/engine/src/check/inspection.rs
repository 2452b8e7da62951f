//! One stretch under the Deep Reader: its joins first, and then a closer look around the doubtful ones.

use std::{cell::OnceCell, collections::BTreeMap, ops::Range};

use super::{
    Calibration, Candidate, Case, Clues, Finding, MisplacedClues, ParagraphClues, Report, Slip,
    Threshold, WeighingClues, joins, judge, misplaced,
    notes::{self, DanglingClues, Detector, Doubts, Note, Sighting, SwapClues},
    paragraphs, reasons, report,
    stretch::Stretch,
    topics::Topics,
};
use crate::{
    ModelId, Reading, Result,
    models::{Deep, deep::Verdict, references::Resolver, vectors::Vectors},
    support::math::sigmoid,
};
use strum::VariantArray;
use unshuffle_text::{Block, Outline, Piece, Revision, limits::MIN_CARDS};

/// So many paragraphs of a stretch are read whole.
const CLOSE_READINGS: usize = 2;

/// The check of one stretch. Training takes the same steps one by one.
pub struct Inspection<'a> {
    outline: &'a Outline,
    stretch: Stretch,
    vectors: &'a Vectors,
    deep: &'a Deep,
    /// On each sentence and its successor, as far as they are read.
    joins: Vec<Verdict>,
    topics: OnceCell<Topics>,
}

impl<'a> Inspection<'a> {
    /// Reads the joins.
    pub fn begin(outline: &'a Outline, deep: &'a Deep, vectors: &'a Vectors) -> Result<Self> {
        let stretch = Stretch::of(outline);
        let neighbours = stretch.sentences.array_windows();
        let joins = deep.verdicts_on(neighbours.map(|[one, next]| (&**one, &**next)))?;
        Ok(Self {
            outline,
            stretch,
            vectors,
            deep,
            joins: joins.into_iter().map_while(|verdict| verdict).collect(),
            topics: OnceCell::new(),
        })
    }

    /// The prose, as models see it.
    pub fn sentences(&self) -> &[String] {
        &self.stretch.sentences
    }

    /// The kinds of move that may be proposed in this stretch.
    pub fn offers(&self, calibration: &Calibration) -> BTreeMap<Slip, Threshold> {
        if self.has_paragraphs() {
            let mut offers = calibration.offers.clone();
            offers.remove(&Slip::Stray);
            return offers;
        }
        let judge = calibration.lone_paragraph.get(&ModelId::Deep);
        BTreeMap::from_iter(judge.map(|judge| (Slip::Misplaced, judge.offer)))
    }

    /// Of what is read by now. Takes the number of stretches in the whole draft, which share the prior of one slip.
    pub fn report(&self, calibration: &Calibration, stretches: usize) -> Result<Report> {
        let offers = self.offers(calibration);
        let mut findings = Vec::new();
        for (&slip, offer) in offers.iter().filter(|_| self.has_all_joins()) {
            for (repair, log_odds) in self.likeliest_moves(slip, calibration)? {
                let probability = sigmoid(log_odds - (stretches as f32).ln());
                if probability >= offer.bar {
                    let reason = reasons::find(self.outline, repair);
                    findings.push(Finding {
                        slip,
                        repair,
                        probability,
                        reason,
                    });
                }
            }
        }

        let is_possible = |slip: &Slip| self.has_paragraphs() || *slip == Slip::Misplaced;
        let possible = Slip::VARIANTS.iter().copied().filter(is_possible);
        Ok(Report {
            findings: report::surest(findings),
            total_strength: self.joins.iter().copied().map(joins::strength).sum(),
            joins_read: self.joins.len(),
            catches: offers
                .iter()
                .map(|(&slip, offer)| (slip, offer.catches))
                .collect(),
            unsought: possible.filter(|slip| !offers.contains_key(slip)).collect(),
            ..Report::default()
        })
    }

    pub fn has_all_joins(&self) -> bool {
        self.joins.len() + 1 == self.stretch.sentences.len()
    }

    /// A note on every join, each with its strength. Between paragraphs a join may well be loose, so those rank last.
    pub fn loose_joins(
        &self,
        swap: Option<&Detector<SwapClues>>,
        stretches: usize,
    ) -> Vec<(Note, f32)> {
        const BETWEEN_PARAGRAPHS: f32 = 100.0;
        let swaps = swap.map_or_else(Vec::new, |swap| swap.notes(self.swaps(), stretches));
        let note = |(first, &verdict): (usize, &Verdict)| {
            let rank = joins::strength(verdict)
                + BETWEEN_PARAGRAPHS * f32::from(self.stretch.opens_paragraph(first + 1));
            let is_better_swapped = swaps.contains(&self.join_note(first, true));
            (self.join_note(first, is_better_swapped), rank)
        };
        self.joins.iter().enumerate().map(note).collect()
    }

    fn join_note(&self, first: usize, is_better_swapped: bool) -> Note {
        Note::LooseJoin {
            earlier: self.stretch.places[first],
            sentence: self.stretch.places[first + 1],
            is_better_swapped,
        }
    }

    /// One for each join within a paragraph.
    pub fn swaps(&self) -> Vec<Sighting<SwapClues>> {
        let strength = |first: Option<usize>| {
            let verdict = first.and_then(|first| self.joins.get(first));
            verdict.copied().map_or(0.0, joins::strength)
        };
        let sighting = |(first, verdict): (usize, &Verdict)| {
            let clues = SwapClues {
                constant: 1.0,
                reversal: verdict.just_before - verdict.next,
                just_before: verdict.just_before,
                strength_before: strength(first.checked_sub(1)),
                strength_after: strength(Some(first + 1)),
                opens_paragraph: self.stretch.opens_paragraph(first).into(),
            };
            (self.join_note(first, true), clues)
        };
        let joins = self.joins.iter().enumerate();
        joins
            .filter(|(first, _)| !self.stretch.opens_paragraph(first + 1))
            .map(sighting)
            .collect()
    }

    /// The sentences whose pointers are worth the head's time. This needs every join to have been read.
    pub fn doubts(&self, opens_draft: bool) -> Doubts {
        Doubts::of(&self.stretch, self.deep, &self.joins, opens_draft)
    }

    /// One for each of those sentences that has a pointer.
    pub fn dangling(
        &self,
        doubts: &Doubts,
        resolver: &Resolver,
    ) -> Result<Vec<Sighting<DanglingClues>>> {
        notes::dangling(&self.stretch, &self.joins, doubts, resolver)
    }

    /// Each with the log-odds that it is right. This and all that follows needs every join to have been read.
    fn likeliest_moves(
        &self,
        slip: Slip,
        calibration: &Calibration,
    ) -> Result<Vec<(Revision, f32)>> {
        fn weigh<C: Clues>(cases: Vec<Case<C>>, weights: &C) -> Vec<(Revision, f32)> {
            cases
                .iter()
                .filter_map(|case| case.likeliest(weights))
                .collect()
        }
        let Calibration {
            misplaced,
            paragraphs,
            ..
        } = calibration;
        Ok(match slip {
            _ if !self.has_paragraphs() => Vec::from_iter(self.lone_repair(calibration)?),
            Slip::Misplaced => weigh(self.misplaced_cases()?, misplaced),
            Slip::Stray => Vec::new(),
            Slip::Paragraph => weigh(
                self.paragraph_cases(&paragraphs.sifting)?,
                &paragraphs.weighing,
            ),
        })
    }

    /// Every move of a paragraph. The stretch must have several.
    pub fn paragraph_candidates(&self) -> Result<Vec<Candidate<ParagraphClues>>> {
        let reading = Reading::of(
            &*self.deep.reader,
            &self.stretch.paragraph_texts(),
            &mut |_| {},
        )?;
        let mut candidates = paragraphs::candidates(
            &self.stretch,
            self.topics()?,
            &self.joins,
            &reading.scores(),
        );
        candidates.retain(|candidate| !self.is_a_whole_section(candidate.revision.piece()));
        Ok(candidates)
    }

    /// The paragraphs that these weights doubt, as far as their new joins are read.
    pub fn paragraph_cases(&self, sifting: &ParagraphClues) -> Result<Vec<Case<WeighingClues>>> {
        let candidates = self.paragraph_candidates()?;
        let sentences = &self.stretch.sentences;
        let mut cases = Vec::new();
        for suspect in judge::sift(sifting, &candidates) {
            let pairs = suspect
                .joins()
                .map(|(one, next)| (&*sentences[one], &*sentences[next]));
            let verdicts: Option<Vec<_>> = self.deep.verdicts_on(pairs)?.into_iter().collect();
            cases.extend(verdicts.map(|verdicts| suspect.case(&verdicts)));
        }
        Ok(cases)
    }

    /// The moves within the paragraphs that have the weakest joins, as far as those are read whole.
    pub fn misplaced_cases(&self) -> Result<Vec<Case<MisplacedClues>>> {
        let Self { stretch, joins, .. } = self;
        // A slip breaks two joins or more.
        let soundness = |members: &Range<usize>| {
            let own = &joins[members.start..members.end - 1];
            let mut strengths: Vec<_> = own.iter().copied().map(joins::strength).collect();
            strengths.sort_by(f32::total_cmp);
            strengths[0] + strengths[1]
        };
        // Two sentences can nearly always stand either way round.
        let mut doubtful: Vec<_> = stretch
            .paragraphs
            .iter()
            .filter(|members| members.len() > 2)
            .collect();
        doubtful.sort_by(|a, b| soundness(a).total_cmp(&soundness(b)));
        doubtful.truncate(CLOSE_READINGS);

        let mut cases = Vec::new();
        for members in doubtful {
            if let Some(scores) = self
                .deep
                .finished_scores(&stretch.sentences[members.clone()])?
            {
                cases.extend(misplaced::case(
                    stretch,
                    self.topics()?,
                    joins,
                    members,
                    &scores,
                ));
            }
        }
        Ok(cases)
    }

    /// A text of one paragraph gets the move that its sentences would get as fragments.
    fn lone_repair(&self, calibration: &Calibration) -> Result<Option<(Revision, f32)>> {
        let count = self.stretch.sentences.len();
        let Some(judge) = calibration
            .lone_paragraph
            .get(&ModelId::Deep)
            .filter(|_| count >= MIN_CARDS)
        else {
            return Ok(None);
        };
        Ok(self
            .deep
            .finished_scores(&self.stretch.sentences)?
            .and_then(|scores| {
                let (step, log_odds) = judge.likeliest(&scores);
                Some((self.stretch.move_within(step.from, step.to)?, log_odds))
            }))
    }

    fn topics(&self) -> Result<&Topics> {
        if let Some(topics) = self.topics.get() {
            return Ok(topics);
        }
        let topics = Topics::of(&self.stretch, self.vectors, &self.deep.reader)?;
        Ok(self.topics.get_or_init(|| topics))
    }

    fn has_paragraphs(&self) -> bool {
        self.stretch.paragraphs.len() > 1
    }

    /// The networks see no headings, so they would leave this paragraph's with nothing under it.
    fn is_a_whole_section(&self, piece: Piece) -> bool {
        let blocks = &self.outline.blocks;
        let above = blocks[..piece.block()].last();
        let below = blocks.get(piece.block() + 1);
        above.is_some_and(Block::is_heading) && below.is_none_or(Block::is_heading)
    }
}
