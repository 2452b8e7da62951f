//! The Deep Reader: ALBERT reads two fragments at a time, and refines the Reader's answer. `neural/deep.py` trains it.

mod calibration;
pub mod encoding;
pub mod glossary;
mod network;
mod plan;

use std::{borrow::Cow, sync::Arc};

pub use calibration::{Calibration, Findings};
use encoding::{Encoding, Side};
use glossary::Glossary;
pub use network::{Network, Verdict};

use super::{Judgement, Model, PairModel, Progress, Reader, reader::pieces::Tokenizer};
use crate::{Result, Scores};

/// Whatever runs the network: this process, or a pool of web workers.
pub trait Backend: Send + Sync {
    /// A verdict for each pair, or none if it has not been read yet. The pairs that matter most come first.
    fn read(&self, pairs: &[Encoding], progress: Progress) -> Result<Vec<Option<Verdict>>>;
}

/// Turns a fragment of one language into the network's input, which is English.
#[derive(Clone)]
pub struct Encoder {
    pub(crate) tokenizer: Arc<Tokenizer>,
    pub(crate) glossary: Option<Arc<Glossary>>,
}

impl Encoder {
    pub fn pair(&self, first: &str, second: &str) -> Encoding {
        Encoding::new(&self.side(first), &self.side(second))
    }

    fn side(&self, fragment: &str) -> Side {
        let english = self
            .glossary
            .as_ref()
            .map_or(Cow::Borrowed(fragment), |glossary| {
                glossary.gloss(fragment).into()
            });
        Side::new(&english, &self.tokenizer)
    }
}

#[derive(Clone)]
pub struct Deep {
    pub(crate) reader: Arc<Reader>,
    pub(crate) encoder: Encoder,
    pub(crate) backend: Arc<dyn Backend>,
    pub calibration: Calibration,
}

impl Deep {
    /// What the two networks make of the fragments, before it is weighed.
    pub fn findings(&self, fragments: &[&str], progress: Progress) -> Result<Findings> {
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
        let verdicts = self
            .backend
            .read(&encodings, &mut |done| progress(0.1 + 0.9 * done))?;
        Ok(Findings {
            draft: self.reader.calibration.scores(&logits),
            shares_read: sides.iter().map(|side| side.share_read).collect(),
            verdicts: pairs.into_iter().zip(verdicts).collect(),
        })
    }

    /// The Reader's judgement, and the network's from reading the pair both ways round.
    pub fn opinions(&self, first: &str, second: &str) -> Result<(Judgement, Option<Judgement>)> {
        let pairs = [
            self.encoder.pair(first, second),
            self.encoder.pair(second, first),
        ];
        let verdicts = self.backend.read(&pairs, &mut |_| {})?;
        let both = verdicts[0].zip(verdicts[1]);
        let own = both.map(|(forwards, backwards)| {
            Judgement::mean(&[forwards, backwards.swapped()].map(Verdict::judgement))
        });
        Ok((self.reader.judge(first, second)?, own))
    }
}

impl Model for Deep {
    fn score(&self, fragments: &[&str], progress: Progress) -> Result<Scores> {
        Ok(self
            .calibration
            .scores(&self.findings(fragments, progress)?))
    }

    fn as_pair_model(self: Arc<Self>) -> Option<Arc<dyn PairModel>> {
        Some(self)
    }
}

impl PairModel for Deep {
    fn judge_by_run(&self, first: &str, second: &str) -> Result<Vec<Judgement>> {
        let (draft, own) = self.opinions(first, second)?;
        Ok(vec![own.map_or(draft, |own| {
            self.calibration.judgement(draft, own)
        })])
    }
}
