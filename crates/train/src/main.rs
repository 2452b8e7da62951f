//! `unshuffle-train`: makes every model file from a corpus, and measures the result.

mod calibrate;
mod corpus;
mod difficulty;
mod documents;
mod examples;
mod excerpt;
mod fit;
mod paragraphs;
mod parallel;
mod progress;
mod reader_maps;
mod rebuild;
mod results;
mod shelf;
mod tasks;
mod vectors;

use std::{
    io::{self, BufWriter},
    num::NonZeroU16,
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use clap::{Args, Parser, Subcommand, ValueEnum};
use corpus::{Corpus, Split};
use documents::Documents;
use shelf::Shelf;
use unshuffle_engine::{Domain, Language, ModelFile, models::reader::encoding::Encoding};
use vectors::{cbow, glove, published, vocabulary::Vocabulary};

/// Learns Unshuffle's word vectors and models, from the project's corpus or your own documents.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Learn word vectors from your documents
    Vectors {
        #[command(flatten)]
        own: OwnDocuments,
        #[arg(long, value_enum, default_value_t = Algorithm::Glove)]
        algorithm: Algorithm,
        #[arg(long, default_value_t = rebuild::DIMENSIONS as u16, value_parser = clap::value_parser!(u16).range(4..=1000))]
        dimensions: u16,
        /// The size of the vocabulary. GloVe needs twice its square in bytes of memory
        #[arg(long, default_value_t = rebuild::WORDS as u16, value_parser = clap::value_parser!(u16).range(2..))]
        words: u16,
        #[arg(long, default_value_t = NonZeroU16::new(rebuild::GLOVE_EPOCHS as u16).unwrap())]
        epochs: NonZeroU16,
        #[command(flatten)]
        job: Job,
    },
    /// Take published word vectors, in GloVe's text format
    ImportVectors {
        file: PathBuf,
        /// How many words to take from the top of the file
        #[arg(long, default_value_t = rebuild::WORDS as u32, value_parser = clap::value_parser!(u32).range(1..))]
        words: u32,
        #[command(flatten)]
        job: Job,
    },
    /// Fit the first paper's models, the map and the SVM to your documents. Needs word vectors
    Fit {
        #[command(flatten)]
        own: OwnDocuments,
        /// mixture, people, films or settlements
        #[arg(long, default_value_t)]
        domain: Domain,
        #[command(flatten)]
        job: Job,
    },
    /// Rebuild a language's shipped word vectors from the corpus
    RebuildVectors(CorpusJob),
    /// Rebuild a language's shipped models from the corpus, all but the two networks
    RebuildModels(CorpusJob),
    /// Choose the Reader's weights, confidence and bar for suggestions on the development split, and fit its maps
    Calibrate(CorpusJob),
    /// Measure the models on the test split, for the Results page
    Results {
        #[command(flatten)]
        corpus: Corpus,
        #[command(flatten)]
        shelf: Shelf,
        #[arg(long, value_delimiter = ',', default_value = "first-paper,second-paper,reader,check,cutting")]
        sections: Vec<results::Section>,
        /// Take dev while you are still choosing settings
        #[arg(long, value_enum, default_value_t = Split::Test)]
        split: Split,
        #[arg(long, default_value = "public/results.json")]
        out: PathBuf,
    },
    /// Measure how hard each bundled sample is
    Samples {
        #[command(flatten)]
        shelf: Shelf,
        #[arg(long, default_value = "crates/classroom/samples/difficulty.json")]
        out: PathBuf,
    },
    /// List the files of a models folder in its manifest, after changing them by hand
    Manifest(Shelf),
    /// For neural/lstm.py: print the news reports as rows of the word vectors
    LstmExamples {
        #[command(flatten)]
        source: CorpusJob,
        #[arg(long)]
        split: Split,
    },
    /// For neural/reader.py: prune the vocabulary on standard input
    ReaderVocabulary {
        #[command(flatten)]
        source: CorpusJob,
        #[arg(long)]
        size: usize,
    },
    /// For neural/reader.py: print encoded problems without end
    ReaderExamples {
        #[command(flatten)]
        source: CorpusJob,
        #[arg(long)]
        split: Split,
    },
    /// For neural/deep.py: print encoded pairs without end
    DeepExamples {
        #[command(flatten)]
        source: CorpusJob,
        #[arg(long)]
        split: Split,
    },
    /// For neural/parity.py: encode the JSON array of fragments on standard input
    ReaderEncode(Job),
}

#[derive(Args)]
struct Job {
    /// en or de
    #[arg(long, default_value_t)]
    lang: Language,
    #[command(flatten)]
    shelf: Shelf,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Args)]
struct CorpusJob {
    #[command(flatten)]
    corpus: Corpus,
    #[command(flatten)]
    job: Job,
}

#[derive(Args)]
struct OwnDocuments {
    /// JSON Lines, text files, WikiExtractor's output, or folders of them
    #[arg(required = true)]
    documents: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Algorithm {
    Glove,
    Cbow,
}

fn run(command: Command) -> Result<()> {
    let out = || BufWriter::new(io::stdout().lock());
    match command {
        Command::Vectors { own, algorithm, dimensions, words, epochs, job: Job { lang, shelf, seed } } => {
            let (dimensions, epochs, rng) =
                (dimensions.into(), epochs.get().into(), &mut fastrand::Rng::with_seed(seed));
            let documents = Documents::new(own.documents, lang);
            let vocabulary = Vocabulary::count(&documents, words.into())?;
            let vectors = match algorithm {
                Algorithm::Glove => glove::train(
                    &vocabulary,
                    &glove::Cooccurrences::count(&documents, &vocabulary, rng)?,
                    dimensions,
                    epochs,
                    rng,
                ),
                Algorithm::Cbow => cbow::train(&documents, &vocabulary, dimensions, epochs, rng)?,
            };
            rebuild::put_vectors(&shelf, ModelFile::Vectors(lang), &vectors)?;
            shelf.write_manifest()
        }
        Command::ImportVectors { file, words, job: Job { lang, shelf, .. } } => {
            rebuild::put_vectors(&shelf, ModelFile::Vectors(lang), &published::read(&file, words as usize)?)?;
            shelf.write_manifest()
        }
        Command::Fit { own, domain, job: Job { lang, shelf, seed } } => {
            ensure!(lang.domains().contains(&domain), "{} has only the mixture domain", lang.name());
            let documents = Documents::new(own.documents, lang);
            fit::first_paper(&documents, domain, &shelf, seed)?;
            fit::svm(&documents, None, &shelf, seed)?;
            shelf.write_manifest()
        }
        Command::RebuildVectors(CorpusJob { corpus, job: Job { lang, shelf, seed } }) => {
            rebuild::vectors(&corpus, lang, &shelf, seed)?;
            shelf.write_manifest()
        }
        Command::RebuildModels(CorpusJob { corpus, job: Job { lang, shelf, seed } }) => {
            rebuild::models(&corpus, lang, &shelf, seed)?;
            shelf.write_manifest()
        }
        Command::Calibrate(CorpusJob { corpus, job: Job { lang, shelf, .. } }) => {
            calibrate::reader(&corpus, lang, &shelf)?;
            reader_maps::fit(&corpus, lang, &shelf)?;
            shelf.write_manifest()
        }
        Command::Results { corpus, shelf, sections, split, out } => {
            results::update(&corpus, split, &shelf, &sections, &out)
        }
        Command::Samples { shelf, out } => difficulty::write(&shelf, &out),
        Command::Manifest(shelf) => shelf.write_manifest(),
        Command::LstmExamples { source: CorpusJob { corpus, job }, split } => {
            let vectors = job.shelf.library().lstm_vectors(job.lang)?;
            examples::lstm::write(&corpus.documents(&[corpus::news(job.lang)], split, job.lang), &vectors, out())
        }
        Command::ReaderVocabulary { source: CorpusJob { corpus, job }, size } => {
            let base = serde_json::from_reader(io::stdin().lock()).context("standard input is not a vocabulary")?;
            let pruned = examples::vocabulary::prune(base, &corpus.everything(job.lang), size)?;
            job.shelf.put(ModelFile::ReaderPieces(job.lang), &serde_json::to_vec(&pruned)?)
        }
        Command::ReaderExamples { source: CorpusJob { corpus, job }, split } => {
            let tokenizer = job.shelf.library().tokenizer(job.lang)?;
            examples::reader::stream(&corpus, split, job.lang, &tokenizer, job.seed, out())
        }
        Command::DeepExamples { source: CorpusJob { corpus, job }, split } => {
            let bytes = unshuffle_engine::Files::read(&job.shelf, "deep.pieces.json")?;
            let tokenizer =
                unshuffle_engine::models::reader::pieces::Tokenizer::from_bytes(&bytes).ok().context("pieces")?;
            examples::deep::stream(&corpus, split, &tokenizer, job.seed, out())
        }
        Command::ReaderEncode(Job { lang, shelf, .. }) => {
            let fragments: Vec<String> = serde_json::from_reader(io::stdin().lock())?;
            Ok(serde_json::to_writer(out(), &Encoding::new(&fragments, &*shelf.library().tokenizer(lang)?, lang))?)
        }
    }
}

fn main() -> ExitCode {
    match run(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("unshuffle-train: {error:#}");
            ExitCode::FAILURE
        }
    }
}
