//! The recipes of the shipped vectors and light models.

use anyhow::Result;
use fastrand::Rng;
use unshuffle_engine::{ModelFile, training::Vectors};
use unshuffle_text::Language;

use crate::{
    corpus::{self, Corpus, Split},
    fit,
    folder::ModelFolder,
    syllabus::{LstmVectors, Syllabus},
    vectors::{
        cbow,
        glove::{self, Cooccurrences},
        quantizing_error,
        vocabulary::Vocabulary,
    },
};

pub const WORDS: usize = 30_000;
pub const DIMENSIONS: usize = 100;
pub const GLOVE_EPOCHS: usize = 20;
const LSTM_DIMENSIONS: usize = 200;
const LSTM_GLOVE_EPOCHS: usize = 12;
const CBOW_EPOCHS: usize = 4;

/// Stores vectors, and says how much precision that cost.
pub fn put_vectors(models: &ModelFolder, file: ModelFile, vectors: &Vectors) -> Result<()> {
    models.put(file, &vectors.to_bytes())?;
    eprintln!(
        "Storing them as int8 moves the vectors by {:.2}% of their length",
        100.0 * quantizing_error(vectors)
    );
    Ok(())
}

/// Trains GloVe vectors for the first paper's models, and wider ones for the LSTM.
pub fn vectors(corpus: &Corpus, language: Language, models: &ModelFolder, seed: u64) -> Result<()> {
    let rng = &mut Rng::with_seed(seed);
    let documents = corpus.everything(language);
    let vocabulary = Vocabulary::count(&documents, WORDS)?;
    let counts = Cooccurrences::count(&documents, &vocabulary, rng)?;
    put_vectors(
        models,
        ModelFile::Vectors(language),
        &glove::train(&vocabulary, &counts, DIMENSIONS, GLOVE_EPOCHS, rng),
    )?;
    let syllabus = Syllabus::of(language);
    let wide = match syllabus.lstm_vectors {
        LstmVectors::Glove => glove::train(
            &vocabulary,
            &counts,
            LSTM_DIMENSIONS,
            LSTM_GLOVE_EPOCHS,
            rng,
        ),
        LstmVectors::Cbow => {
            let wikipedia = corpus.documents(syllabus.articles, Split::Train, language);
            cbow::train(
                &wikipedia,
                &Vocabulary::count(&wikipedia, WORDS)?,
                LSTM_DIMENSIONS,
                CBOW_EPOCHS,
                rng,
            )?
        }
    };
    put_vectors(models, ModelFile::LstmVectors(language), &wide)
}

/// Fits every light model of a language.
pub fn models(corpus: &Corpus, language: Language, models: &ModelFolder, seed: u64) -> Result<()> {
    let articles = |&domain| {
        corpus.documents(
            &[corpus::articles(language, domain)],
            Split::Train,
            language,
        )
    };
    for domain in language.domains() {
        fit::first_paper(&articles(domain), *domain, models, seed)?;
    }
    if language.domains().len() > 1 {
        fit::domain_guesser(
            &language.domains().iter().map(articles).collect::<Vec<_>>(),
            models,
            seed,
        )?;
    }
    let news = |split| corpus.documents(&[corpus::news(language)], split, language);
    fit::svm(&news(Split::Train), Some(&news(Split::Dev)), models, seed)
}
