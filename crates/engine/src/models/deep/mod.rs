//! The Deep Reader: ALBERT reads two fragments at a time, and refines the Reader's answer. `neural/deep.py` trains it.

mod calibration;
pub mod encoding;
pub mod glossary;
mod network;
mod plan;
mod verdicts;

use std::{borrow::Cow, sync::Arc};

pub use calibration::{Calibration, Observations};
use encoding::{Encoding, Side};
use glossary::Glossary;
pub(crate) use network::Inside;
pub use network::{Network, Verdict};
pub use verdicts::{PairNetwork, Verdicts};
pub(crate) use verdicts::{Requests, Supply};

use super::{Model, PairModel, Progress, Reader, RelationProbabilities, reader::pieces::Tokenizer};
use crate::{Reading, Refinement, Result, Scores, deal, inverse};

/// Turns a fragment of one language into the network's input, which is English.
#[derive(Clone)]
pub struct Encoder {
    pub(crate) tokenizer: Arc<Tokenizer>,
    pub(crate) glossary: Option<Arc<Glossary>>,
}

impl Encoder {
    /// The network's input for two fragments.
    pub fn pair(&self, first: &str, second: &str) -> Encoding {
        Encoding::new(&self.side(first), &self.side(second))
    }

    /// What the network reads of one fragment.
    pub fn side(&self, fragment: &str) -> Side {
        Side::new(&self.in_english(fragment), &self.tokenizer)
    }

    pub(crate) fn in_english<'a>(&self, fragment: &'a str) -> Cow<'a, str> {
        match &self.glossary {
            Some(glossary) => glossary.gloss(fragment).into(),
            None => fragment.into(),
        }
    }
}

/// The Reader and the pair network together, for one language.
#[derive(Clone)]
pub struct Deep {
    pub(crate) reader: Arc<Reader>,
    pub(crate) encoder: Encoder,
    pub(crate) verdicts: Arc<Verdicts>,
    pub(crate) supply: Supply,
    pub calibration: Calibration,
}

impl Deep {
    /// What the two networks make of the fragments, before it is weighed.
    pub fn observe(&self, fragments: &[&str], progress: Progress) -> Result<Observations> {
        // The Reader is about a tenth of the work.
        let logits = self
            .reader
            .logits(fragments, &mut |done| progress(0.1 * done))?;
        let sides: Vec<_> = fragments
            .iter()
            .map(|fragment| self.encoder.side(fragment))
            .collect();
        let pairs = plan::most_doubtful_first(&logits);
        let encodings: Vec<_> = pairs
            .iter()
            .map(|&(i, j)| Encoding::new(&sides[i], &sides[j]))
            .collect();
        let verdicts = self.verdicts.on(&encodings, &self.supply, &mut |done| {
            progress(0.1 + 0.9 * done)
        })?;
        Ok(Observations {
            draft: self.reader.calibration.scores(&logits),
            shares_read: sides.iter().map(|side| side.share_read).collect(),
            verdicts: pairs.into_iter().zip(verdicts).collect(),
        })
    }

    /// The Reader's scores, and then the scores after each further pair, with that pair.
    pub(crate) fn refinement(&self, fragments: &[String]) -> Result<Refinement> {
        let (dealt, cards) = deal(fragments);
        let dealt: Vec<_> = dealt.iter().map(AsRef::as_ref).collect();
        let mut observed = self.observe(&dealt, &mut |_| {})?;
        let verdicts: Vec<_> = observed
            .verdicts
            .iter_mut()
            .map(|(pair, verdict)| (*pair, verdict.take()))
            .collect();
        let scores = |observed: &Observations| {
            self.calibration
                .scores(observed)
                .renumbered(&inverse(&cards))
        };
        let mut steps = vec![(None, scores(&observed))];
        for (index, ((first, second), verdict)) in verdicts.into_iter().enumerate() {
            observed.verdicts[index].1 = verdict;
            steps.push((Some((cards[first], cards[second])), scores(&observed)));
        }
        Ok(steps)
    }

    /// The network's verdict on each pair, as far as they are read.
    pub(crate) fn verdicts_on<'a>(
        &self,
        pairs: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) -> Result<Vec<Option<Verdict>>> {
        let encode = |(first, second)| self.encoder.pair(first, second);
        let pairs: Vec<_> = pairs.into_iter().map(encode).collect();
        self.verdicts.on(&pairs, &self.supply, &mut |_| {})
    }

    /// The fragments' scores as they stand, unless some of their pairs are still unread.
    pub(crate) fn finished_scores(&self, fragments: &[String]) -> Result<Option<Scores>> {
        let (dealt, _) = deal(fragments);
        let dealt: Vec<_> = dealt.iter().map(AsRef::as_ref).collect();
        let Observations { verdicts, .. } = self.observe(&dealt, &mut |_| {})?;
        if verdicts.iter().any(|(_, verdict)| verdict.is_none()) {
            return Ok(None);
        }
        Ok(Some(Reading::of(self, fragments, &mut |_| {})?.scores()))
    }

    /// The Reader's opinion, and the network's from reading the pair both ways round.
    pub fn opinions(
        &self,
        first: &str,
        second: &str,
    ) -> Result<(RelationProbabilities, Option<RelationProbabilities>)> {
        let verdicts = self.verdicts_on([(first, second), (second, first)])?;
        let both = verdicts[0].zip(verdicts[1]);
        let own = both.map(|(forwards, backwards)| {
            RelationProbabilities::mean(&[forwards, backwards.swapped()].map(Verdict::relations))
        });
        Ok((self.reader.judge(first, second)?, own))
    }
}

impl Model for Deep {
    fn score(&self, fragments: &[&str], progress: Progress) -> Result<Scores> {
        Ok(self.calibration.scores(&self.observe(fragments, progress)?))
    }

    fn as_pair_model(self: Arc<Self>) -> Option<Arc<dyn PairModel>> {
        Some(self)
    }
}

impl PairModel for Deep {
    fn judge_by_run(&self, first: &str, second: &str) -> Result<Vec<RelationProbabilities>> {
        let (draft, own) = self.opinions(first, second)?;
        Ok(vec![own.map_or(draft, |own| {
            self.calibration.relations(draft, own)
        })])
    }
}
