//! The web worker that reads visitors' files and makes moves in them. It is fetched only when one is picked.

use unshuffle_engine::Result;
use unshuffle_protocol::{File, Question, Reply, Request};
use unshuffle_text::{Outline, Revision};
use unshuffle_workers::{report, serve};

fn main() {
    serve(|request| {
        let Request::Ask(ticket, question) = request else {
            return;
        };
        let outcome = match question {
            Question::Read(file) => read(&file),
            Question::Revise {
                file,
                outline,
                revisions,
                tracked,
            } => revise(&file, &outline, &revisions, tracked),
            Question::Engine(..) | Question::QrCode(_) => return,
        };
        report(ticket, outcome.into());
    });
}

fn read(File { name, bytes }: &File) -> Result<Reply> {
    let extracted = unshuffle_formats::read(name, bytes)?;
    Ok(Reply::Prose(
        extracted,
        unshuffle_formats::as_written(name, bytes)?,
    ))
}

fn revise(
    File { name, bytes }: &File,
    outline: &Outline,
    revisions: &[Revision],
    tracked: bool,
) -> Result<Reply> {
    let revised = unshuffle_formats::revise(name, bytes, outline, revisions, tracked)?;
    // Word's markup can grow past the limit on files that are read, which is no reason to withhold it.
    let written = unshuffle_formats::as_written(name, &revised).ok().flatten();
    Ok(Reply::Revised(revised, written))
}
