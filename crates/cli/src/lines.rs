//! JSON Lines: many lines at a time on all cores, answered in order, in bounded memory.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::ExitCode,
    sync::mpsc,
    thread,
};

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use unshuffle_engine::Error;
use unshuffle_text::{Language, limits::MAX_TEXT_BYTES};

use crate::input::Input;

const LINES_A_BATCH: usize = 64;
/// The longest text, with every character escaped.
const LONGEST_LINE: usize = 7 * MAX_TEXT_BYTES;

fn next_line(reader: &mut impl BufRead) -> io::Result<Option<Result<String>>> {
    let mut line = Vec::new();
    if reader
        .take(LONGEST_LINE as u64)
        .read_until(b'\n', &mut line)?
        == 0
    {
        return Ok(None);
    }
    if line.len() == LONGEST_LINE && !line.ends_with(b"\n") {
        reader.skip_until(b'\n')?;
        return Ok(Some(Err(unshuffle_text::Error::TextTooLong.into())));
    }
    let text = String::from_utf8(line)
        .ok()
        .filter(|text| !text.contains('\0'))
        .ok_or(unshuffle_text::Error::NotText.into());
    Ok(Some(text.map(|text| {
        text.trim_start_matches('\u{feff}').trim().to_owned()
    })))
}

/// Runs `work` on each line that is not empty, and hands the results to `take` with the lines'
/// numbers. A batch is whatever has arrived, so a program can wait for one answer before it asks again.
pub fn process<T: Send>(
    input: Box<dyn Read + Send>,
    progress: ProgressBar,
    work: impl Fn(&str, usize) -> Result<T> + Sync,
    mut take: impl FnMut(Result<T>, usize) -> Result<()>,
) -> Result<()> {
    let (sender, receiver) = mpsc::sync_channel(LINES_A_BATCH);
    let reading = thread::spawn(move || {
        let mut reader = BufReader::new(input);
        for number in 1.. {
            match next_line(&mut reader)? {
                Some(Ok(line)) if line.is_empty() => {}
                Some(line) => {
                    if sender.send((line, number)).is_err() {
                        break;
                    }
                }
                None => break,
            }
        }
        io::Result::Ok(())
    });

    // The first line goes alone, so that its model is loaded once and not by every thread.
    let mut batch_size = 1;
    while let Ok(first) = receiver.recv() {
        let batch: Vec<_> = [first]
            .into_iter()
            .chain(receiver.try_iter())
            .take(batch_size)
            .collect();
        let results: Vec<_> = batch
            .into_par_iter()
            .map(|(line, number)| (line.and_then(|line| work(&line, number)), number))
            .inspect(|_| progress.inc(1))
            .collect();
        progress.suspend(|| {
            results
                .into_iter()
                .try_for_each(|(result, number)| take(result, number))
        })?;
        batch_size = LINES_A_BATCH;
    }
    reading
        .join()
        .map_err(|_| anyhow!("the reader stopped"))?
        .context("cannot read the input")
}

/// The request of `order`, `check` and `explain`.
#[derive(Deserialize)]
pub struct Request {
    pub fragments: Vec<String>,
}

/// What names a line, and goes back on its answer as it was written.
#[derive(Default, Deserialize, Serialize)]
pub struct Tag<'a> {
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    pub id: Option<&'a RawValue>,
    /// The fingerprint that `eval` gives a problem.
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    shuffle: Option<&'a RawValue>,
}

impl<'a> Tag<'a> {
    pub fn of(line: &'a str) -> Self {
        serde_json::from_str(line).unwrap_or_default()
    }

    fn answer(self, body: impl Serialize) -> Result<String> {
        #[derive(Serialize)]
        struct Tagged<'a, T> {
            #[serde(flatten)]
            tag: Tag<'a>,
            #[serde(flatten)]
            body: T,
        }
        Ok(serde_json::to_string(&Tagged { tag: self, body })?)
    }

    fn refusal(self, error: &anyhow::Error) -> Result<String> {
        self.answer(serde_json::json!({ "error": error.to_string() }))
    }
}

fn parse<T: DeserializeOwned>(line: &str) -> Result<T> {
    ensure!(line.starts_with('{'), "This line is not a JSON object.");
    serde_json::from_str(line).map_err(|error| anyhow!("This line cannot be read: {error}."))
}

/// The language that a line gives as its `lang`.
pub fn language_of(line: &str) -> Result<Option<Language>> {
    #[derive(Deserialize)]
    struct Line {
        lang: Option<String>,
    }
    let Line { lang } = parse(line)?;
    Ok(lang.as_deref().map(Language::from_tag).transpose()?)
}

/// No line is to blame for these, and the next would meet them too.
fn is_fault_of_the_models(error: &anyhow::Error) -> bool {
    matches!(
        error.downcast_ref(),
        Some(Error::MissingFile(_) | Error::DamagedFile { .. })
    )
}

/// Answers each request on a line of its own. A bad one gets an error in its place, and fails the command.
/// `respond` is given the line's own language, or else `language`.
pub fn answer<Asked: DeserializeOwned, Answer: Serialize>(
    input: &Input,
    language: Option<Language>,
    respond: impl Fn(Asked, Option<Language>) -> Result<Answer> + Sync,
) -> Result<ExitCode> {
    let answer = |line: &str| {
        let language = language_of(line)?.or(language);
        Tag::of(line).answer(respond(parse(line)?, language)?)
    };
    let mut status = ExitCode::SUCCESS;
    let print = |outcome: Result<(String, Result<String>)>, _| {
        let (request, answer) =
            outcome.unwrap_or_else(|unreadable| (String::new(), Err(unreadable)));
        let line = match answer {
            Ok(line) => line,
            Err(error) if is_fault_of_the_models(&error) => return Err(error),
            Err(error) => {
                status = ExitCode::FAILURE;
                Tag::of(&request).refusal(&error)?
            }
        };
        Ok(writeln!(io::stdout(), "{line}")?)
    };
    let work = |line: &str, _| Ok((line.to_owned(), answer(line)));
    process(input.open()?, input.progress(), work, print)?;
    Ok(status)
}
