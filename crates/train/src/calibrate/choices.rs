//! Fits a log-linear model to choices among options (conditional logit), by Newton's method.

use ndarray::{Array1, Array2, Axis, aview1};
use unshuffle_engine::training::{check::Clues, solve};

const STEPS: usize = 12;
/// There are few essays for so many weights.
const RIDGE: f32 = 0.5;

/// Some options with their clues, and the one that is right.
pub struct Choice {
    /// `[option, clue]`
    options: Array2<f32>,
    chosen: usize,
    weight: f32,
}

impl Choice {
    pub fn among<'a, C: Clues + 'a>(
        options: impl IntoIterator<Item = &'a C>,
        chosen: usize,
    ) -> Self {
        let mut table = Array2::zeros((0, C::COUNT));
        for clues in options {
            table
                .push_row(aview1(&clues.values()))
                .expect("the widths agree");
        }
        Self {
            options: table,
            chosen,
            weight: 1.0,
        }
    }

    /// With one more option, that of none of them, whose score is always 0.
    pub fn or_none<'a, C: Clues + 'a>(
        options: impl IntoIterator<Item = &'a C>,
        chosen: Option<usize>,
    ) -> Self {
        let mut choice = Self::among(options, 0);
        choice.chosen = chosen.unwrap_or(choice.options.nrows());
        choice
            .options
            .push_row(Array1::zeros(C::COUNT).view())
            .expect("the widths agree");
        choice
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

/// The weights that make the right options likeliest.
pub fn fit<C: Clues>(choices: &[Choice]) -> C {
    let loss = |weights: &Array1<f32>| {
        let surprise =
            |choice: &Choice| -choice.weight * choice.probabilities(weights)[choice.chosen].ln();
        choices.iter().map(surprise).sum::<f32>() + RIDGE * weights.dot(weights) / 2.0
    };
    let mut weights = Array1::zeros(C::COUNT);
    for _ in 0..STEPS {
        let mut gradient = &weights * -RIDGE;
        let mut hessian = Array2::eye(weights.len()) * RIDGE;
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
        let step = solve(&hessian, gradient);
        let before = loss(&weights);
        // Far from the optimum a whole step overshoots.
        let mut shorter = (0..8).map(|halvings| &weights + &step / 2.0_f32.powi(halvings));
        let Some(better) = shorter.find(|candidate| loss(candidate) < before) else {
            break;
        };
        weights = better;
    }
    let mut rounded = weights.iter().map(|weight| (weight * 1e3).round() / 1e3);
    C::from_fn(&mut || rounded.next().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_option_taken_three_times_in_four_gets_odds_of_three() {
        let choices = [(Some(0), 3000.0), (None, 1000.0)]
            .map(|(chosen, times)| Choice::or_none([&1.0], chosen).weighing(times));
        assert!((fit::<f32>(&choices).exp() - 3.0).abs() < 0.01);
    }
}
