//! Fits a log-linear model to choices among options (conditional logit), by Newton's method.

use ndarray::{Array1, Array2, Axis};
use unshuffle_engine::math::solve;

const STEPS: usize = 12;
/// There are few essays for so many weights.
const RIDGE: f32 = 0.5;

pub struct Choice {
    /// `[option, clue]`
    options: Array2<f32>,
    chosen: usize,
    weight: f32,
}

impl Choice {
    pub fn among<'a>(options: impl IntoIterator<Item = &'a Vec<f32>>, chosen: usize) -> Self {
        let rows: Vec<_> = options.into_iter().collect();
        let options = Array2::from_shape_fn((rows.len(), rows[0].len()), |(option, clue)| {
            rows[option][clue]
        });
        Self {
            options,
            chosen,
            weight: 1.0,
        }
    }

    /// With one more option, that of none of them, whose score is always 0.
    pub fn or_none(options: Vec<&Vec<f32>>, chosen: Option<usize>) -> Self {
        let (none, count) = (vec![0.0; options[0].len()], options.len());
        Self::among(options.into_iter().chain([&none]), chosen.unwrap_or(count))
    }

    pub fn weighing(self, weight: f32) -> Self {
        Self { weight, ..self }
    }

    fn probabilities(&self, weights: &Array1<f32>) -> Array1<f32> {
        let scores = self.options.dot(weights);
        let odds =
            (&scores - scores.fold(f32::MIN, |most, &score| most.max(score))).mapv_into(f32::exp);
        &odds / odds.sum()
    }
}

pub fn fit(choices: &[Choice]) -> Vec<f32> {
    let loss = |weights: &Array1<f32>| {
        let surprise =
            |choice: &Choice| -choice.weight * choice.probabilities(weights)[choice.chosen].ln();
        choices.iter().map(surprise).sum::<f32>() + RIDGE * weights.dot(weights) / 2.0
    };
    let mut weights = Array1::zeros(choices.first().map_or(0, |choice| choice.options.ncols()));
    for _ in 0..STEPS {
        let (mut gradient, mut hessian) = (&weights * -RIDGE, Array2::eye(weights.len()) * RIDGE);
        for choice in choices {
            let probabilities = choice.probabilities(&weights);
            let deviations = &choice.options - probabilities.dot(&choice.options);
            gradient.scaled_add(choice.weight, &deviations.row(choice.chosen));
            hessian.scaled_add(
                choice.weight,
                &deviations
                    .t()
                    .dot(&(&deviations * probabilities.insert_axis(Axis(1)))),
            );
        }
        let (step, before) = (solve(&hessian, gradient), loss(&weights));
        // Far from the optimum a whole step overshoots.
        let mut shorter = (0..8).map(|halvings| &weights + &step / 2.0_f32.powi(halvings));
        let Some(better) = shorter.find(|candidate| loss(candidate) < before) else {
            break;
        };
        weights = better;
    }
    weights
        .iter()
        .map(|weight| (weight * 1e3).round() / 1e3)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_option_taken_three_times_in_four_gets_odds_of_three() {
        let choices = [(Some(0), 3000.0), (None, 1000.0)]
            .map(|(chosen, times)| Choice::or_none(vec![&vec![1.0]], chosen).weighing(times));
        assert!((fit(&choices)[0].exp() - 3.0).abs() < 0.01);
    }
}
