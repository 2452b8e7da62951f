//! The positioned runs of glyphs on a page, turned upright.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use pdfboss_core::{
    AsyncObjectSource, BoxFuture, Document, Error, Immediate, ObjRef, Object, OcState, Page, Stream, block_on,
};
use pdfboss_text::{
    ArtifactKind, FontCache, ReadingOrder, SkippedTextKind, TextSpan, extract_spans_reporting_cached_with,
};
use unshuffle_engine::FileFault;

use super::lines::{NARROWEST_SPACE, Run};
use crate::MOST_UNPACKED_BYTES;

/// A page's runs take many times the size of its operators.
const MOST_STREAM_BYTES: usize = 8 << 20;

pub struct Reader<'a> {
    document: &'a Document,
    layers: Option<OcState>,
    fonts: FontCache,
    unpacked: std::cell::Cell<usize>,
}
