//! `unshuffle-train`: makes every model file from a corpus, and measures the result.

mod calibrate;
mod corpus;
mod difficulty;
mod documents;
mod essays;
mod examples;
mod excerpt;
mod fairness;
mod fit;
mod folder;
mod glossary;
mod paragraphs;
mod parallel;
mod progress;
mod reader_maps;
mod rebuild;
mod results;
mod staleness;
mod syllabus;
mod tasks;
mod vectors;
mod verdicts;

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
use folder::ModelFolder;
use strum::VariantArray;
use unshuffle_engine::{ModelFile, training::reader::encoding::Encoding};
use unshuffle_text::{Domain, Language, plain};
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
    /// Rebuild a language's shipped models from the corpus, all but the networks
    RebuildModels(CorpusJob),
    /// Choose the Reader's weights, confidence and bar for suggestions on the development split, and fit its maps
    Calibrate(CorpusJob),
    /// Choose how far the Deep Reader counts beside the Reader, in every language, on the development split
    CalibrateDeep {
        #[command(flatten)]
        corpus: Corpus,
        #[command(flatten)]
        models: ModelFolder,
        /// How many texts of each everyday task to read
        #[arg(long, value_name = "N", default_value_t = 80)]
        texts: usize,
        #[command(flatten)]
        verdicts: verdicts::VerdictFolder,
    },
    /// Fit Check to slips in training essays, in every language, and choose its bars on the development split
    CalibrateCheck {
        #[command(flatten)]
        corpus: Corpus,
        #[command(flatten)]
        models: ModelFolder,
        /// How many English essays to fit to. German gets half
        #[arg(long, value_name = "N", default_value_t = 100)]
        essays: usize,
        /// Only this language
        #[arg(long)]
        lang: Option<Language>,
        #[command(flatten)]
        verdicts: verdicts::VerdictFolder,
    },
    /// Make the Deep Reader's German glossary from the Ding dictionary (Debian's trans-de-en)
    Glossary {
        dictionary: PathBuf,
        #[command(flatten)]
        corpus: Corpus,
        #[command(flatten)]
        models: ModelFolder,
    },
    /// Measure the models on the test split, for the Results page
    Results(results::Measurement),
    /// Measure how often the fairness check on Teach warns, for each choice of its threshold
    Fairness(fairness::Measurement),
    /// Measure how hard each bundled sample is
    Samples {
        #[command(flatten)]
        models: ModelFolder,
        #[arg(long, default_value = difficulty::FILE)]
        out: PathBuf,
    },
    /// Fail unless the results and the samples' levels were measured on these weights
    Verify {
        #[command(flatten)]
        models: ModelFolder,
        #[arg(long, default_value = results::FILE)]
        results: PathBuf,
        #[arg(long, default_value = difficulty::FILE)]
        samples: PathBuf,
    },
    /// List the files of a models folder in its manifest, after changing them by hand
    Manifest(ModelFolder),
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
    /// For neural/parity.py: encode each pair in the JSON array on standard input
    DeepEncode(Job),
}

#[derive(Args)]
struct Job {
    /// en or de
    #[arg(long, default_value_t)]
    lang: Language,
    #[command(flatten)]
    models: ModelFolder,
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
        Command::Vectors {
            own,
            algorithm,
            dimensions,
            words,
            epochs,
            job: Job { lang, models, seed },
        } => {
            let dimensions = dimensions.into();
            let epochs = epochs.get().into();
            let rng = &mut fastrand::Rng::with_seed(seed);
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
            rebuild::put_vectors(&models, ModelFile::Vectors(lang), &vectors)?;
            models.write_manifest()
        }
        Command::ImportVectors {
            file,
            words,
            job: Job { lang, models, .. },
        } => {
            rebuild::put_vectors(
                &models,
                ModelFile::Vectors(lang),
                &published::read(&file, words as usize)?,
            )?;
            models.write_manifest()
        }
        Command::Fit {
            own,
            domain,
            job: Job { lang, models, seed },
        } => {
            ensure!(
                lang.domains().contains(&domain),
                "{} has only the mixture domain",
                lang.name()
            );
            let documents = Documents::new(own.documents, lang);
            fit::first_paper(&documents, domain, &models, seed)?;
            fit::svm(&documents, None, &models, seed)?;
            models.write_manifest()
        }
        Command::RebuildVectors(CorpusJob {
            corpus,
            job: Job { lang, models, seed },
        }) => {
            rebuild::vectors(&corpus, lang, &models, seed)?;
            models.write_manifest()
        }
        Command::RebuildModels(CorpusJob {
            corpus,
            job: Job { lang, models, seed },
        }) => {
            rebuild::models(&corpus, lang, &models, seed)?;
            models.write_manifest()
        }
        Command::Calibrate(CorpusJob {
            corpus,
            job: Job { lang, models, .. },
        }) => {
            calibrate::reader::run(&corpus, lang, &models)?;
            reader_maps::fit(&corpus, lang, &models)?;
            models.write_manifest()
        }
        Command::CalibrateDeep {
            corpus,
            models,
            texts,
            verdicts,
        } => {
            let library = verdicts.library(&models)?;
            for &language in Language::VARIANTS {
                calibrate::deep::run(&corpus, language, texts, &models, &library)?;
            }
            models.write_manifest()
        }
        Command::CalibrateCheck {
            corpus,
            models,
            essays,
            lang,
            verdicts,
        } => {
            let library = verdicts.library(&models)?;
            for &language in lang
                .as_ref()
                .map_or(Language::VARIANTS, std::slice::from_ref)
            {
                let count = essays::in_language(essays, language);
                calibrate::check::run(&corpus, language, count, &models, &library)?;
            }
            models.write_manifest()
        }
        Command::Glossary {
            dictionary,
            corpus,
            models,
        } => {
            glossary::build(&dictionary, &corpus, &models)?;
            models.write_manifest()
        }
        Command::Results(measurement) => results::update(&measurement),
        Command::Fairness(measurement) => fairness::print(&measurement),
        Command::Verify {
            models,
            results,
            samples,
        } => staleness::verify(&models, &results, &samples),
        Command::Samples { models, out } => difficulty::write(&models, &out),
        Command::Manifest(models) => models.write_manifest(),
        Command::LstmExamples {
            source: CorpusJob { corpus, job },
            split,
        } => {
            let vectors = job.models.library().lstm_vectors(job.lang)?;
            examples::lstm::write(
                &corpus.documents(&[corpus::news(job.lang)], split, job.lang),
                &vectors,
                out(),
            )
        }
        Command::ReaderVocabulary {
            source: CorpusJob { corpus, job },
            size,
        } => {
            let base = serde_json::from_reader(io::stdin().lock())
                .context("standard input is not a vocabulary")?;
            let pruned = examples::vocabulary::prune(base, &corpus.everything(job.lang), size)?;
            job.models.put(
                ModelFile::ReaderPieces(job.lang),
                &serde_json::to_vec(&pruned)?,
            )
        }
        Command::ReaderExamples {
            source: CorpusJob { corpus, job },
            split,
        } => {
            let tokenizer = job.models.library().tokenizer(job.lang)?;
            examples::reader::stream(&corpus, split, job.lang, &tokenizer, job.seed, out())
        }
        Command::DeepExamples {
            source: CorpusJob { corpus, job },
            split,
        } => examples::deep::stream(&corpus, split, &job.models.library(), job.seed, out()),
        Command::DeepEncode(Job { lang, models, .. }) => {
            let pairs = serde_json::from_reader(io::stdin().lock())?;
            let encoder = models.library().deep_encoder(lang)?;
            let encode =
                |[first, second]: [String; 2]| encoder.pair(&plain(&first), &plain(&second));
            Ok(serde_json::to_writer(
                out(),
                &Vec::into_iter(pairs).map(encode).collect::<Vec<_>>(),
            )?)
        }
        Command::ReaderEncode(Job { lang, models, .. }) => {
            let fragments: Vec<String> = serde_json::from_reader(io::stdin().lock())?;
            Ok(serde_json::to_writer(
                out(),
                &Encoding::new(&fragments, &*models.library().tokenizer(lang)?, lang),
            )?)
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
