//! The parts of the models, for the programs that fit, calibrate or run them one by one. Nothing here is needed to ask.

pub use crate::{
    explain::map::{CLOUD_ARTICLES, Map, Projection},
    measure::evaluation::{mean_and_deviation, trial},
    models::{
        Bayes, Clusters, Deep, KMeans, Logistic, Neighbors, Parts, RUNS, Svm, deep, lstm, nn,
        reader, references, store::ArrayWriter, svm, vectors::Vectors,
    },
    support::math::{arg_max, sigmoid, solve, sum_over_pairs},
};

/// Check's judges, and the steps in which they weigh a draft.
pub mod check {
    pub use crate::check::{
        Calibration, Candidate, Case, Clues, DanglingClues, Detector, Detectors, DigressionClues,
        Inspection, Judge, LoneClues, LoneJudge, Meanings, MisplacedClues, ParagraphClues,
        RepeatClues, Sighting, SwapClues, Threshold, WeighingClues, stretches,
    };
}
