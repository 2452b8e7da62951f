//! One stretch under the Deep Reader: its joins first, and then a closer look around the doubtful ones.

use std::{cell::OnceCell, ops::Range, sync::Arc};

use super::{
    Calibration, Candidate, Case, Clues, Finding, MisplacedClues, ParagraphClues, Report, Slip,
    StrayClues, WeighingClues,
    joins::{self, Notebook},
    judge::{self, FEWEST_PARAGRAPHS, FEWEST_SENTENCES},
    misplaced, paragraphs, reasons, report, strays,
    stretch::Stretch,
    topics::Topics,
};
use crate::{
    ModelId, Reading, Result, Scores, VariantArray,
    limits::MIN_CARDS,
    math::sigmoid,
    models::{
        Deep, Progress,
        deep::{Backend, Verdict},
    },
    text::{Block, Outline, Piece, Revision},
    vectors::Vectors,
};

/// So many paragraphs of a stretch are read whole.
const CLOSE_READINGS: usize = 2;
/// The joins are about this share of the pairs.
const SHARE_OF_JOINS: f32 = 0.4;

/// The check of one stretch. Training takes the same steps one by one.
pub struct Inspection<'a> {
    outline: &'a Outline,
    stretch: Stretch,
    vectors: &'a Vectors,
    notebook: Arc<Notebook>,
    /// It reads through the notebook.
    deep: Deep,
    /// On each sentence and its successor, as far as they are read.
    joins: Vec<Verdict>,
    topics: OnceCell<Topics>,
}

impl<'a> Inspection<'a> {
    /// Reads the joins.
    pub fn begin(
        outline: &'a Outline,
        deep: &Deep,
        vectors: &'a Vectors,
        progress: Progress,
    ) -> Result<Self> {
        let stretch = Stretch::of(outline);
        let notebook = Arc::new(Notebook::new(deep.backend.clone()));
        let neighbours = stretch.sentences.array_windows();
        let pairs: Vec<_> = neighbours
            .map(|[one, next]| deep.encoder.pair(one, next))
            .collect();
        let joins = notebook.read(&pairs, &mut |done| progress(SHARE_OF_JOINS * done))?;
        Ok(Self {
            joins: joins.into_iter().map_while(|verdict| verdict).collect(),
            deep: Deep {
                backend: notebook.clone(),
                ..deep.clone()
            },
            topics: OnceCell::new(),
            outline,
            stretch,
            vectors,
            notebook,
        })
    }

    /// Takes the number of stretches in the whole text, which share the prior of one slip.
    pub fn report(
        &self,
        calibration: &Calibration,
        stretches: usize,
        progress: Progress,
    ) -> Result<Report> {
        let lone_judge = calibration.lone_paragraph.get(&ModelId::Deep);
        let (offers, possible) = if self.has_paragraphs() {
            (calibration.offers.clone(), Slip::VARIANTS)
        } else {
            let offer = lone_judge.map(|judge| (Slip::Misplaced, judge.offer));
            (offer.into_iter().collect(), &[Slip::Misplaced][..])
        };
        let weak = self
            .inner_joins()
            .filter(|(_, strength)| *strength < calibration.weak_join);
        let mut report = Report {
            weak_joins: weak
                .map(|(sentence, _)| self.stretch.places[sentence])
                .collect(),
            flow: (
                self.joins.iter().copied().map(joins::strength).sum(),
                self.joins.len(),
            ),
            catches: offers
                .iter()
                .map(|(&slip, offer)| (slip, offer.catches))
                .collect(),
            progress: SHARE_OF_JOINS * self.joins.len() as f32
                / self.stretch.sentences.len().max(1) as f32,
            unsought: possible
                .iter()
                .copied()
                .filter(|slip| !offers.contains_key(slip))
                .collect(),
            findings: Vec::new(),
        };
        if self.joins.len() + 1 < self.stretch.sentences.len() {
            return Ok(report);
        }

        let (first_read, _) = self.notebook.tally();
        let mut findings = Vec::new();
        for (done, (&slip, offer)) in offers.iter().enumerate() {
            progress(SHARE_OF_JOINS + (1.0 - SHARE_OF_JOINS) * done as f32 / offers.len() as f32);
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
        report.findings = report::surest(findings);
        let (read, asked) = self.notebook.tally();
        report.progress = 1.0
            - (1.0 - SHARE_OF_JOINS) * (asked - read) as f32 / (asked - first_read).max(1) as f32;
        Ok(report)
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
        let encode =
            |(one, next): (usize, usize)| self.deep.encoder.pair(&sentences[one], &sentences[next]);
        let mut cases = Vec::new();
        for suspect in judge::sift(sifting, candidates, fewest_pieces) {
            let pairs: Vec<_> = suspect.joins().map(encode).collect();
            let verdicts: Option<Vec<_>> = self
                .notebook
                .read(&pairs, &mut |_| {})?
                .into_iter()
                .collect();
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
            if let Some(scores) = self.read_whole(members.clone())? {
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
        Ok(self.read_whole(0..count)?.and_then(|scores| {
            let (step, log_odds) = judge.likeliest(&scores);
            Some((self.stretch.move_within(step.from, step.to)?, log_odds))
        }))
    }

    /// A paragraph's scores as Order would have them, unless some pairs are still unread.
    fn read_whole(&self, members: Range<usize>) -> Result<Option<Scores>> {
        self.notebook.if_all_read(|| {
            Ok(Reading::of(&self.deep, &self.stretch.sentences[members], &mut |_| {})?.scores())
        })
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
