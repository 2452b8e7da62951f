//! The map of meaning: fragments on the principal components of a domain's training fragments.

use std::sync::Arc;

use ndarray::{Array1, Array2, Array3, ArrayRef2, Axis, s};
use serde::{Deserialize, Serialize};

use crate::{
    Damage,
    explain::pca::Pca,
    models::{Parts, store, vectors::Vectors},
};

pub const COMPONENTS: usize = 4;
/// Enough to show the shape of the cloud, and few enough to see through.
pub const CLOUD_ARTICLES: usize = 300;
const WORDS_AN_END: usize = 3;

/// How a fragment's word vectors become one.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display,
)]
#[strum(serialize_all = "lowercase")]
pub enum Pooling {
    /// The default, since the first component of sums is little more than a fragment's length.
    #[default]
    Means,
    /// As in Douglass and Tran's Figure 7.
    Sums,
}

/// The embeddings that a map is drawn from.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Space {
    Words(Pooling),
    Reader,
}

/// A fragment on each of the components.
pub type Point = [f32; COMPONENTS];

/// A text's fragments among the training fragments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub points: Vec<Point>,
    /// For each place in an article, training fragments that stood there.
    pub cloud: Vec<Vec<Point>>,
    /// Each component's share of the variance.
    pub shares: Vec<f32>,
}

/// The principal components of one kind of embedding, and training fragments on them.
pub struct Projection {
    pca: Pca,
    /// `[article, place, component]`
    cloud: Array3<f32>,
}

fn points(rows: ndarray::ArrayView2<f32>) -> Vec<Point> {
    rows.rows()
        .into_iter()
        .map(|row| std::array::from_fn(|component| row[component]))
        .collect()
}

impl Projection {
    /// Takes `[part, dimension]`, where part i stood at place i mod `places`.
    pub fn fit(embedded: &ArrayRef2<f32>, places: usize) -> Self {
        let pca = Pca::fit(embedded, COMPONENTS);
        let articles = CLOUD_ARTICLES.min(embedded.nrows() / places);
        let projected = pca.project(&embedded.slice(s![..articles * places, ..]));
        let cloud = Array3::from_shape_fn(
            (articles, places, COMPONENTS),
            |(article, place, component)| projected[[article * places + place, component]],
        );
        Self { pca, cloud }
    }

    /// The contents of its model file.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.write(store::ArrayWriter::default(), "embeddings")
            .finish()
    }

    /// Reads its model file, and reports a damaged one.
    pub fn from_bytes(bytes: &[u8], width: usize) -> Result<Self, Damage> {
        Self::read(&store::ArrayReader::new(bytes)?, "embeddings", width)
    }

    fn write(&self, file: store::ArrayWriter, name: &str) -> store::ArrayWriter {
        file.floats(&format!("{name}.mean"), &self.pca.mean)
            .floats(&format!("{name}.components"), &self.pca.components)
            .floats(&format!("{name}.shares"), &self.pca.shares)
            .floats(&format!("{name}.cloud"), &self.cloud)
    }

    fn read(file: &store::ArrayReader, name: &str, width: usize) -> Result<Self, Damage> {
        let name = |part| format!("{name}.{part}");
        let pca = Pca {
            mean: file.floats(&name("mean"))?,
            components: file.floats(&name("components"))?,
            shares: file.floats(&name("shares"))?,
        };
        let cloud: Array3<f32> = file.floats(&name("cloud"))?;
        Damage::unless(pca.mean.len() == width, "it was made for other vectors")?;
        let sound = pca.components.dim() == (COMPONENTS, width)
            && cloud.dim().2 == COMPONENTS
            && pca.shares.len() == COMPONENTS;
        Damage::unless(sound, "it has the wrong number of components")?;
        Ok(Self { pca, cloud })
    }

    /// Takes `[fragment, dimension]`.
    pub fn chart(&self, embedded: &ArrayRef2<f32>) -> Chart {
        Chart {
            points: points(self.pca.project(embedded).view()),
            cloud: self.cloud.axis_iter(Axis(1)).map(points).collect(),
            shares: self.pca.shares.to_vec(),
        }
    }
}

/// The map of the word vectors.
pub struct Map {
    vectors: Arc<Vectors>,
    /// For means, then for sums.
    projections: [Projection; 2],
}

const POOLINGS: [Pooling; 2] = [Pooling::Means, Pooling::Sums];

fn pool(
    vectors: &Vectors,
    fragments: &[impl AsRef<str>],
    sums: Array2<f32>,
    pooling: Pooling,
) -> Array2<f32> {
    let divisor = |(index, _): (usize, usize)| match pooling {
        Pooling::Means => vectors.count_known(fragments[index].as_ref()).max(1) as f32,
        Pooling::Sums => 1.0,
    };
    sums / Array2::from_shape_fn((fragments.len(), 1), divisor)
}

impl Map {
    /// Finds the components of the training fragments, for each pooling.
    pub fn fit(parts: &Parts) -> Self {
        let fit = |pooling| {
            Projection::fit(
                &pool(&parts.vectors, &parts.texts, parts.sums.clone(), pooling),
                parts.places,
            )
        };
        Self {
            vectors: parts.vectors.clone(),
            projections: POOLINGS.map(fit),
        }
    }

    /// The contents of its model file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut file = store::ArrayWriter::default();
        for pooling in POOLINGS {
            file = self.projection(pooling).write(file, &pooling.to_string());
        }
        file.finish()
    }

    /// Reads its model file, and reports a damaged one.
    pub fn from_bytes(bytes: &[u8], vectors: Arc<Vectors>) -> Result<Self, Damage> {
        let file = store::ArrayReader::new(bytes)?;
        let [means, sums] = POOLINGS
            .map(|pooling| Projection::read(&file, &pooling.to_string(), vectors.dimensions()));
        Ok(Self {
            projections: [means?, sums?],
            vectors,
        })
    }

    /// The components for one way of pooling.
    pub fn projection(&self, pooling: Pooling) -> &Projection {
        &self.projections[pooling as usize]
    }

    /// For each component, the words that point most nearly to its low end and to its high end.
    pub fn ends(&self, pooling: Pooling) -> Vec<[String; 2]> {
        let words = |direction: Array1<f32>| {
            let nearest = self.vectors.nearest(&direction, WORDS_AN_END).into_iter();
            nearest.map(|(word, _)| word).collect::<Vec<_>>().join(", ")
        };
        let components = self.projection(pooling).pca.components.rows().into_iter();
        components
            .map(|component| [-&component, component.to_owned()].map(words))
            .collect()
    }

    /// Places the fragments among the training fragments.
    pub fn chart(&self, fragments: &[impl AsRef<str>], pooling: Pooling) -> Chart {
        let sums = self.vectors.sums(fragments);
        let embedded = pool(&self.vectors, fragments, sums, pooling);
        let mut chart = self.projection(pooling).chart(&embedded);
        // A fragment without a known word has no meaning to place. It goes to the centre.
        for (point, fragment) in chart.points.iter_mut().zip(fragments) {
            if self.vectors.count_known(fragment.as_ref()) == 0 {
                *point = Point::default();
            }
        }
        chart
    }
}
