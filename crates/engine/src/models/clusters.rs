use std::sync::Arc;

use ndarray::{Array2, ArrayRef2, Axis};

use super::{
    Model, Parts, Progress,
    kmeans::{centroids, relative_distances},
    position,
};
use crate::{
    Damage, Ledger, Result, Scores,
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
    /// A row for each of the nearest clusters, named by the words near its centroid: the distance to it, and then
    /// ln P(place | cluster). The result is the nearest one's.
    fn ledger(&self, [fragment, _]: [&str; 2]) -> Result<Ledger> {
        const SHOWN: usize = 4;
        let point = directions(&self.vectors.sums(&[fragment]));
        let distances = (&self.centroids - &point).pow2().sum_axis(Axis(1)).sqrt();
        let mut clusters: Vec<_> = (0..distances.len()).collect();
        clusters.sort_by(|&a, &b| distances[a].total_cmp(&distances[b]));
        // Every centroid is mostly "the" and "of", so what tells them apart is how they differ from their mean.
        let mean = self.centroids.sum_axis(Axis(0)) / distances.len() as f32;
        let row = |&cluster: &usize| {
            let words = self
                .vectors
                .nearest(&(&self.centroids.row(cluster) - &mean), 3);
            let words: Vec<_> = words.into_iter().map(|(word, _)| word).collect();
            (
                words.join(", "),
                [&[distances[cluster]], &*self.places.row(cluster).to_vec()].concat(),
            )
        };
        Ok(Ledger {
            rows: clusters.iter().take(SHOWN).map(row).collect(),
            result: self.places.row(clusters[0]).to_vec(),
        })
    }

    fn score(&self, fragments: &[&str], _: Progress) -> Result<Scores> {
        let clusters = nearest(&directions(&self.vectors.sums(fragments)), &self.centroids);
        Ok(position::stretch(&self.places.select(Axis(0), &clusters)))
    }
}
