//! The web worker that reads visitors' files. It is fetched only when one is picked.

use unshuffle_protocol::{Answer, Question, Request};
use unshuffle_workers::{report, serve};

fn main() {
    serve(|request| {
        if let Request::Ask(ticket, Question::Read { name, bytes }) = request {
            report(ticket, unshuffle_formats::read(&name, &bytes).map(Answer::Prose).into());
        }
    });
}
