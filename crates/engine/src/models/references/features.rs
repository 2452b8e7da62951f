//! What the head sees of a window. Training reads the same features, so the two cannot drift.

use ndarray::{Array2, Axis, s};
use unshuffle_text::cues::Word;

use super::Window;
use crate::{
    Result,
    models::deep::{Inside, Network},
};

/// Later layers know only of the pair's order.
const LAYERS: usize = 9;
const STATES_AFTER: [usize; 2] = [6, LAYERS];
pub(super) const STATE_WIDTH: usize = STATES_AFTER.len() * Inside::WIDTH;
const HEADS: usize = LAYERS * Inside::HEADS_A_LAYER;
const RULE_CLUES: usize = 10;
/// Attention both ways, for the pointer and for its noun.
pub(super) const PAIR_CLUES: usize = 4 * HEADS + RULE_CLUES;

/// The words of a window, and each pointer beside each word before it.
pub struct Features {
    /// `[word, STATE_WIDTH]`
    pub states: Array2<f32>,
    pub pointers: Vec<PointerFeatures>,
}

/// One pointer.
pub struct PointerFeatures {
    pub word: usize,
    /// The word itself, if it has no noun within the window.
    pub noun: usize,
    /// `[earlier word, PAIR_CLUES]`
    pub pairs: Array2<f32>,
}

impl Features {
    /// Takes the window's [`words`](Window::words).
    pub fn read(network: &Network, window: &Window, words: &[(&Word, usize)]) -> Result<Self> {
        let inside = network.look_inside(&window.encoding, LAYERS)?;
        let mut states = Array2::zeros((words.len(), STATE_WIDTH));
        for (mut part, layer) in states
            .axis_chunks_iter_mut(Axis(1), Inside::WIDTH)
            .zip(STATES_AFTER)
        {
            part.assign(&inside.states[layer - 1].select(Axis(0), &window.rows));
        }
        let pointer = |&word: &usize| {
            let noun_after = words[word].0.pointer.as_ref().map_or(0, |it| it.noun_after);
            let noun = (word + noun_after).min(words.len() - 1);
            let mut pairs = Array2::zeros((word, PAIR_CLUES));
            for (earlier, mut clues) in pairs.outer_iter_mut().enumerate() {
                let [own, its_noun, other] = [word, noun, earlier].map(|at| window.rows[at]);
                let looks = [
                    (own, other),
                    (other, own),
                    (its_noun, other),
                    (other, its_noun),
                ];
                let attention = looks
                    .into_iter()
                    .flat_map(|(from, to)| inside.attention.slice(s![.., from, to]));
                let by_rule =
                    rule_clues(words[word].0, words[noun].0, words[earlier], word - earlier);
                for (place, clue) in clues
                    .iter_mut()
                    .zip(attention.map(log_share).chain(by_rule))
                {
                    *place = clue;
                }
            }
            PointerFeatures { word, noun, pairs }
        };
        Ok(Self {
            states,
            pointers: window.pointers.iter().map(pointer).collect(),
        })
    }
}

/// About 0 for the share that any word gets.
fn log_share(share: &f32) -> f32 {
    ((share + 1e-4).ln() + 6.0) / 2.0
}

fn rule_clues(
    pointer: &Word,
    noun: &Word,
    (other, sentences_back): (&Word, usize),
    words_back: usize,
) -> [f32; RULE_CLUES] {
    [
        (words_back as f32).ln() - 3.0,
        f32::from(sentences_back == 0),
        f32::from(sentences_back == 1),
        (sentences_back as f32).ln_1p(),
        other.is_noun.into(),
        other.is_subject.into(),
        other.pointer.is_some().into(),
        other.agrees_with(pointer).into(),
        f32::from(other.stem == noun.stem),
        pointer.is_subject.into(),
    ]
}
