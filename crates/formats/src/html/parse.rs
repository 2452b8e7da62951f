//! From a page's bytes to its tree.

use std::cell::Cell;

use dom_query::{Document, NodeId};
use encoding_rs::{Encoding, UTF_8};
use html5ever::{TokenizerResult, tendril::TendrilSink, tree_builder::Tracer};
use unshuffle_text::{FileFault, Result};

use crate::DEEPEST_NESTING;

/// Editors save a page as UTF-8 and leave its old declaration, so that counts only for other bytes.
pub fn encoding(bytes: &[u8]) -> &'static Encoding {
    const HEAD_BYTES: usize = 4096;
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD_BYTES)]);
    let parser = html5ever::parse_document(Document::default(), Default::default());
    parser.input_buffer.push_back((&*head).into());
    loop {
        match parser.tokenizer.feed(&parser.input_buffer) {
            TokenizerResult::EncodingIndicator(label) => {
                return Encoding::for_label(label.as_bytes()).unwrap_or(UTF_8);
            }
            TokenizerResult::Script(_) => {}
            TokenizerResult::Done => return UTF_8,
        }
    }
}

/// Each tag costs time in proportion to its depth, so the parser is fed in pieces and stopped where it gets too deep.
pub fn tree(mut page: &str) -> Result<Document> {
    const PIECE_BYTES: usize = 1024;
    let mut parser = html5ever::parse_document(Document::default(), Default::default());
    while !page.is_empty() {
        let (piece, rest) = page.split_at(page.floor_char_boundary(PIECE_BYTES));
        parser.process(piece.into());
        page = rest;
        let open = OpenElements::default();
        parser.tokenizer.sink.trace_handles(&open);
        if open.0.get() > DEEPEST_NESTING {
            return Err(FileFault::Damaged.into());
        }
    }
    Ok(parser.finish())
}

#[derive(Default)]
struct OpenElements(Cell<usize>);

impl Tracer for OpenElements {
    type Handle = NodeId;

    fn trace_handle(&self, _: &NodeId) {
        self.0.update(|count| count + 1);
    }
}
