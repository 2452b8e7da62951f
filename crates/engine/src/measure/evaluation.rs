//! Measuring a model on texts whose order is known.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::{
    Model, Result, Search, Solution,
    measure::metrics::{Grade, true_places},
};

/// A text's fragments in their true order, and shuffled.
pub struct Problem {
    original: Vec<String>,
    pub shuffled: Vec<String>,
}

impl Problem {
    /// Shuffles the fragments. The same seed gives the same shuffle.
    pub fn new(original: Vec<String>, seed: u64) -> Self {
        let places = shuffle(original.len(), seed);
        let shuffled = places
            .iter()
            .map(|&place| original[place].clone())
            .collect();
        Self { original, shuffled }
    }

    /// The right answer, as indices into the shuffled fragments.
    pub fn true_order(&self) -> Vec<usize> {
        true_places(&self.original, &self.shuffled)
    }

    /// Tells this problem from any with other fragments or another shuffle, and gives nothing of its answer away.
    pub fn fingerprint(&self) -> String {
        let digest = Sha256::digest(self.shuffled.join("\0"));
        digest[..6]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }

    /// Takes indices into the shuffled fragments.
    pub fn grade(&self, order: &[usize]) -> Grade {
        let arranged: Vec<_> = order.iter().map(|&index| &self.shuffled[index]).collect();
        Grade::of(&arranged, &self.original.iter().collect::<Vec<_>>())
    }
}

/// The true place of each fragment of the problem that has this seed.
pub fn shuffle(count: usize, seed: u64) -> Vec<usize> {
    let mut places = Vec::from_iter(0..count);
    fastrand::Rng::with_seed(seed).shuffle(&mut places);
    places
}

/// Shuffles the fragments, has the model order them, and grades the result.
pub fn trial(model: &dyn Model, original: &[String], search: Search, seed: u64) -> Result<Grade> {
    let problem = Problem::new(original.to_vec(), seed);
    let solution = Solution::find(model, &problem.shuffled, search)?;
    Ok(problem.grade(&solution.order))
}

/// A mean with its 95% interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Estimate {
    pub mean: f64,
    pub low: f64,
    pub high: f64,
}

const Z_95: f64 = 1.96;

/// The mean and the sample standard deviation.
pub fn mean_and_deviation(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0).max(1.0)).sqrt())
}

impl Estimate {
    /// For values from 0 to 1, by the normal approximation. One value alone says nothing of spread.
    pub fn of_shares(values: impl IntoIterator<Item = f64>) -> Self {
        let values: Vec<f64> = values.into_iter().collect();
        let (mean, deviation) = mean_and_deviation(&values);
        let margin = if values.len() > 1 {
            Z_95 * deviation / (values.len() as f64).sqrt()
        } else {
            1.0
        };
        Self {
            mean,
            low: (mean - margin).max(0.0),
            high: (mean + margin).min(1.0),
        }
    }

    /// Wilson's interval, which stays honest when nearly all or none of the trials succeed.
    pub fn of_successes(successes: usize, trials: usize) -> Self {
        let trials = trials.max(1) as f64;
        let mean = successes as f64 / trials;
        let pull = Z_95 * Z_95 / trials;
        let centre = (mean + pull / 2.0) / (1.0 + pull);
        let margin = (pull * mean * (1.0 - mean) + pull * pull / 4.0).sqrt() / (1.0 + pull);
        Self {
            mean,
            low: (centre - margin).clamp(0.0, mean),
            high: (centre + margin).clamp(mean, 1.0),
        }
    }

    /// The same estimate on another scale. `change` must be increasing.
    pub fn map(self, change: impl Fn(f64) -> f64) -> Self {
        Self {
            mean: change(self.mean),
            low: change(self.low),
            high: change(self.high),
        }
    }
}

/// Means over documents.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub documents: usize,
    pub accuracy: Estimate,
    pub pairs_in_order: Estimate,
    pub kendall_tau: Estimate,
    pub perfect: Estimate,
    /// The accuracy that a random order can expect.
    pub chance_accuracy: f64,
}

impl Summary {
    /// Takes one grade a document, and gives `None` for none.
    pub fn of(grades: &[Grade]) -> Option<Self> {
        let estimate =
            |measure: fn(Grade) -> f64| Estimate::of_shares(grades.iter().copied().map(measure));
        (!grades.is_empty()).then(|| Self {
            documents: grades.len(),
            accuracy: estimate(Grade::accuracy),
            pairs_in_order: estimate(Grade::share_of_pairs),
            kendall_tau: estimate(Grade::share_of_pairs).map(|share| 2.0 * share - 1.0),
            perfect: Estimate::of_successes(
                grades.iter().filter(|grade| grade.is_perfect()).count(),
                grades.len(),
            ),
            chance_accuracy: estimate(|grade| 1.0 / grade.cards as f64).mean,
        })
    }
}

/// One system's lead over another. Taken text by text, it is far surer than the gap between two means.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Difference {
    pub accuracy: Estimate,
    pub kendall_tau: Estimate,
    pub perfect: Estimate,
}

impl Difference {
    /// Takes both systems' grades on the same texts.
    pub fn of(grades: &[Grade], others: &[Grade]) -> Self {
        let lead = |measure: fn(Grade) -> f64| {
            let as_shares = grades
                .iter()
                .zip(others)
                .map(|(&a, &b)| f64::midpoint(measure(a) - measure(b), 1.0));
            Estimate::of_shares(as_shares).map(|share| 2.0 * share - 1.0)
        };
        Self {
            accuracy: lead(Grade::accuracy),
            kendall_tau: lead(Grade::share_of_pairs).map(|share| 2.0 * share),
            perfect: lead(|grade| grade.is_perfect().into()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn intervals_match_worked_examples() {
        let near = |estimate: Estimate, low: f64, high: f64| {
            (estimate.low - low).abs() < 1e-3 && (estimate.high - high).abs() < 1e-3
        };
        assert!(near(Estimate::of_shares([0.4, 0.5, 0.6]), 0.387, 0.613));
        assert!(near(Estimate::of_shares([0.4]), 0.0, 1.0));
        assert!(near(Estimate::of_successes(0, 10), 0.0, 0.278));
        assert!(near(Estimate::of_successes(50, 100), 0.404, 0.596));
    }
}
