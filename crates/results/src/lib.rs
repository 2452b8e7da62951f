//! The measurements that `unshuffle-train results` writes and the Results page draws.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use unshuffle_engine::{Chart, Estimate, ModelId, Slip, Summary};
use unshuffle_text::{Domain, Language};

/// All of `results.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    pub first_paper: FirstPaper,
    pub second_paper: SecondPaper,
    pub reader: ReaderResults,
    /// On samples of each task, with the Reader on the same texts.
    pub deep: ReaderResults,
    pub check: CheckResults,
    pub notes: Vec<NoteResult>,
    pub references: ReferenceResult,
    pub insertion: Vec<InsertionResult>,
    pub cutting: Vec<CuttingResult>,
    /// For each section, of the model files that it measured.
    pub checksums: BTreeMap<String, String>,
}

/// Check, on lone paragraphs and on essays.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CheckResults {
    pub paragraphs: Vec<ParagraphResult>,
    pub essays: Vec<EssayResult>,
}

/// The Deep Reader's check of whole paragraphs of 4 to 8 sentences.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ParagraphResult {
    pub language: Language,
    pub task: TestSet,
    pub paragraphs: usize,
    pub beats_shuffle: Estimate,
    /// Untouched paragraphs that get a suggestion.
    pub bothered: Estimate,
    /// Of all moves of one sentence: those that get a suggestion, and those that it undoes.
    pub suggested: Estimate,
    pub restored: Estimate,
}

/// Check on texts of several paragraphs, in a language in which it proposes any moves in those.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EssayResult {
    pub language: Language,
    /// Texts of 400 to 1,000 words, and the share that gets a finding when untouched.
    pub essays: usize,
    pub essays_bothered: Estimate,
    /// The same for whole articles of 1,500 to 3,000 words.
    pub articles: usize,
    pub articles_bothered: Estimate,
    /// Each kind that is proposed.
    pub slips: Vec<SlipResult>,
}

/// One kind of move, in essays with one slip.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SlipResult {
    pub slip: Slip,
    /// Those with a slip of this kind, and the share of them that a finding undoes.
    pub trials: usize,
    pub repaired: Estimate,
    /// The moves of this kind in all trials, and how many of them undo the slip.
    pub proposals: usize,
    pub right: usize,
}

/// A fault that is planted in a sound essay.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Fault {
    Digression,
    Repeat,
    Dangling,
    Swap,
}

/// One of Draft's notes, in a language that has it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NoteResult {
    pub language: Language,
    pub fault: Fault,
    pub planted: usize,
    pub found: usize,
    /// Untouched essays, and those of them that get this note.
    pub sound: usize,
    pub bothered: usize,
}

/// The cues for English pronouns and demonstratives, against people's labels.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReferenceResult {
    /// Cues that name an antecedent.
    pub named: usize,
    pub named_rightly: usize,
    /// Cues that only say that there is one.
    pub unnamed: usize,
    pub unnamed_rightly: usize,
    /// Sentences that lean back, and those of them whose antecedent is rightly named.
    pub leaning: usize,
    pub explained: usize,
}

/// How often the Deep Reader puts a sentence back in the right one of four gaps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InsertionResult {
    pub language: Language,
    pub paragraphs: usize,
    pub right: Estimate,
}

/// Sentence boundary F1, each with its number of labelled boundaries.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CuttingResult {
    pub language: Language,
    pub all: (f64, usize),
    pub well_punctuated: (f64, usize),
}

/// Douglass and Tran's experiments, run on our corpus.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct FirstPaper {
    /// Table 1.
    pub table: Vec<TableRow>,
    /// Figure 4: supervised K-means, by the number of parts.
    pub over_k: Vec<SettingResult>,
    /// Figure 5: nearest neighbours, by their number.
    pub over_neighbours_train: Vec<SettingResult>,
    pub over_neighbours_test: Vec<SettingResult>,
    /// Figure 6: logistic regression, by the sentences a fragment.
    pub over_m: Vec<SettingResult>,
    /// Figure 7: people, as sums and as means.
    pub pca: Vec<Chart>,
    pub over_beam_width: Vec<BeamStep>,
}

/// Position models at k = 5; transition models at m = 5, with the paper's beam.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableRow {
    pub model: ModelId,
    pub language: Language,
    pub domain: Domain,
    pub train: Summary,
    pub test: Summary,
    /// For transition models: without the short last fragment, whose length gives it away.
    pub test_without_remainder: Option<Summary>,
}

/// One point of a curve over a model's setting.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SettingResult {
    pub setting: usize,
    pub summary: Summary,
}

/// One point of the curve over the beam's width.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BeamStep {
    /// `None` is exact search.
    pub width: Option<usize>,
    pub summary: Summary,
    /// How often the search finds an order with the highest score.
    pub finds_best: Estimate,
}

/// Modaresi et al.'s experiments, run on our corpus.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SecondPaper {
    pub pairs: Vec<PairResult>,
    /// The SVM with one bag for both sentences, split by sample.
    pub one_bag: Vec<PairResult>,
    /// Eq. 1: windows of news sentences, ordered from pairwise scores.
    pub ordering: Vec<TaskResult>,
}

/// A model on pairs of news sentences.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PairResult {
    pub model: ModelId,
    pub language: Language,
    pub samples: usize,
    /// Of the model as shipped, which is the mean of its runs.
    pub macro_f1: Estimate,
    /// The mean and deviation over the runs.
    pub macro_f1_by_run: (f64, f64),
    /// `[true relation][predicted relation]`, each the mean and deviation over the runs. It has
    /// two rows for the binary task and three for the ternary.
    pub confusion: Vec<Vec<(f64, f64)>>,
}

/// A model on one ordering task.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TaskResult {
    pub model: ModelId,
    pub language: Language,
    pub task: TestSet,
    pub summary: Summary,
}

/// An ordering task: which texts, and how they are cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TestSet {
    /// This and the next: whole paragraphs of 4 to 8 sentences.
    ProseParagraphs,
    WikipediaParagraphs,
    Recipes,
    Dialogues,
    FiveParts(Domain),
    FiveSentences(Domain),
    NipsAbstracts,
    AclAbstracts,
    Stories,
    /// This and the next two: 4 to 8 sentences from anywhere in a text.
    NewsSentences,
    WikipediaSentences,
    ProseSentences,
    /// This and the next: a text's first 4 to 8 sentences.
    NewsOpenings,
    WikipediaOpenings,
}

/// All that is measured of one of the two readers.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ReaderResults {
    pub tasks: Vec<TaskResult>,
    pub pairs: Vec<PairResult>,
    pub reliability: Vec<Reliability>,
    pub shuffles: Vec<ShuffleResult>,
}

/// How often a task's texts get a higher coherence than a shuffle of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShuffleResult {
    pub language: Language,
    pub task: TestSet,
    pub texts: usize,
    pub beaten: Estimate,
}

/// How often claims of each confidence are right.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reliability {
    pub language: Language,
    pub orders: Vec<Bin>,
    pub joins: Vec<Bin>,
}

/// The claims whose confidence fell in one tenth of the scale.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bin {
    pub claims: usize,
    pub confidence: f64,
    pub right: Estimate,
}

impl Bin {
    /// Takes each claim's confidence and whether it was right. Empty bins are left out.
    pub fn sort(claims: &[(f32, bool)]) -> Vec<Self> {
        let bin = |tenth: usize| {
            let members: Vec<_> = claims
                .iter()
                .filter(|(confidence, _)| ((confidence * 10.0) as usize).min(9) == tenth)
                .collect();
            (!members.is_empty()).then(|| Self {
                claims: members.len(),
                confidence: members
                    .iter()
                    .map(|(confidence, _)| f64::from(*confidence))
                    .sum::<f64>()
                    / members.len() as f64,
                right: Estimate::of_successes(
                    members.iter().filter(|(_, right)| *right).count(),
                    members.len(),
                ),
            })
        };
        (0..10).filter_map(bin).collect()
    }

    /// The expected calibration error: the mean gap between confidence and being right.
    pub fn calibration_error(bins: &[Self]) -> f64 {
        let gaps: f64 = bins
            .iter()
            .map(|bin| bin.claims as f64 * (bin.confidence - bin.right.mean).abs())
            .sum();
        gaps / bins.iter().map(|bin| bin.claims).sum::<usize>() as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn calibration_error_weighs_each_bin_by_its_claims() {
        let bins = Bin::sort(&[
            (0.5, true),
            (0.5, false),
            (0.5, true),
            (0.5, false),
            (1.0, false),
        ]);
        assert_eq!(bins.len(), 2);
        assert!((Bin::calibration_error(&bins) - 0.2).abs() < 1e-9);
    }
}
