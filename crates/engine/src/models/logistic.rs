use std::sync::Arc;

use ndarray::{Array1, Array2, Axis, s};

use super::{Bayes, Model, Progress};
use crate::{
    Damage, Ledger, Result, Scores, Transitions,
    models::{store, vectors::Vectors},
    support::math::{log_sigmoid, sigmoid, solve},
};
use unshuffle_text::{Cut, Document};

const NEWTON_STEPS: usize = 8;
/// Only enough to keep the weights finite on a tiny corpus.
const RIDGE: f32 = 1.0;

/// Logistic regression on the difference of two fragments' sums (Douglass and Tran, §4.6), with
/// naive Bayes to say which fragment starts.
pub struct Logistic {
    vectors: Arc<Vectors>,
    bayes: Arc<Bayes>,
    weights: Array1<f32>,
}

impl Logistic {
    /// Learns from the neighbouring fragments of each article. A swapped pair has the opposite
    /// difference and label, and so the same loss: it need not be listed, and the bias is zero.
    pub fn fit(articles: &[Document], cut: Cut, vectors: Arc<Vectors>, bayes: Arc<Bayes>) -> Self {
        let mut differences = Array2::zeros((0, vectors.dimensions()));
        for fragments in articles
            .iter()
            .filter_map(|article| article.cut(cut).ok())
            .filter(|fragments| fragments.len() > 1)
        {
            let sums = vectors.sums(&fragments);
            let steps = &sums.slice(s![..-1, ..]) - &sums.slice(s![1.., ..]);
            differences
                .append(Axis(0), steps.view())
                .expect("all sums are equally wide");
        }

        let mut weights = Array1::zeros(vectors.dimensions());
        for _ in 0..NEWTON_STEPS {
            let errors = differences.dot(&weights).mapv(|logit| sigmoid(-logit));
            let curvatures = errors
                .mapv(|error| error * (1.0 - error))
                .insert_axis(Axis(1));
            let hessian = differences.t().dot(&(&differences * &curvatures))
                + Array2::<f32>::eye(weights.len()) * RIDGE;
            let gradient = errors.dot(&differences) - &weights * RIDGE;
            weights += &solve(&hessian, gradient);
        }
        Self {
            vectors,
            bayes,
            weights,
        }
    }

    /// The contents of its model file.
    pub fn to_bytes(&self) -> Vec<u8> {
        store::ArrayWriter::default()
            .floats("weights", &self.weights)
            .finish()
    }

    /// Reads its model file, and reports a damaged one.
    pub fn from_bytes(
        bytes: &[u8],
        (vectors, bayes): (Arc<Vectors>, Arc<Bayes>),
    ) -> Result<Self, Damage> {
        let weights: Array1<f32> = store::ArrayReader::new(bytes)?.floats("weights")?;
        vectors.check_width(weights.len())?;
        Ok(Self {
            vectors,
            bayes,
            weights,
        })
    }
}

impl Model for Logistic {
    /// The rows are each fragment's sum, their difference and the weights. The result is the logit.
    fn ledger(&self, pair: [&str; 2]) -> Result<Ledger> {
        let [first, second] = pair.map(|fragment| self.vectors.sum(fragment));
        let difference = &first - &second;
        let result = vec![difference.dot(&self.weights)];
        let rows =
            [&first, &second, &difference, &self.weights].map(|row| (String::new(), row.to_vec()));
        Ok(Ledger {
            rows: rows.into(),
            result,
        })
    }

    fn score(&self, fragments: &[&str], _: Progress) -> Result<Scores> {
        let earliness = self.vectors.sums(fragments).dot(&self.weights);
        let next = Array2::from_shape_fn((fragments.len(), fragments.len()), |(i, j)| {
            log_sigmoid(earliness[i] - earliness[j])
        });
        let start = fragments
            .iter()
            .map(|fragment| self.bayes.log_posterior(fragment)[0])
            .collect();
        Ok(Scores::from_transitions(Transitions {
            start,
            ..Transitions::open_ended(next)
        }))
    }
}
