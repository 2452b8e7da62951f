use std::sync::Arc;

use ndarray::{Array2, ArrayRef2, Axis};

use super::{
    Model, Parts, Progress,
    kmeans::{centroids, relative_distances},
    position,
};
use crate::{
    Damage, Result, Scores,
    models::{store, vectors::Vectors},
    support::math::{arg_max, log_softmax_rows},
};

const CLUSTERS: usize = 200;
/// Fewer would leave a cluster's spread over the places to chance.
const FEWEST_MEMBERS: usize = 20;
const ROUNDS: usize = 25;

/// Unsupervised K-means, which Douglass and Tran mention without details. A fragment takes the
/// spread over places of the training fragments in its cluster.
pub struct Clusters {
    vectors: Arc<Vectors>,
    /// `[cluster, dimension]`
    centroids: Array2<f32>,
    /// `[cluster, place]`: ln P(place | cluster)
    places: Array2<f32>,
}

/// Sums at unit length. Left as they are, they would cluster by the number of words.
pub(super) fn directions(sums: &ArrayRef2<f32>) -> Array2<f32> {
    &sums.view()
        / &sums
            .map_axis(Axis(1), |sum| sum.dot(&sum).sqrt().max(f32::EPSILON))
            .insert_axis(Axis(1))
}

fn nearest(points: &ArrayRef2<f32>, centroids: &ArrayRef2<f32>) -> Vec<usize> {
    relative_distances(points, centroids)
        .rows()
        .into_iter()
        .map(|row| arg_max(row.iter().map(|distance| -distance)))
        .collect()
}

impl Clusters {
    /// Lloyd's algorithm, from randomly chosen fragments.
    pub fn fit(parts: &Parts, seed: u64) -> Self {
        let points = directions(&parts.sums);
        let count = (points.nrows() / FEWEST_MEMBERS).clamp(2, CLUSTERS);
        let seeds = points.select(
            Axis(0),
            &fastrand::Rng::with_seed(seed).choose_multiple(0..points.nrows(), count),
        );
        let centroids = (0..ROUNDS).fold(seeds, |current, _| {
            centroids(&points, nearest(&points, &current).into_iter(), count)
        });

        let mut members = Array2::<f32>::ones((count, parts.places));
        for (cluster, (_, place)) in nearest(&points, &centroids)
            .into_iter()
            .zip(parts.labelled())
        {
            members[[cluster, place]] += 1.0;
        }
        Self {
            vectors: parts.vectors.clone(),
            centroids,
            places: log_softmax_rows(members.ln()),
        }
    }

    /// The contents of its model file.
    pub fn to_bytes(&self) -> Vec<u8> {
        store::ArrayWriter::default()
            .floats("centroids", &self.centroids)
            .floats("places", &self.places)
            .finish()
    }

    /// Reads its model file, and reports a damaged one.
    pub fn from_bytes(bytes: &[u8], vectors: Arc<Vectors>) -> Result<Self, Damage> {
        let file = store::ArrayReader::new(bytes)?;
        let model = Self {
            centroids: file.floats("centroids")?,
            places: file.floats("places")?,
            vectors,
        };
        model.vectors.check_width(model.centroids.ncols())?;
        Damage::unless(
            model.centroids.nrows() == model.places.nrows(),
            "its clusters differ in number",
        )?;
        Ok(model)
    }
}

impl Model for Clusters {
    fn score(&self, fragments: &[&str], _: Progress) -> Result<Scores> {
        let clusters = nearest(&directions(&self.vectors.sums(fragments)), &self.centroids);
        Ok(position::stretch(&self.places.select(Axis(0), &clusters)))
    }
}
