//! Markdown is read as the HTML that it stands for, which takes care of the HTML that it holds.

mod dialects;
mod events;
mod syntax;

use pulldown_cmark::html::push_html;
use unshuffle_text::{Result, manuscript::splice};

pub use syntax::Markdown;

pub fn read(text: &str) -> Result<String> {
    let text = events::parsable(text);
    let removals = dialects::markup(&text)
        .into_iter()
        .map(|bytes| (bytes, String::new()));
    let text = splice(&text, removals.collect());
    let mut page = String::new();
    push_html(&mut page, events::of(&text).map(|(event, _)| event));
    crate::html::read_whole(&page)
}
