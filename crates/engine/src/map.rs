//! The map of meaning: fragments on the principal components of a domain's training fragments.

use std::sync::Arc;

use ndarray::{Array2, Axis, s};
use serde::{Deserialize, Serialize};

use crate::{Damage, models::Parts, pca::Pca, store, vectors::Vectors};

pub const COMPONENTS: usize = 4;
/// Enough to show the shape of the cloud, and few enough to see through.
const CLOUD_ARTICLES: usize = 300;

/// How a fragment's word vectors become one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Pooling {
    /// The default, since the first component of sums is little more than a fragment's length.
    #[default]
    Means,
    /// As in Douglass and Tran's Figure 7.
    Sums,
}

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

pub struct Map {
    vectors: Arc<Vectors>,
    /// For means, then for sums.
    views: [View; 2],
}

struct View {
    pca: Pca,
    /// `[article, place, component]`
    cloud: ndarray::Array3<f32>,
}

const POOLINGS: [Pooling; 2] = [Pooling::Means, Pooling::Sums];

fn pool(vectors: &Vectors, fragments: &[impl AsRef<str>], sums: Array2<f32>, pooling: Pooling) -> Array2<f32> {
    let divisor = |(index, _): (usize, usize)| match pooling {
        Pooling::Means => vectors.count_known(fragments[index].as_ref()).max(1) as f32,
        Pooling::Sums => 1.0,
    };
    sums / Array2::from_shape_fn((fragments.len(), 1), divisor)
}

fn points(rows: ndarray::ArrayView2<f32>) -> Vec<Point> {
    rows.rows().into_iter().map(|row| std::array::from_fn(|component| row[component])).collect()
}

impl Map {
    pub fn fit(parts: &Parts) -> Self {
        let views = POOLINGS.map(|pooling| {
            let embedded = pool(&parts.vectors, &parts.texts, parts.sums.clone(), pooling);
            let pca = Pca::fit(&embedded, COMPONENTS);
            let articles = CLOUD_ARTICLES.min(parts.texts.len() / parts.places);
            let projected = pca.project(&embedded.slice(s![..articles * parts.places, ..]));
            let cloud =
                ndarray::Array3::from_shape_fn((articles, parts.places, COMPONENTS), |(article, place, component)| {
                    projected[[article * parts.places + place, component]]
                });
            View { pca, cloud }
        });
        Self { vectors: parts.vectors.clone(), views }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let write = |file: store::Writer, (View { pca, cloud }, pooling): (&View, Pooling)| {
            file.floats(&format!("{pooling}.mean"), &pca.mean)
                .floats(&format!("{pooling}.components"), &pca.components)
                .floats(&format!("{pooling}.shares"), &pca.shares)
                .floats(&format!("{pooling}.cloud"), cloud)
        };
        self.views.iter().zip(POOLINGS).fold(store::Writer::default(), write).finish()
    }

    pub fn from_bytes(bytes: &[u8], vectors: Arc<Vectors>) -> Result<Self, Damage> {
        let file = store::Reader::new(bytes)?;
        let [means, sums] = POOLINGS.map(|pooling| {
            let name = |part| format!("{pooling}.{part}");
            let pca = Pca {
                mean: file.floats(&name("mean"))?,
                components: file.floats(&name("components"))?,
                shares: file.floats(&name("shares"))?,
            };
            let view = View { pca, cloud: file.floats(&name("cloud"))? };
            vectors.check_width(view.pca.mean.len())?;
            let sound = view.pca.components.dim() == (COMPONENTS, vectors.dimensions())
                && view.cloud.dim().2 == COMPONENTS
                && view.pca.shares.len() == COMPONENTS;
            Damage::unless(sound, "it has the wrong number of components").map(|()| view)
        });
        Ok(Self { views: [means?, sums?], vectors })
    }

    pub fn chart(&self, fragments: &[impl AsRef<str>], pooling: Pooling) -> Chart {
        let View { pca, cloud } = &self.views[pooling as usize];
        let mut projected = pca.project(&pool(&self.vectors, fragments, self.vectors.sums(fragments), pooling));
        // A fragment without a known word has no meaning to place. It goes to the centre.
        for (mut point, fragment) in projected.rows_mut().into_iter().zip(fragments) {
            if self.vectors.count_known(fragment.as_ref()) == 0 {
                point.fill(0.0);
            }
        }
        Chart {
            points: points(projected.view()),
            cloud: cloud.axis_iter(Axis(1)).map(points).collect(),
            shares: pca.shares.to_vec(),
        }
    }
}
