//! The loops that all kernels share. They differ only in their vectors, and in a few instructions.

use wide::bytemuck::{Pod, bytes_of, cast_slice, cast_slice_mut};

use super::{Product, Word};

/// So many words of values stay in the second-level cache, while each panel meets them all.
const WORDS_A_BLOCK: usize = 48 << 10;

/// Works through a product in tiles of `ROWS` rows by two vectors of outputs, whose sums stay in registers.
///
/// `add_dot(sums, words, weights)` takes `WORDS` steps: it adds to each lane of the sums the dot product of the
/// words with that lane's weights.
#[inline(always)]
pub fn multiply<V: Pod, const ROWS: usize, const WORDS: usize>(
    product: &mut Product,
    add_dot: impl Fn(V, &[Word; WORDS], [V; WORDS]) -> V,
) {
    let Product {
        values,
        weights,
        sums,
    } = product;
    let (steps, outputs) = (weights.steps, weights.outputs);
    let (vectors, _) = cast_slice::<Word, [V; 2]>(weights.words()).as_chunks::<WORDS>();
    let rows_a_block = WORDS_A_BLOCK.div_ceil(steps).next_multiple_of(ROWS);
    let blocks = values.chunks(rows_a_block * steps);
    for (values, sums) in blocks.zip(sums.chunks_mut(rows_a_block * outputs)) {
        let rows = values.len() / steps;
        let whole = rows - rows % ROWS;
        let from = |row: usize| values[row * steps..].as_chunks().0;
        for (index, panel) in vectors.chunks_exact(steps / WORDS).enumerate() {
            let mut store = |row: usize, tile: &[[V; 2]]| {
                for (row, vectors) in (row..).zip(tile) {
                    let line: &mut [u8] = cast_slice_mut(&mut sums[row * outputs..]);
                    let size = size_of_val(vectors);
                    line[index * size..][..size].copy_from_slice(bytes_of(vectors));
                }
            };
            for row in (0..whole).step_by(ROWS) {
                store(row, &tile::<V, ROWS, WORDS>(from(row), panel, &add_dot));
            }
            for row in whole..rows {
                store(row, &tile::<V, 1, WORDS>(from(row), panel, &add_dot));
            }
        }
    }
}

/// The first `ROWS` rows of the values, by one panel.
#[inline(always)]
fn tile<V: Pod, const ROWS: usize, const WORDS: usize>(
    values: &[[Word; WORDS]],
    panel: &[[[V; 2]; WORDS]],
    add_dot: &impl Fn(V, &[Word; WORDS], [V; WORDS]) -> V,
) -> [[V; 2]; ROWS] {
    let length = panel.len();
    let mut rows = [values; ROWS];
    for (index, row) in rows.iter_mut().enumerate() {
        *row = &values[index * length..][..length];
    }
    let mut sums = [[V::zeroed(); 2]; ROWS];
    for at in 0..length {
        let left = panel[at].map(|[left, _]| left);
        let right = panel[at].map(|[_, right]| right);
        for row in 0..ROWS {
            let words = &rows[row][at];
            sums[row][0] = add_dot(sums[row][0], words, left);
            sums[row][1] = add_dot(sums[row][1], words, right);
        }
    }
    sums
}
