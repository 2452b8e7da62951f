//! Principal components analysis.

use ndarray::{Array1, Array2, ArrayRef2, Axis};

/// Each squaring doubles the power, so this is power iteration to the 4,096th.
const SQUARINGS: usize = 12;

/// The directions in which some points spread most.
#[derive(Clone)]
pub struct Pca {
    pub mean: Array1<f32>,
    /// `[component, dimension]`, of unit length, the widest spread first.
    pub components: Array2<f32>,
    /// Each component's share of the whole variance.
    pub shares: Array1<f32>,
}

impl Pca {
    /// Takes `[point, dimension]`. A few components of a 100 × 100 covariance need no general eigensolver.
    pub fn fit(points: &ArrayRef2<f32>, count: usize) -> Self {
        let mean = points.sum_axis(Axis(0)) / points.nrows().max(1) as f32;
        let centred = (&points.view() - &mean).mapv(f64::from);
        let mut scatter = centred.t().dot(&centred);
        let total = scatter.diag().sum().max(f64::MIN_POSITIVE);
        let mut components = Array2::zeros((count, points.ncols()));
        let mut shares = Array1::zeros(count);
        for index in 0..count {
            let direction = leading_eigenvector(&scatter);
            let variance = direction.dot(&scatter.dot(&direction));
            let column = direction.view().insert_axis(Axis(1));
            scatter.scaled_add(-variance, &column.dot(&column.t()));
            components
                .row_mut(index)
                .assign(&direction.mapv(|value| value as f32));
            shares[index] = (variance / total) as f32;
        }
        Self {
            mean,
            components,
            shares,
        }
    }

    /// From `[point, dimension]` to `[point, component]`.
    pub fn project(&self, points: &ArrayRef2<f32>) -> Array2<f32> {
        (&points.view() - &self.mean).dot(&self.components.t())
    }
}

/// A high power of the matrix is v vᵀ, scaled. Its heaviest row is v with a fixed sign.
fn leading_eigenvector(matrix: &Array2<f64>) -> Array1<f64> {
    let power = (0..SQUARINGS).fold(matrix.clone(), |power, _| {
        let scaled = &power / power.diag().sum().abs().max(f64::MIN_POSITIVE);
        scaled.dot(&scaled)
    });
    let heaviest = crate::support::math::arg_max(power.diag().iter().map(|&weight| weight as f32));
    let row = power.row(heaviest);
    &row / row.dot(&row).sqrt().max(f64::MIN_POSITIVE)
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    #[test]
    fn finds_the_axes_of_a_tilted_cross() {
        let points = array![[7.0, 9.0], [-5.0, -7.0], [5.0, -2.0], [-3.0, 4.0]];
        let pca = Pca::fit(&points, 2);
        let close =
            |a: &Array2<f32>, b: Array2<f32>| (a - b).iter().all(|error| error.abs() < 1e-4);
        assert!(close(&pca.components, array![[0.6, 0.8], [0.8, -0.6]]));
        assert!(close(
            &pca.project(&points),
            array![[10.0, 0.0], [-10.0, 0.0], [0.0, 5.0], [0.0, -5.0]]
        ));
        assert!((pca.shares[0] - 0.8).abs() < 1e-4 && (pca.shares[1] - 0.2).abs() < 1e-4);
    }
}
