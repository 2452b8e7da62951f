//! `unshuffle-train`: makes every model file from a corpus, and measures the result.

mod arguments;
mod calibrate;
mod checked_cues;
mod coreference;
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
mod names;
mod notes;
mod pack;
mod paragraphs;
mod parallel;
mod plants;
mod progress;
mod reader_maps;
mod rebuild;
mod results;
mod staleness;
mod stopwatch;
mod syllabus;
mod tasks;
mod vectors;
mod verdicts;

use std::{
    io::{self, BufWriter},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use arguments::{Algorithm, Arguments, Command, CorpusJob, Job};
use clap::Parser;
use documents::Documents;
use strum::VariantArray;
use unshuffle_engine::{ModelFile, training::reader::encoding::Encoding};
use unshuffle_text::{Language, Piece, plain};
use vectors::{cbow, glove, published, vocabulary::Vocabulary};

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
        Command::CalibrateCheck(job) => {
            let library = job.verdicts.library(&job.models)?;
            for (language, count) in job.languages() {
                calibrate::check::run(&job.corpus, language, count, &job.models, &library)?;
            }
            job.models.write_manifest()
        }
        Command::CalibrateNotes(job) => {
            let engine = job.verdicts.library(&job.models)?.into();
            for (language, count) in job.languages() {
                calibrate::notes::run(&job.corpus, language, count, &job.models, &engine)?;
            }
            job.models.write_manifest()
        }
        Command::CalibrateReferences {
            corpus,
            models,
            texts,
        } => {
            calibrate::references::run(&corpus, texts, &models)?;
            models.write_manifest()
        }
        Command::Pack(pack) => pack.write(),
        Command::Stopwatch(models) => stopwatch::serve(&models),
        Command::Unreworded {
            source: CorpusJob { corpus, job },
            split,
            essays,
        } => {
            for essay in essays::sample(&corpus, job.lang, split, essays)? {
                if let (None, Some((place, key))) = (
                    plants::repeat(&essay, 0),
                    plants::sentence_to_repeat(&essay),
                ) {
                    println!("{key}\t{}", essay.text_of(Piece::Sentence(place)));
                }
            }
            Ok(())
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
        Command::Cues {
            banks,
            job: Job { lang, models, .. },
        } => {
            checked_cues::update(lang, &banks, &models)?;
            models.write_manifest()
        }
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
        Command::ReferenceExamples {
            source: CorpusJob { corpus, job },
            split,
            texts,
            out,
        } => examples::references::write(&corpus, split, texts, &job.models.library(), &out),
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
