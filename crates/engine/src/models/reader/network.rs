//! The Reader's network, step for step as in `neural/reader_network.py`.

use ndarray::{Array2, Array3, ArrayView2, Axis, concatenate, s};

use super::{
    EMBEDDING_WIDTH, Logits,
    clues::{FRAGMENT_CLUES, PAIR_CLUES},
    encoding::Encoding,
};
use crate::{
    Damage, Result,
    models::nn::{Asking, Embedding, Family, Gelu, Layer, Matrix, Module, Norm, Sequence, Weights},
};

pub(crate) const WIDTH: usize = 384;
const LAYERS: usize = 6;
const BAG_WIDTH: usize = 32;
const PAIR_WIDTH: usize = 192;

pub(crate) struct Network {
    bag: Embedding,
    skim: Matrix,
    pub(super) words: Embedding,
    positions: Embedding,
    marks: Embedding,
    input_norm: Norm,
    brief: Matrix,
    layers: Vec<Layer>,
    pool: Matrix,
    comparer: Comparer,
}

/// What one pass makes of n fragments.
pub struct Pass {
    pub logits: Logits,
    /// `[i, j, relation]`
    pub relations: Array3<f32>,
    /// `[fragment, EMBEDDING_WIDTH]`
    pub embeddings: Array2<f32>,
}

impl Network {
    /// Reads its model file, and reports a damaged one.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        let weights = Weights::from_onnx(bytes)?;
        let network = weights.root().child("network");
        let layer = |index| {
            let layer = network.child("layers").child(index);
            Layer::load(
                &layer,
                WIDTH,
                Family::MiniLm,
                layer.vector("cross_bias", 1)?[0],
            )
        };
        Ok(Self {
            bag: network.embedding("bag", BAG_WIDTH)?,
            skim: network.linear("skim", BAG_WIDTH + FRAGMENT_CLUES, EMBEDDING_WIDTH)?,
            words: network.embedding("words", WIDTH)?,
            positions: network.embedding("positions", WIDTH)?,
            marks: network.embedding("marks", WIDTH)?,
            input_norm: network.norm("input_norm", WIDTH, 1e-12)?,
            brief: network.linear("brief", BAG_WIDTH + FRAGMENT_CLUES, WIDTH)?,
            layers: (0..LAYERS).map(layer).collect::<Result<_, _>>()?,
            pool: network.linear("pool", 2 * WIDTH, EMBEDDING_WIDTH)?,
            comparer: Comparer::load(&network.child("comparer"))?,
        })
    }

    /// One pass over the encoded fragments.
    pub fn run(&self, encoding: &Encoding) -> Result<Pass> {
        let bags = rows_of(&encoding.bags, encoding.bag_pieces.len())
            .dot(&self.bag.look_up(&encoding.bag_pieces)?);
        let gists = side_by_side(
            bags.view(),
            rows_of(&encoding.fragment_clues, FRAGMENT_CLUES),
        );
        let states = self.skim.apply(gists.view())
            + self.pool.apply(self.read(encoding, gists.view())?.view());
        Ok(self
            .comparer
            .compare(states, rows_of(&encoding.pair_clues, PAIR_CLUES)))
    }

    /// Each fragment's first piece and its mean piece after the encoder: `[n, 2 * WIDTH]`.
    fn read(
        &self,
        Encoding {
            pieces,
            positions,
            marks,
            owners,
            ..
        }: &Encoding,
        gists: ArrayView2<f32>,
    ) -> Result<Array2<f32>> {
        let embedded = self.words.look_up(pieces)?
            + self.positions.look_up(positions)?
            + self.marks.look_up(marks)?;
        let mut hidden = self.input_norm.apply(embedded);
        let briefs = self.brief.apply(gists);
        hidden
            .outer_iter_mut()
            .zip(owners)
            .for_each(|(mut row, &owner)| row += &briefs.row(owner as usize));
        let whole = [Sequence {
            rows: 0..pieces.len(),
            owners: Some(owners),
        }];
        let hidden = self.layers.iter().fold(hidden, |hidden, layer| {
            layer.apply(hidden, &whole, Asking::All)
        });

        let mut pooled = Array2::zeros((gists.nrows(), 2 * WIDTH));
        let mut rest = hidden.view();
        for (mut row, length) in pooled
            .outer_iter_mut()
            .zip(owners.chunk_by(u32::eq).map(<[_]>::len))
        {
            let fragment;
            (fragment, rest) = rest.split_at(Axis(0), length);
            row.slice_mut(s![..WIDTH]).assign(&fragment.row(0));
            row.slice_mut(s![WIDTH..])
                .assign(&(fragment.sum_axis(Axis(0)) / length as f32));
        }
        Ok(pooled)
    }
}

/// Scores each pair of fragments, then once more in the light of all the other pairs.
struct Comparer {
    norm: Norm,
    first: Matrix,
    second: Matrix,
    ask: Matrix,
    answer: Matrix,
    clues: Matrix,
    standing: Matrix,
    again: Matrix,
    first_again: Matrix,
    second_again: Matrix,
    pair_logits: Matrix,
    end_logits: Matrix,
}

impl Comparer {
    fn load(module: &Module) -> Result<Self, Damage> {
        let to_pairs = |name, inputs| module.linear(name, inputs, PAIR_WIDTH);
        Ok(Self {
            norm: module.norm("norm", EMBEDDING_WIDTH, 1e-5)?,
            first: to_pairs("first", EMBEDDING_WIDTH)?,
            second: to_pairs("second", EMBEDDING_WIDTH)?,
            ask: to_pairs("ask", EMBEDDING_WIDTH)?,
            answer: to_pairs("answer", EMBEDDING_WIDTH)?,
            clues: to_pairs("clues", PAIR_CLUES)?,
            standing: to_pairs("standing", 2 * PAIR_WIDTH)?,
            again: to_pairs("again", PAIR_WIDTH)?,
            first_again: to_pairs("first_again", PAIR_WIDTH)?,
            second_again: to_pairs("second_again", PAIR_WIDTH)?,
            pair_logits: module.linear("pair_logits", 2 * PAIR_WIDTH, 4)?,
            end_logits: module.linear("end_logits", EMBEDDING_WIDTH + PAIR_WIDTH, 2)?,
        })
    }

    /// Values of the pair (i, j) stand in row i · n + j.
    fn compare(&self, states: Array2<f32>, clues: ArrayView2<f32>) -> Pass {
        let n = states.nrows();
        let states = self.norm.apply(states);
        let (firsts, seconds): (Vec<_>, Vec<_>) = ndarray::indices((n, n)).into_iter().unzip();
        let of_first = |layer: &Matrix, values: &Array2<f32>| {
            layer.apply(values.view()).select(Axis(0), &firsts)
        };
        let of_second = |layer: &Matrix, values: &Array2<f32>| {
            layer.apply(values.view()).select(Axis(0), &seconds)
        };

        let product = of_first(&self.ask, &states) * of_second(&self.answer, &states);
        let pairs = of_first(&self.first, &states) + of_second(&self.second, &states) + product;
        let pairs = Gelu::Exact.over(pairs + self.clues.apply(clues));

        let mut means = Array2::zeros((n, 2 * PAIR_WIDTH));
        for ((pair, &i), &j) in pairs.outer_iter().zip(&firsts).zip(&seconds) {
            means
                .slice_mut(s![j, ..PAIR_WIDTH])
                .scaled_add(1.0 / n as f32, &pair);
            means
                .slice_mut(s![i, PAIR_WIDTH..])
                .scaled_add(1.0 / n as f32, &pair);
        }
        let standing = Gelu::Exact.over(self.standing.apply(means.view()));
        let again =
            of_first(&self.first_again, &standing) + of_second(&self.second_again, &standing);
        let again = Gelu::Exact.over(again + self.again.apply(pairs.view()));

        let logits = self
            .pair_logits
            .apply(side_by_side(pairs.view(), again.view()).view());
        let [earlier, adjacency, leading, apart] = std::array::from_fn(|column| {
            Array2::from_shape_fn((n, n), |(i, j)| logits[[i * n + j, column]])
        });
        let precedence = &earlier - &earlier.t();
        let lead = (&precedence + &leading - leading.t()) * 0.5;
        let ends = self
            .end_logits
            .apply(side_by_side(states.view(), standing.view()).view());
        Pass {
            logits: Logits {
                precedence,
                adjacency,
                ends,
            },
            relations: ndarray::stack![Axis(2), lead, lead.t(), apart],
            embeddings: states,
        }
    }
}

fn rows_of(values: &[f32], width: usize) -> ArrayView2<'_, f32> {
    ArrayView2::from_shape((values.len() / width, width), values)
        .expect("an encoding holds whole rows")
}

fn side_by_side(left: ArrayView2<f32>, right: ArrayView2<f32>) -> Array2<f32> {
    concatenate![Axis(1), left, right]
        .as_standard_layout()
        .into_owned()
}
