//! `unshuffle`: the engine for scripts, with the models built in.

// These panic where a stream is closed.
#![deny(clippy::print_stdout, clippy::print_stderr)]

mod check;
mod eval;
mod explain;
mod input;
mod lines;
mod options;
mod order;
mod output;
mod pair;
mod solve;
mod split;
mod terminal;

use std::{io, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};
use unshuffle_engine::Engine;
use unshuffle_models::Source;

type Models = Engine<Source>;

/// What a shell reports of a program that SIGPIPE ended.
const CLOSED_PIPE: u8 = 141;

/// Puts the shuffled pieces of a text back in order.
#[derive(Parser)]
#[command(name = "unshuffle", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Use the models in this folder, as unshuffle-train writes it, instead of the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    models: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Cut a text into sentences, paragraphs or equal parts
    Split(split::Split),
    /// Put the fragments of a shuffled text in order
    ///
    /// Fragments may be labelled (A., (b), 3), P:) or stand one a line. Other text is cut into sentences.
    Order(order::Order),
    /// Answer exam questions, as they are printed: jumbled sentences, with or without offers, or a sentence to insert
    Solve(solve::Solve),
    /// Outline a draft, note what is worth a second look, and give it back with the sure moves made
    Check(check::Check),
    /// Say whether one sentence comes directly before another, directly after it, or apart from it
    Pair(pair::Pair),
    /// Name the words that tie each sentence of a text to the ones before it
    Explain(explain::Explain),
    /// Shuffle documents, order them again, and measure the result
    ///
    /// Reads one document a line: {"text": "..."} or {"sentences": [...]}, in its true order.
    Eval(eval::Eval),
}

fn run(arguments: Arguments) -> anyhow::Result<ExitCode> {
    let models = Models::new(Source::open(arguments.models)?);
    match arguments.command {
        Command::Split(command) => command.run(),
        Command::Order(command) => command.run(&models),
        Command::Solve(command) => command.run(&models),
        Command::Check(command) => command.run(&models),
        Command::Pair(command) => command.run(&models),
        Command::Explain(command) => command.run(&models),
        Command::Eval(command) => command.run(&models),
    }
}

fn main() -> ExitCode {
    run(Arguments::parse()).unwrap_or_else(|error| {
        // Whoever reads the output may have seen enough, as `head` does, and needs no message.
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return CLOSED_PIPE.into();
        }
        terminal::tell(format_args!("unshuffle: {error:#}"));
        ExitCode::FAILURE
    })
}
