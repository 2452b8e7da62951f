//! The web worker that reads visitors' files and makes moves in them. It is fetched only when one is picked.

use unshuffle_protocol::{Answer, Question, Request};
use unshuffle_workers::{report, serve};

fn main() {
    serve(|request| {
        let Request::Ask(ticket, question) = request else {
            return;
        };
        let outcome = match question {
            Question::Read { name, bytes } => {
                unshuffle_formats::read(&name, &bytes).map(Answer::Prose)
            }
            Question::Revise {
                name,
                bytes,
                outline,
                revisions,
                tracked,
            } => unshuffle_formats::revise(&name, &bytes, &outline, &revisions, tracked)
                .map(Answer::File),
            _ => return,
        };
        report(ticket, outcome.into());
    });
}
