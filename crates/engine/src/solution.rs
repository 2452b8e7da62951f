//! A model's answer to a set of fragments.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    Error, Model, Result, Scores, Search, limits, math::inverse, models::Progress, search::Posterior, text::plain,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solution {
    /// Indices into the fragments as they were given, first fragment first.
    pub order: Vec<usize>,
    pub scores: Scores,
}

impl Solution {
    pub fn find(model: &dyn Model, fragments: &[impl AsRef<str>], search: Search) -> Result<Self> {
        Self::find_reporting(model, fragments, search, &mut |_| {})
    }

    /// The model and the search get the fragments in the order of their hashes. That is a shuffle,
    /// so a tie cannot fall in the true order, and it is the same however they were handed in.
    pub fn find_reporting(
        model: &dyn Model,
        fragments: &[impl AsRef<str>],
        search: Search,
        progress: Progress,
    ) -> Result<Self> {
        limits::check_cards(fragments)?;
        let texts: Vec<_> = fragments.iter().map(|fragment| plain(fragment.as_ref())).collect();
        let mut dealt: Vec<usize> = (0..texts.len()).collect();
        dealt.sort_by_cached_key(|&index| <[u8; 32]>::from(Sha256::digest(texts[index].to_lowercase())));

        let scores = model.score(&dealt.iter().map(|&index| &*texts[index]).collect::<Vec<_>>(), progress)?;
        if !scores.is_finite() {
            return Err(Error::Inference("its scores are not numbers".into()));
        }
        let order = search.run(&scores).into_iter().map(|index| dealt[index]).collect();
        Ok(Self { order, scores: scores.renumbered(&inverse(&dealt)) })
    }

    /// The probabilities of the whole order and of its parts, if the model's can be trusted.
    pub fn posterior(&self) -> Option<Posterior> {
        self.scores.calibrated.then(|| Posterior::of(&self.scores, &self.order))
    }
}
