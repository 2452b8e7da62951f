use std::sync::Arc;

use ndarray::{Array1, Array2, ArrayRef2, Axis, array};

use super::{Model, Parts, Progress, position};
use crate::{
    Damage, Ledger, Result, Scores,
    models::{store, vectors::Vectors},
    support::math::log_softmax,
};

/// Douglass and Tran's "supervised K-means" (§4.2): a centroid for each place, and the order that
/// puts the fragments nearest to theirs.
pub struct KMeans {
    vectors: Arc<Vectors>,
    /// `[place, dimension]`
    centroids: Array2<f32>,
    /// The variance about a centroid. It scales distances to log-probabilities, and changes no order.
    variance: f32,
}

/// `[point, centroid]`: squared distances, less each point's own squared length, which no choice changes.
pub(super) fn relative_distances(
    points: &ArrayRef2<f32>,
    centroids: &ArrayRef2<f32>,
) -> Array2<f32> {
    points.dot(&centroids.t()) * -2.0
        + centroids.map_axis(Axis(1), |centroid| centroid.dot(&centroid))
}

/// `[group, dimension]`: the mean of each group's points, or zero if it has none.
pub(super) fn centroids(
    points: &ArrayRef2<f32>,
    groups: impl Iterator<Item = usize>,
    count: usize,
) -> Array2<f32> {
    let mut totals = Array2::zeros((count, points.ncols()));
    let mut sizes = Array2::<f32>::zeros((count, 1));
    for (point, group) in points.rows().into_iter().zip(groups) {
        totals.row_mut(group).scaled_add(1.0, &point);
        sizes[[group, 0]] += 1.0;
    }
    totals / sizes.mapv(|size| size.max(1.0))
}

impl KMeans {
    /// Learns from the parts of the training articles.
    pub fn fit(parts: &Parts) -> Self {
        let places = || (0..parts.places).cycle();
        let centroids = centroids(&parts.sums, places(), parts.places);
        let squares = parts
            .sums
            .rows()
            .into_iter()
            .zip(places())
            .map(|(sum, place)| (&sum - &centroids.row(place)).pow2().sum());
        let variance = (squares.sum::<f32>() / parts.sums.len() as f32).max(f32::EPSILON);
        Self {
            vectors: parts.vectors.clone(),
            centroids,
            variance,
        }
    }

    /// The contents of its model file.
    pub fn to_bytes(&self) -> Vec<u8> {
        store::ArrayWriter::default()
            .floats("centroids", &self.centroids)
            .floats("variance", &array![self.variance])
            .finish()
    }

    /// Reads its model file, and reports a damaged one.
    pub fn from_bytes(bytes: &[u8], vectors: Arc<Vectors>) -> Result<Self, Damage> {
        let file = store::ArrayReader::new(bytes)?;
        let centroids: Array2<f32> = file.floats("centroids")?;
        let variance: Array1<f32> = file.floats("variance")?;
        vectors.check_width(centroids.ncols())?;
        Ok(Self {
            vectors,
            centroids,
            variance: variance[0],
        })
    }
}

impl Model for KMeans {
    /// A row for each centroid, with the squared distance to it and the variance. The result is ln P(place | fragment).
    fn ledger(&self, [fragment, _]: [&str; 2]) -> Result<Ledger> {
        let distances = (&self.centroids - &self.vectors.sum(fragment))
            .pow2()
            .sum_axis(Axis(1));
        let mut result = &distances / (-2.0 * self.variance);
        log_softmax(result.view_mut());
        let row = |&distance: &f32| (String::new(), vec![distance, self.variance]);
        Ok(Ledger {
            rows: distances.iter().map(row).collect(),
            result: result.to_vec(),
        })
    }

    fn score(&self, fragments: &[&str], _: Progress) -> Result<Scores> {
        Ok(position::stretch(
            &(relative_distances(&self.vectors.sums(fragments), &self.centroids)
                / (-2.0 * self.variance)),
        ))
    }
}
