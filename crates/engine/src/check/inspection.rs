//! One stretch under the Deep Reader: its joins first, and then a closer look around the doubtful ones.

use std::{cell::OnceCell, collections::BTreeMap, ops::Range};

use super::{
    Calibration, Candidate, Case, Clues, Finding, MisplacedClues, ParagraphClues, Report, Slip,
    StrayClues, Threshold, WeighingClues, joins,
    judge::{self, FEWEST_PARAGRAPHS, FEWEST_SENTENCES},
    misplaced, paragraphs, reasons, report, strays,
    stretch::Stretch,
    topics::Topics,
};
use crate::{
    ModelId, Reading, Result,
    models::{Deep, deep::Verdict, vectors::Vectors},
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
            return calibration.offers.clone();
        }
        let judge = calibration.lone_paragraph.get(&ModelId::Deep);
        BTreeMap::from_iter(judge.map(|judge| (Slip::Misplaced, judge.offer)))
    }

    /// Of what is read by now. Takes the number of stretches in the whole draft, which share the prior of one slip.
    pub fn report(&self, calibration: &Calibration, stretches: usize) -> Result<Report> {
        let offers = self.offers(calibration);
        let has_all_joins = self.joins.len() + 1 == self.stretch.sentences.len();
        let mut findings = Vec::new();
        for (&slip, offer) in offers.iter().filter(|_| has_all_joins) {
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

        let weak = self
            .inner_joins()
            .filter(|(_, strength)| *strength < calibration.weak_join);
        let is_possible = |slip: &Slip| self.has_paragraphs() || *slip == Slip::Misplaced;
        let possible = Slip::VARIANTS.iter().copied().filter(is_possible);
        Ok(Report {
            findings: report::surest(findings),
            weak_joins: weak
                .map(|(sentence, _)| self.stretch.places[sentence])
                .collect(),
            total_strength: self.joins.iter().copied().map(joins::strength).sum(),
            joins_read: self.joins.len(),
            catches: offers
                .iter()
                .map(|(&slip, offer)| (slip, offer.catches))
                .collect(),
            unsought: possible.filter(|slip| !offers.contains_key(slip)).collect(),
        })
    }

    /// The log-odds of each join within a paragraph, with the number of its second sentence.
    pub fn inner_joins(&self) -> impl Iterator<Item = (usize, f32)> {
        let paragraphs = self.stretch.paragraphs.iter();
        let seconds = paragraphs.flat_map(|members| members.start + 1..members.end);
        seconds.filter_map(|second| Some((second, joins::strength(*self.joins.get(second - 1)?))))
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
            strays,
            paragraphs,
            ..
        } = calibration;
        Ok(match slip {
            _ if !self.has_paragraphs() => Vec::from_iter(self.lone_repair(calibration)?),
            Slip::Misplaced => weigh(self.misplaced_cases()?, misplaced),
            Slip::Stray => weigh(self.stray_cases(&strays.sifting)?, &strays.weighing),
            Slip::Paragraph => weigh(
                self.paragraph_cases(&paragraphs.sifting)?,
                &paragraphs.weighing,
            ),
        })
    }

    /// Every move of a sentence into another paragraph.
    pub fn stray_candidates(&self) -> Result<Vec<Candidate<StrayClues>>> {
        Ok(strays::candidates(
            &self.stretch,
            self.topics()?,
            &self.joins,
        ))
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

    /// The sentences that these weights doubt, as far as their new joins are read.
    pub fn stray_cases(&self, sifting: &StrayClues) -> Result<Vec<Case<WeighingClues>>> {
        self.cases(sifting, &self.stray_candidates()?, FEWEST_SENTENCES)
    }

    /// The same for paragraphs.
    pub fn paragraph_cases(&self, sifting: &ParagraphClues) -> Result<Vec<Case<WeighingClues>>> {
        self.cases(sifting, &self.paragraph_candidates()?, FEWEST_PARAGRAPHS)
    }

    fn cases<C: Clues>(
        &self,
        sifting: &C,
        candidates: &[Candidate<C>],
        fewest_pieces: usize,
    ) -> Result<Vec<Case<WeighingClues>>> {
        let sentences = &self.stretch.sentences;
        let mut cases = Vec::new();
        for suspect in judge::sift(sifting, candidates, fewest_pieces) {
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
