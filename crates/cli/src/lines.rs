//! JSON Lines: many lines at a time on all cores, answered in order, in bounded memory.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    process::ExitCode,
    sync::mpsc,
    thread,
    time::Duration,
};

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;
use unshuffle_engine::{Error, Language, limits::MAX_TEXT_BYTES};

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
        return Ok(Some(Err(Error::TextTooLong.into())));
    }
    let text = String::from_utf8(line)
        .ok()
        .filter(|text| !text.contains('\0'))
        .ok_or(Error::NotText.into());
    Ok(Some(text.map(|text| {
        text.trim_start_matches('\u{feff}').trim().to_owned()
    })))
}

/// Runs `work` on each line that is not empty, and hands the results to `take` with the lines'
/// numbers. A batch is whatever has arrived, so a program can wait for one answer before it asks again.
pub fn process<T: Send>(
    input: Box<dyn Read + Send>,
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

    let style = ProgressStyle::with_template("{spinner} {pos} lines")?;
    let spinner = ProgressBar::new_spinner()
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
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
            .collect();
        if spinner.elapsed() > Duration::from_secs(1) {
            spinner.set_position(results.last().map_or(0, |(_, number)| *number as u64));
        }
        spinner.suspend(|| {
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
    pub lang: Option<Language>,
}

/// A line's `id`, which goes back as it was written.
#[derive(Default, Deserialize, Serialize)]
struct Tag<'a> {
    #[serde(borrow, skip_serializing_if = "Option::is_none")]
    id: Option<&'a RawValue>,
}

#[derive(Serialize)]
struct Tagged<'a, T> {
    #[serde(flatten)]
    tag: Tag<'a>,
    #[serde(flatten)]
    body: T,
}

fn tagged(request: &str, body: impl Serialize) -> Result<String> {
    Ok(serde_json::to_string(&Tagged {
        tag: serde_json::from_str(request).unwrap_or_default(),
        body,
    })?)
}

/// Answers each request on a line of its own. A bad one gets an error in its place, and fails the command.
pub fn answer<Asked: DeserializeOwned, Answer: Serialize>(
    input: Box<dyn Read + Send>,
    respond: impl Fn(Asked) -> Result<Answer> + Sync,
) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    let respond = |line: &str| {
        ensure!(line.starts_with('{'), "This line is not a JSON object.");
        let request = serde_json::from_str(line)
            .map_err(|error| anyhow!("This line is not a request: {error}."))?;
        tagged(line, respond(request)?)
    };
    let work = |line: &str, _| Ok(respond(line).map_err(|error| (line.to_owned(), error)));
    process(input, work, |result, _| {
        let line = result
            .unwrap_or_else(|unreadable| Err((String::new(), unreadable)))
            .or_else(|(request, error)| {
                status = ExitCode::FAILURE;
                tagged(&request, serde_json::json!({ "error": error.to_string() }))
            })?;
        Ok(writeln!(io::stdout(), "{line}")?)
    })?;
    Ok(status)
}
