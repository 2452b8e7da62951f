//! What the library gets to see of a document: mended fonts, and no more bytes than a worker can hold.

use std::cell::Cell;

use pdfboss_core::{Document, Error, Immediate, ObjRef, Object, ObjectSource, OcState, Page, Stream, block_on};
use pdfboss_text::{
    FontCache, ReadingOrder, SkipCause, SkippedText, SkippedTextKind, TextSpan, extract_spans_reporting_cached_with,
};
use unshuffle_engine::FileFault;

use super::type3;
use crate::MOST_UNPACKED_BYTES;

/// A page's spans take many times the size of its operators.
const MOST_PAGE_BYTES: usize = 8 << 20;

pub struct Source<'a> {
    document: &'a Document,
    layers: Option<OcState>,
    fonts: FontCache,
    unpacked: Cell<usize>,
    allowance: Cell<usize>,
}

impl<'a> Source<'a> {
    pub fn new(document: &'a Document) -> Self {
        let (layers, fonts) = (document.oc_state(), FontCache::default());
        Self { document, layers, fonts, unpacked: Cell::new(0), allowance: Cell::new(0) }
    }

    /// In the order in which they are drawn, which is the order of reading for all that typeset prose.
    pub fn spans(&self, page: &Page) -> Result<Vec<TextSpan>, FileFault> {
        self.allowance.set(MOST_UNPACKED_BYTES.min(self.unpacked.get() + MOST_PAGE_BYTES));
        let (source, layers, order) = (Immediate(self), self.layers.as_ref(), ReadingOrder::Content);
        let extracted = block_on(extract_spans_reporting_cached_with(source, page, &self.fonts, layers, None, order));
        match extracted {
            _ if self.is_spent() => Err(FileFault::HugeUnpacked),
            Ok((spans, report)) if !report.skipped.iter().any(is_damage) => Ok(spans),
            _ => Err(FileFault::Damaged),
        }
    }

    fn is_spent(&self) -> bool {
        self.unpacked.get() > self.allowance.get()
    }
}

impl ObjectSource for Source<'_> {
    fn get(&self, reference: ObjRef) -> Result<Object, Error> {
        let mut object = self.document.get(reference)?;
        if let Object::Dict(dictionary) = &mut object {
            type3::mend(dictionary, self.document);
        }
        Ok(object)
    }

    fn stream_data(&self, stream: &Stream) -> Result<Vec<u8>, Error> {
        if !self.is_spent() {
            let data = self.document.stream_data(stream)?;
            self.unpacked.update(|unpacked| unpacked + data.len());
            if !self.is_spent() {
                return Ok(data);
            }
        }
        Err(Error::Other(FileFault::HugeUnpacked.to_string()))
    }
}

/// A chart with thousands of dots exceeds the library's limit on forms, and is no damage.
fn is_damage(skipped: &SkippedText) -> bool {
    matches!(skipped.kind, SkippedTextKind::PageContents | SkippedTextKind::Form)
        && skipped.cause != SkipCause::LimitExceeded
}
