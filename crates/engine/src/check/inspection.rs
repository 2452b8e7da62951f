//! One stretch under the Deep Reader: its joins first, and then a closer look around the doubtful ones.

use std::{cell::OnceCell, ops::Range, sync::Arc};

use super::{
    Calibration, Candidate, Case, CloseReading, Finding, Judge, Report, Slip,
    essay::Essay,
    joins::{self, Notebook},
    judge::{FEWEST_PARAGRAPHS, FEWEST_SENTENCES},
    paragraphs, reasons, report, score, strays,
    topics::Topics,
};
use crate::{
    Reading, Result, Scores, VariantArray,
    limits::MIN_CARDS,
    math::sigmoid,
    models::{
        Deep, Progress,
        deep::{Backend, Verdict},
    },
    review::likeliest_repair,
    text::{Block, Outline, Piece, Revision},
    vectors::Vectors,
};

/// For so many sentences, one paragraph is read whole.
const SENTENCES_A_CLOSE_READING: usize = 14;
const FEWEST_CLOSE_READINGS: usize = 2;
/// The joins are about this share of the pairs.
const SHARE_OF_JOINS: f32 = 0.3;

pub struct Inspection<'a> {
    outline: &'a Outline,
    essay: Essay,
    calibration: &'a Calibration,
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
        calibration: &'a Calibration,
        progress: Progress,
    ) -> Result<Self> {
        let (essay, notebook) = (
            Essay::of(outline),
            Arc::new(Notebook::new(deep.backend.clone())),
        );
        let pairs: Vec<_> = essay
            .sentences
            .array_windows()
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
            essay,
            calibration,
            vectors,
            notebook,
        })
    }

    pub fn report(&self, progress: Progress) -> Result<Report> {
        let Calibration {
            offers,
            offers_alone,
            weak_join,
            ..
        } = self.calibration;
        let (offers, possible) = if self.essay.paragraphs.len() > 1 {
            (offers, Slip::VARIANTS)
        } else {
            (offers_alone, &[Slip::Misplaced][..])
        };
        let weak = self
            .inner_joins()
            .filter(|(_, strength)| strength < weak_join);
        let mut report = Report {
            weak_joins: weak
                .map(|(sentence, _)| self.essay.places[sentence])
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
                / self.essay.sentences.len().max(1) as f32,
            unsought: possible
                .iter()
                .copied()
                .filter(|slip| !offers.contains_key(slip))
                .collect(),
            findings: Vec::new(),
        };
        if self.joins.len() + 1 < self.essay.sentences.len() {
            return Ok(report);
        }

        let ((first_read, _), mut findings) = (self.notebook.tally(), Vec::new());
        for (done, (&slip, offer)) in offers.iter().enumerate() {
            progress(SHARE_OF_JOINS + (1.0 - SHARE_OF_JOINS) * done as f32 / offers.len() as f32);
            findings.extend(
                self.findings(slip)?
                    .into_iter()
                    .filter(|finding| finding.probability >= Some(offer.bar)),
            );
        }
        report.findings = report::surest(findings);
        for finding in &mut report.findings {
            finding.reason = finding
                .repair
                .and_then(|repair| reasons::find(self.outline, repair));
        }
        let (read, asked) = self.notebook.tally();
        report.progress = 1.0
            - (1.0 - SHARE_OF_JOINS) * (asked - read) as f32 / (asked - first_read).max(1) as f32;
        Ok(report)
    }

    /// The log-odds of each join within a paragraph, with the number of its second sentence.
    pub fn inner_joins(&self) -> impl Iterator<Item = (usize, f32)> {
        let seconds = self
            .essay
            .paragraphs
            .iter()
            .flat_map(|members| members.start + 1..members.end);
        seconds.filter_map(|second| Some((second, joins::strength(*self.joins.get(second - 1)?))))
    }

    /// Every move of this kind that a judge sifts. All joins must have been read.
    pub fn candidates(&self, slip: Slip) -> Result<Vec<Candidate>> {
        let Self { essay, joins, .. } = self;
        Ok(match slip {
            Slip::Stray if essay.paragraphs.len() > 1 => {
                strays::candidates(essay, self.topics()?, joins)
            }
            Slip::Paragraph if essay.paragraphs.len() > 1 => {
                let scores =
                    Reading::of(&*self.deep.reader, &essay.paragraph_texts(), &mut |_| {})?
                        .scores();
                let mut candidates = paragraphs::candidates(essay, self.topics()?, joins, &scores);
                candidates.retain(|candidate| !self.is_a_whole_section(candidate.revision.piece()));
                candidates
            }
            _ => Vec::new(),
        })
    }

    /// The pieces that a judge doubts, as far as their new joins are read.
    pub fn cases(&self, slip: Slip, judge: &Judge) -> Result<Vec<Case>> {
        let (candidates, sentences) = (self.candidates(slip)?, &self.essay.sentences);
        let suspects = judge.sift(
            &candidates,
            if slip == Slip::Stray {
                FEWEST_SENTENCES
            } else {
                FEWEST_PARAGRAPHS
            },
        );
        let joins = suspects.iter().flat_map(|suspect| suspect.joins());
        let pairs: Vec<_> = joins
            .map(|(one, next)| self.deep.encoder.pair(&sentences[one], &sentences[next]))
            .collect();
        let mut verdicts = self.notebook.read(&pairs, &mut |_| {})?.into_iter();
        let cases = suspects.iter().filter_map(|suspect| {
            let own: Vec<_> = verdicts.by_ref().take(suspect.joins().count()).collect();
            Some(suspect.case(&own.into_iter().collect::<Option<Vec<_>>>()?))
        });
        Ok(cases.collect())
    }

    /// A paragraph's scores as Order would have them, unless some pairs are still unread.
    fn read_whole(&self, members: Range<usize>) -> Result<Option<Scores>> {
        self.notebook.if_all_read(|| {
            Ok(Reading::of(&self.deep, &self.essay.sentences[members], &mut |_| {})?.scores())
        })
    }

    /// Of the paragraphs with the weakest joins, as far as they are read.
    pub fn close_readings(&self) -> Result<Vec<CloseReading>> {
        let Self { essay, joins, .. } = self;
        let soundness = |members: &Range<usize>| {
            let mut strengths: Vec<_> = joins[members.start..members.end - 1]
                .iter()
                .copied()
                .map(joins::strength)
                .collect();
            strengths.sort_by(f32::total_cmp);
            strengths[0] + strengths[1]
        };
        // Two sentences can nearly always stand either way round.
        let mut doubtful: Vec<_> = essay
            .paragraphs
            .iter()
            .filter(|members| members.len() > 2)
            .collect();
        doubtful.sort_by(|a, b| soundness(a).total_cmp(&soundness(b)));
        doubtful.truncate(
            essay
                .sentences
                .len()
                .div_ceil(SENTENCES_A_CLOSE_READING)
                .max(FEWEST_CLOSE_READINGS),
        );
        let mut readings = Vec::new();
        for members in doubtful {
            if let Some(scores) = self.read_whole(members.clone())? {
                readings.push(CloseReading::of(
                    essay,
                    self.topics()?,
                    joins,
                    members,
                    &scores,
                ));
            }
        }
        Ok(readings)
    }

    fn topics(&self) -> Result<&Topics> {
        if let Some(topics) = self.topics.get() {
            return Ok(topics);
        }
        let topics = Topics::of(&self.essay, self.vectors, &self.deep.reader)?;
        Ok(self.topics.get_or_init(|| topics))
    }

    fn findings(&self, slip: Slip) -> Result<Vec<Finding>> {
        let judge = match slip {
            Slip::Misplaced => return self.misplaced(),
            Slip::Stray => &self.calibration.strays,
            Slip::Paragraph => &self.calibration.paragraphs,
        };
        let finding = |case: Case| {
            let (probability, repair) = judge.weigh(&case);
            Finding {
                slip,
                piece: case.piece,
                repair,
                probability: Some(probability),
                reason: None,
            }
        };
        Ok(self.cases(slip, judge)?.into_iter().map(finding).collect())
    }

    fn misplaced(&self) -> Result<Vec<Finding>> {
        let repairs = match self.essay.paragraphs.len() {
            1 => Vec::from_iter(self.repair_alone()?),
            _ => self
                .close_readings()?
                .iter()
                .map(|reading| reading.weigh(&self.calibration.misplaced))
                .collect(),
        };
        let finding = |(repair, probability): (Revision, f32)| Finding {
            slip: Slip::Misplaced,
            piece: repair.piece(),
            repair: Some(repair),
            probability: Some(probability),
            reason: None,
        };
        Ok(repairs.into_iter().map(finding).collect())
    }

    /// A text of one paragraph gets the suggestion that its sentences would get as fragments.
    fn repair_alone(&self) -> Result<Option<(Revision, f32)>> {
        let count = self.essay.sentences.len();
        let scores = if count < MIN_CARDS {
            None
        } else {
            self.read_whole(0..count)?
        };
        let best = scores
            .as_ref()
            .map(likeliest_repair)
            .filter(|(_, evidence)| *evidence > self.deep.calibration.suggestion_bar);
        Ok(best.and_then(|(step, evidence)| {
            Some((
                self.essay.move_within(step.from, step.to)?,
                sigmoid(score(&self.calibration.alone, &[1.0, evidence])),
            ))
        }))
    }

    /// The networks see no headings, so they would leave this paragraph's with nothing under it.
    fn is_a_whole_section(&self, piece: Piece) -> bool {
        let (before, after) = (
            &self.outline.blocks[..piece.block()],
            self.outline.blocks.get(piece.block() + 1),
        );
        before.last().is_some_and(Block::is_heading) && after.is_none_or(Block::is_heading)
    }
}
