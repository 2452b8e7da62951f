//! The command line.

use std::{num::NonZeroU16, path::PathBuf};

use clap::{Args, Parser, Subcommand, ValueEnum};
use strum::VariantArray;
use unshuffle_text::{Domain, Language};

use crate::{
    corpus::{Corpus, Split},
    difficulty, essays, fairness,
    folder::ModelFolder,
    pack, rebuild, results, verdicts,
};

/// Learns Unshuffle's word vectors and models, from the project's corpus or your own documents.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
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
    CalibrateCheck(EssayJob),
    /// Fit Draft's notes to faults in training essays, in every language, and choose their bars on the development split
    CalibrateNotes(EssayJob),
    /// Choose how sure the head for references must be, on the development split
    CalibrateReferences {
        #[command(flatten)]
        corpus: Corpus,
        #[command(flatten)]
        models: ModelFolder,
        /// At most so many paragraphs
        #[arg(long, value_name = "N", default_value_t = 1000)]
        texts: usize,
    },
    /// Write a folder from which any machine with PyTorch and NumPy can train the Deep Reader
    Pack(pack::Pack),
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
    /// Add the cues of new samples and practice items to those that ship, for someone to read and correct
    Cues {
        #[arg(long, value_name = "DIR", default_value = "public/practice")]
        banks: PathBuf,
        #[command(flatten)]
        job: Job,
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
    /// For neural/references.py: write what the Deep Reader makes of labelled sentences
    ReferenceExamples {
        #[command(flatten)]
        source: CorpusJob,
        #[arg(long)]
        split: Split,
        /// At most so many documents
        #[arg(long, value_name = "N", default_value_t = 1000)]
        texts: usize,
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
    /// For neural/race.py: time each job on standard input
    Stopwatch(ModelFolder),
    /// Print the sentences of so many essays that crates/train/data/reworded.tsv lacks in other words
    Unreworded {
        #[command(flatten)]
        source: CorpusJob,
        #[arg(long)]
        split: Split,
        #[arg(long, value_name = "N")]
        essays: usize,
    },
    /// For neural/parity.py: encode the JSON array of fragments on standard input
    ReaderEncode(Job),
    /// For neural/parity.py: encode each pair in the JSON array on standard input
    DeepEncode(Job),
}

#[derive(Args)]
pub struct Job {
    /// en or de
    #[arg(long, default_value_t)]
    pub lang: Language,
    #[command(flatten)]
    pub models: ModelFolder,
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

#[derive(Args)]
pub struct CorpusJob {
    #[command(flatten)]
    pub corpus: Corpus,
    #[command(flatten)]
    pub job: Job,
}

#[derive(Args)]
pub struct EssayJob {
    #[command(flatten)]
    pub corpus: Corpus,
    #[command(flatten)]
    pub models: ModelFolder,
    /// How many English essays to fit to. German gets half
    #[arg(long, value_name = "N", default_value_t = 100)]
    essays: usize,
    /// Only this language
    #[arg(long)]
    lang: Option<Language>,
    #[command(flatten)]
    pub verdicts: verdicts::VerdictFolder,
}

impl EssayJob {
    /// Each language that is asked for, with its number of essays.
    pub fn languages(&self) -> impl Iterator<Item = (Language, usize)> {
        let all = Language::VARIANTS.iter().copied();
        let asked = all.filter(|&language| self.lang.is_none_or(|only| only == language));
        asked.map(|language| (language, essays::in_language(self.essays, language)))
    }
}

#[derive(Args)]
pub struct OwnDocuments {
    /// JSON Lines, text files, WikiExtractor's output, or folders of them
    #[arg(required = true)]
    pub documents: Vec<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Algorithm {
    Glove,
    Cbow,
}
