//! What the library gets to see of a document: mended fonts and spacing, and no more bytes than a worker can hold.

use std::{
    cell::Cell,
    io::{self, ErrorKind, Read},
};

use flate2::bufread::ZlibDecoder;
use pdfboss_core::{
    Dict, Document, Error, Immediate, ObjRef, Object, ObjectSource, OcState, Page, Rect, Stream,
    block_on,
};
use pdfboss_text::{
    FontCache, ReadingOrder, SkipCause, SkippedText, SkippedTextKind, TextSpan,
    extract_spans_reporting_cached_with, placed_images_with,
};
use unshuffle_text::FileFault;

use super::{spacing, type3};
use crate::MOST_UNPACKED_BYTES;

/// A page's spans take many times the size of its operators.
const MOST_PAGE_BYTES: usize = 8 << 20;

/// A document, handed out a page at a time.
pub struct Source<'a> {
    document: &'a Document,
    layers: Option<OcState>,
    fonts: FontCache,
    unpacked: usize,
}

/// The text of a page.
pub struct Contents {
    /// In the order in which they are drawn, which is how typesetters mean them to be read.
    pub spans: Vec<TextSpan>,
    /// Some could not be decoded, and are missing.
    pub is_damaged: bool,
}

impl<'a> Source<'a> {
    pub fn new(document: &'a Document) -> Self {
        Self {
            document,
            layers: document.oc_state(),
            fonts: FontCache::default(),
            unpacked: 0,
        }
    }

    /// What the library needs to read this page.
    pub fn contents(&mut self, page: &Page) -> Result<Contents, FileFault> {
        let objects = self.objects(page);
        let extracted = block_on(extract_spans_reporting_cached_with(
            Immediate(&objects),
            page,
            &self.fonts,
            self.layers.as_ref(),
            None,
            ReadingOrder::Content,
        ));
        objects.spend(0).map_err(|_| FileFault::HugeUnpacked)?;
        self.unpacked += objects.unpacked.get();
        Ok(match extracted {
            Ok((spans, report)) => Contents {
                spans,
                is_damaged: report.skipped.iter().any(is_damage) || !self.is_intact(page),
            },
            Err(_) => Contents {
                spans: Vec::new(),
                is_damaged: true,
            },
        })
    }

    /// How much of the page its pictures cover. They are placed, and not decoded.
    pub fn picture_share(&self, page: &Page) -> f32 {
        let objects = self.objects(page);
        let pictures = block_on(placed_images_with(
            Immediate(&objects),
            page,
            self.layers.as_ref(),
        ));
        let area = |bounds: Rect| bounds.width() * bounds.height();
        let covered: f32 = pictures
            .iter()
            .flatten()
            .map(|picture| area(picture.bbox))
            .sum();
        covered / area(page.crop_box)
    }

    /// The library takes contents that are missing for a blank page, and a corrupt stream for a short one.
    fn is_intact(&self, page: &Page) -> bool {
        let is_sound = |part: &Object| match self.document.resolve(part) {
            Ok(Object::Stream(stream)) => !fails_its_checksum(&stream),
            _ => false,
        };
        let Some(contents) = page.dict().get("Contents") else {
            return true;
        };
        match self.document.resolve(contents) {
            Ok(Object::Array(parts)) => parts.iter().all(is_sound),
            _ => is_sound(contents),
        }
    }

    fn objects<'p>(&self, page: &'p Page) -> Objects<'p>
    where
        'a: 'p,
    {
        Objects {
            document: self.document,
            page,
            allowance: MOST_PAGE_BYTES.min(MOST_UNPACKED_BYTES.saturating_sub(self.unpacked)),
            unpacked: Cell::new(0),
        }
    }
}

/// Some writers leave out zlib's header or its checksum, which is no damage.
fn fails_its_checksum(stream: &Stream) -> bool {
    let is_deflated = stream
        .dict
        .get_name("Filter")
        .is_some_and(|filter| filter.0 == "FlateDecode");
    let mut inflated = ZlibDecoder::new(&stream.data[..]).take(MOST_PAGE_BYTES as u64);
    is_deflated
        && stream.data.starts_with(b"x")
        && io::copy(&mut inflated, &mut io::sink())
            .is_err_and(|error| error.kind() != ErrorKind::UnexpectedEof)
}

/// A chart with thousands of dots exceeds the library's limit on forms, and is no damage.
fn is_damage(skipped: &SkippedText) -> bool {
    matches!(
        skipped.kind,
        SkippedTextKind::PageContents | SkippedTextKind::Form
    ) && skipped.cause != SkipCause::LimitExceeded
}

/// Those of one page.
struct Objects<'a> {
    document: &'a Document,
    page: &'a Page,
    allowance: usize,
    unpacked: Cell<usize>,
}

impl ObjectSource for Objects<'_> {
    fn get(&self, reference: ObjRef) -> Result<Object, Error> {
        let mut object = self.document.get(reference)?;
        if let Object::Dict(dictionary) = &mut object {
            type3::mend(dictionary, self.document);
        }
        Ok(object)
    }

    fn stream_data(&self, stream: &Stream) -> Result<Vec<u8>, Error> {
        self.spend(0)?;
        let data = self.document.stream_data(stream)?;
        self.spend(data.len())?;
        if !data
            .array_windows()
            .any(|operator| matches!(operator, b"Tc" | b"Tw"))
        {
            return Ok(data);
        }
        let simple_fonts = self.simple_fonts(stream).unwrap_or_default();
        let rewritten = spacing::spelled_out(&data, |font| {
            simple_fonts.iter().any(|simple| simple == font)
        });
        self.spend(rewritten.len().saturating_sub(data.len()))?;
        Ok(rewritten)
    }
}

impl Objects<'_> {
    fn spend(&self, bytes: usize) -> Result<(), Error> {
        self.unpacked.update(|unpacked| unpacked + bytes);
        if self.unpacked.get() <= self.allowance {
            Ok(())
        } else {
            Err(Error::Other("too many bytes".into()))
        }
    }

    /// The names of the fonts that take one byte for a glyph. A form has its own.
    fn simple_fonts(&self, stream: &Stream) -> Option<Vec<String>> {
        let resolved = |object: &Object| self.document.resolve(object).ok()?.as_dict().cloned();
        let is_simple = |font: Dict| {
            font.get_name("Subtype")
                .is_some_and(|subtype| subtype.0 != "Type0")
        };
        let own = stream.dict.get("Resources").and_then(resolved);
        let fonts = resolved(own.as_ref().unwrap_or(&self.page.resources).get("Font")?)?;
        let simple = fonts
            .iter()
            .filter(|(_, font)| resolved(font).is_some_and(is_simple));
        Some(simple.map(|(name, _)| name.0.clone()).collect())
    }
}
