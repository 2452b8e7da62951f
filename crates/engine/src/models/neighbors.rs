use std::sync::Arc;

use kdtree::KdTree;
use ndarray::{Array1, Array2, Axis, array, s};

use super::{Model, Parts, Progress, position};
use crate::{
    Damage, Error, Ledger, Result, Scores,
    models::{store, vectors::Vectors},
    support::math::sum_over_pairs,
};

/// As many as keep a domain's files under 5 MB.
const MOST_STORED_VALUES: usize = 4_400_000;
/// In 100 dimensions the tree prunes little, so large leaves save more than fine ones would.
const LEAF_SIZE: usize = 512;

/// Nearest neighbours in a k-d tree (Douglass and Tran, §4.3).
#[derive(Clone)]
pub struct Neighbors {
    vectors: Arc<Vectors>,
    /// Each training fragment's sum, with its row.
    tree: Arc<KdTree<f32, usize, Vec<f32>>>,
    /// `[fragment, dimension]`. Row i stood at place i mod `places`.
    sums: Arc<Array2<f32>>,
    places: usize,
    count: usize,
}

impl Neighbors {
    pub const PAPER_COUNT: usize = 15;

    /// So many of the first training articles are stored.
    pub fn most_articles(parts: &Parts) -> usize {
        MOST_STORED_VALUES / parts.sums.ncols() / parts.places
    }

    /// Fitting is only storing, so this gives the file.
    pub fn store(parts: &Parts) -> Vec<u8> {
        let articles = Self::most_articles(parts);
        let kept = parts
            .sums
            .slice(s![..parts.sums.nrows().min(articles * parts.places), ..]);
        store::ArrayWriter::default()
            .quantized("sums", &kept)
            .floats("places", &array![parts.places as f32])
            .finish()
    }

    /// Reads its model file, and reports a damaged one.
    pub fn from_bytes(bytes: &[u8], vectors: Arc<Vectors>) -> Result<Self, Damage> {
        let file = store::ArrayReader::new(bytes)?;
        let sums = file.quantized("sums")?;
        let places: Array1<f32> = file.floats("places")?;
        let places = places[0] as usize;
        vectors.check_width(sums.ncols())?;
        Damage::unless(
            (1..=sums.nrows()).contains(&places),
            "it has more places than fragments, or none",
        )?;
        let mut tree = KdTree::with_capacity(sums.ncols(), LEAF_SIZE);
        for (row, sum) in sums.rows().into_iter().enumerate() {
            tree.add(sum.to_vec(), row).map_err(Damage::new)?;
        }
        Ok(Self {
            vectors,
            tree: Arc::new(tree),
            sums: Arc::new(sums),
            places,
            count: Self::PAPER_COUNT,
        })
    }

    /// The same model asking another number of neighbours.
    pub fn with_count(&self, count: usize) -> Self {
        Self {
            count,
            ..self.clone()
        }
    }

    /// The places of a fragment's neighbours, the nearest first.
    pub fn places_near(&self, fragment: &str) -> Result<Vec<usize>> {
        Ok(self
            .rows_near(fragment)?
            .into_iter()
            .map(|row| row % self.places)
            .collect())
    }

    /// `[row, dimension]`
    pub(crate) fn sums_of(&self, rows: &[usize]) -> Array2<f32> {
        self.sums.select(Axis(0), rows)
    }

    /// The neighbours as the training fragments are counted, the nearest first.
    pub(crate) fn rows_near(&self, fragment: &str) -> Result<Vec<usize>> {
        let squared_distance =
            |a: &[f32], b: &[f32]| sum_over_pairs(a, b, |a, b| (a - b) * (a - b));
        let found = self.tree.nearest(
            &self.vectors.sum(fragment).to_vec(),
            self.count,
            &squared_distance,
        );
        Ok(found
            .map_err(|error| Error::Inference(error.to_string()))?
            .into_iter()
            .map(|(_, &row)| row)
            .collect())
    }

    /// P(place | fragment) = (1 + neighbours at that place) / (k + n), from each fragment's neighbours.
    pub fn vote(&self, neighbours: &[Vec<usize>]) -> Scores {
        let mut votes = Array2::<f32>::ones((neighbours.len(), self.places));
        for (fragment, places) in neighbours.iter().enumerate() {
            places
                .iter()
                .take(self.count)
                .for_each(|&place| votes[[fragment, place]] += 1.0);
        }
        position::stretch(&(votes / (self.places + self.count) as f32).ln())
    }
}

impl Model for Neighbors {
    /// One row, of each place's votes. The result is ln P(place | fragment).
    fn ledger(&self, [fragment, _]: [&str; 2]) -> Result<Ledger> {
        let near = self.places_near(fragment)?;
        let votes: Vec<_> = (0..self.places)
            .map(|place| near.iter().filter(|&&own| own == place).count() as f32)
            .collect();
        let result = votes
            .iter()
            .map(|votes| ((1.0 + votes) / (self.places + self.count) as f32).ln())
            .collect();
        Ok(Ledger {
            rows: vec![(String::new(), votes)],
            result,
        })
    }

    fn score(&self, fragments: &[&str], _: Progress) -> Result<Scores> {
        Ok(self.vote(
            &fragments
                .iter()
                .map(|fragment| self.places_near(fragment))
                .collect::<Result<Vec<_>>>()?,
        ))
    }
}
