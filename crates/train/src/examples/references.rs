//! What the frozen Deep Reader makes of each labelled sentence that has a pointer, with the right answers.

use std::path::Path;

use anyhow::Result;
use ndarray::{Array1, Array2, Axis, s};
use unshuffle_engine::{
    Library,
    training::{
        ArrayWriter,
        deep::Network,
        reader::pieces::Tokenizer,
        references::{Features, Window},
    },
};
use unshuffle_text::{
    Language,
    cues::{Word, wording},
};

use crate::{
    coreference::{self, Labelled},
    corpus::{Corpus, Split},
    folder::{self, ModelFolder},
    parallel,
};

/// The answers that are no word, in the order of the head's.
#[derive(Clone, Copy)]
enum Other {
    Nothing,
    Statement,
    Missing,
}

const OTHERS: usize = 3;
/// A sentence is moved at most so far up in search of a place where what it leans on is missing.
const FURTHEST_MOVE: usize = 8;

/// Writes a file for each of at most so many documents. `neural/references.py` describes its arrays.
pub fn write(
    corpus: &Corpus,
    split: Split,
    most: usize,
    library: &Library<ModelFolder>,
    out: &Path,
) -> Result<()> {
    let mut documents = coreference::documents(corpus, split)?;
    documents.truncate(most);
    let (network, tokenizer) = (library.deep_network()?, library.deep_tokenizer()?);
    parallel::map("Reading", &documents, |number, document| {
        let reader = Reader {
            document,
            network: &network,
            tokenizer: &tokenizer,
        };
        folder::write(
            &out.join(format!("{number}.safetensors")),
            &reader.examples()?,
        )
    })?;
    Ok(())
}

struct Reader<'a> {
    document: &'a Labelled,
    network: &'a Network,
    tokenizer: &'a Tokenizer,
}

impl Reader<'_> {
    /// Each sentence in its place. One that leans back is also shown above what it leans on.
    fn examples(&self) -> Result<Vec<u8>> {
        let sentences = wording(&self.document.sentences, Language::English);
        let mut file = ArrayWriter::default();
        let mut count = 0;
        for (at, sentence) in sentences.iter().enumerate() {
            let Some((window, answers)) = self.answers(&sentences[..at], sentence) else {
                continue;
            };
            let moved = self.above_its_antecedent(&sentences[..at], sentence, &window, &answers);
            for (place, window, answers) in [(at, window, answers)].into_iter().chain(moved) {
                let features = Features::read(
                    self.network,
                    &window,
                    &window.words(&sentences[..place], sentence),
                )?;
                file = store(file, count, &features, &answers)?;
                count += 1;
            }
        }
        Ok(file.finish())
    }

    /// The nearest place at which a pointer has lost what it stands for, with the window and the answers there.
    fn above_its_antecedent(
        &self,
        earlier: &[Vec<Word>],
        sentence: &[Word],
        window: &Window,
        answers: &[Array1<f32>],
    ) -> Option<(usize, Window, Vec<Array1<f32>>)> {
        let has_nothing = |answers: &Array1<f32>| answers[Other::Nothing as usize] > 0.0;
        let words = window.words(earlier, sentence);
        let first_own = OTHERS + words.iter().filter(|(_, back)| *back > 0).count();
        let leans_back = |answers: &Array1<f32>| {
            !has_nothing(answers) && answers.slice(s![first_own..]).sum() == 0.0
        };
        answers.iter().find(|answers| leans_back(answers))?;

        (0..earlier.len())
            .rev()
            .take(FURTHEST_MOVE)
            .find_map(|place| {
                let (window, mut moved) = self.answers(&earlier[..place], sentence)?;
                let mut has_lost_any = false;
                for (now, before) in moved.iter_mut().zip(answers) {
                    if leans_back(before) && has_nothing(now) {
                        now.swap(Other::Nothing as usize, Other::Missing as usize);
                        has_lost_any = true;
                    }
                }
                has_lost_any.then_some((place, window, moved))
            })
    }

    /// For each pointer, `[OTHERS + earlier word]`: 1 for each right answer.
    fn answers(
        &self,
        earlier: &[Vec<Word>],
        sentence: &[Word],
    ) -> Option<(Window, Vec<Array1<f32>>)> {
        let window = Window::new(earlier, sentence, self.tokenizer)?;
        let words = window.words(earlier, sentence);
        let of_pointer = |&pointer: &usize| {
            let mut answers = Array1::zeros(OTHERS + pointer);
            let own = words[pointer].0.pointer.as_ref();
            let own = own.and_then(|it| self.document.mention_at(&it.words));
            for mention in own.iter().flat_map(|own| self.document.before(own)) {
                let found = words[..pointer]
                    .iter()
                    .position(|(word, _)| word.span.holds(&mention.head));
                match found {
                    Some(word) if mention.is_nominal => answers[OTHERS + word] = 1.0,
                    Some(word) if words[word].1 > 0 => answers[Other::Statement as usize] = 1.0,
                    _ => {}
                }
            }
            answers[Other::Nothing as usize] = f32::from(answers.sum() == 0.0);
            answers
        };
        let answers = window.pointers.iter().map(of_pointer).collect();
        Some((window, answers))
    }
}

fn store(
    file: ArrayWriter,
    number: usize,
    features: &Features,
    answers: &[Array1<f32>],
) -> Result<ArrayWriter> {
    let pointers = &features.pointers;
    let words = Array2::from_shape_fn((pointers.len(), 2), |(at, column)| {
        [pointers[at].word, pointers[at].noun][column] as f32
    });
    let pairs: Vec<_> = pointers
        .iter()
        .map(|pointer| pointer.pairs.view())
        .collect();
    let answers: Vec<_> = answers.iter().map(|answers| answers.view()).collect();
    Ok(file
        .floats(&format!("{number}.states"), &features.states)
        .floats(&format!("{number}.pointers"), &words)
        .floats(
            &format!("{number}.pairs"),
            &ndarray::concatenate(Axis(0), &pairs)?,
        )
        .floats(
            &format!("{number}.answers"),
            &ndarray::concatenate(Axis(0), &answers)?,
        ))
}
