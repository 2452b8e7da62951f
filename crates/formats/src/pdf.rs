//! A PDF's text layer. A PDF has no paragraphs, so they are told from where the lines stand.

use std::collections::BTreeMap;

use lopdf::{DecompressError, Document, LoadOptions, Object, ObjectId, content::Content};
use unshuffle_engine::{Error, FileFault, Result, limits::MAX_TEXT_BYTES};

/// A page's operators take many times their size in memory, so this is less than a Word file's.
const MOST_PAGE_BYTES: usize = 8 << 20;
/// In thousandths of the type size. TeX writes no spaces, only gaps, and no kerning is this wide.
const NARROWEST_SPACE: f32 = 180.0;

struct Line {
    text: String,
    /// Of its baseline, and of its largest type, in the page's units.
    height: f32,
    size: f32,
}

pub fn read(bytes: &[u8]) -> Result<String> {
    let document = Document::load_mem_with_options(bytes, LoadOptions::with_max_decompressed_size(MOST_PAGE_BYTES))
        .map_err(fault)?;
    if document.is_encrypted() {
        return Err(FileFault::Encrypted.into());
    }
    let (mut pages, mut unpacked, mut length) = (Vec::new(), 0, 0);
    for page in document.page_iter() {
        let content = document.get_page_content_with_limit(page, MOST_PAGE_BYTES).map_err(fault)?;
        let lines = lines(&document, page, &content).map_err(fault)?;
        unpacked += content.len();
        length += lines.iter().map(|line| line.text.len()).sum::<usize>();
        match () {
            () if length > MAX_TEXT_BYTES => return Err(Error::TextTooLong),
            () if unpacked > crate::MOST_UNPACKED_BYTES => return Err(FileFault::HugeUnpacked.into()),
            () => pages.push(lines),
        }
    }
    let fault = if pages.is_empty() { FileFault::Damaged } else { FileFault::NoText };
    Some(paragraphs(&without_furniture(pages))).filter(|text| !text.trim().is_empty()).ok_or(fault.into())
}

fn fault(error: lopdf::Error) -> FileFault {
    match error {
        lopdf::Error::Decompress(DecompressError::MemoryLimitExceeded { .. }) => FileFault::HugeUnpacked,
        lopdf::Error::InvalidPassword | lopdf::Error::Decryption(_) => FileFault::Encrypted,
        _ => FileFault::Damaged,
    }
}

/// The vertical part of a transformation.
#[derive(Clone, Copy)]
struct Vertical {
    scale: f32,
    shift: f32,
}

impl Vertical {
    const IDENTITY: Self = Self { scale: 1.0, shift: 0.0 };

    fn after(self, inner: Self) -> Self {
        Self { scale: self.scale * inner.scale, shift: self.shift + self.scale * inner.shift }
    }

    fn moved(self, shift: f32) -> Self {
        self.after(Self { scale: 1.0, shift })
    }
}

/// Follows the text operators of ISO 32000-1, §9.4.
fn lines(document: &Document, page: ObjectId, content: &[u8]) -> lopdf::Result<Vec<Line>> {
    let fonts = document.get_page_fonts(page)?;
    let encodings: BTreeMap<_, _> = fonts
        .iter()
        .filter_map(|(name, font)| {
            Some((&name[..], font.get_font_encoding_with_limit(document, MOST_PAGE_BYTES).ok()?))
        })
        .collect();
    let (mut space, mut saved, mut cursor) = (Vertical::IDENTITY, Vec::new(), Vertical::IDENTITY);
    let (mut encoding, mut size, mut leading) = (None, 0.0, 0.0);
    let mut runs = Vec::new();
    for operation in Content::decode(content)?.operations {
        let number =
            |index: usize| operation.operands.get(index).and_then(|operand| operand.as_float().ok()).unwrap_or(0.0);
        let operator = operation.operator.as_str();
        match operator {
            "q" => saved.push(space),
            "Q" => space = saved.pop().unwrap_or(space),
            "cm" => space = space.after(Vertical { scale: number(3), shift: number(5) }),
            "BT" => cursor = Vertical::IDENTITY,
            "Tm" => cursor = Vertical { scale: number(3), shift: number(5) },
            "Td" => cursor = cursor.moved(number(1)),
            "TD" => (cursor, leading) = (cursor.moved(number(1)), -number(1)),
            "TL" => leading = number(0),
            "T*" | "'" | "\"" => cursor = cursor.moved(-leading),
            "Tf" => {
                (encoding, size) =
                    (operation.operands.first().and_then(|name| encodings.get(name.as_name().ok()?)), number(1))
            }
            _ => {}
        }
        if let ("Tj" | "TJ" | "'" | "\"", Some(encoding), Some(shown)) = (operator, encoding, operation.operands.last())
        {
            let piece = |piece: &Object| match piece {
                Object::String(bytes, _) => Document::decode_text(encoding, bytes).unwrap_or_default(),
                gap => if gap.as_float().is_ok_and(|gap| -gap > NARROWEST_SPACE) { "\u{a0}" } else { "" }.to_owned(),
            };
            let text = shown.as_array().map_or_else(|_| piece(shown), |pieces| pieces.iter().map(piece).collect());
            let at = space.after(cursor);
            runs.push(Line { text, height: at.shift, size: (size * at.scale).abs() });
        }
    }
    Ok(joined(runs))
}

/// Runs on one baseline make a line. Raised digits are footnote marks.
fn joined(runs: Vec<Line>) -> Vec<Line> {
    let writes_spaces = runs.iter().any(|run| run.text.contains(' '));
    let mut lines: Vec<Line> = Vec::new();
    for run in runs {
        match lines.last_mut().filter(|line| (line.height - run.height).abs() < 0.6 * line.size.max(run.size)) {
            Some(line)
                if run.size < 0.9 * line.size
                    && run.height > line.height
                    && run.text.bytes().all(|byte| byte.is_ascii_digit()) => {}
            Some(line) => {
                let apart = !writes_spaces && run.text.starts_with(char::is_alphanumeric);
                line.text.extend([if apart { " " } else { "" }, &run.text]);
                line.size = line.size.max(run.size);
            }
            None => lines.push(run),
        }
    }
    lines.retain(|line| !line.text.trim().is_empty());
    lines
}

/// Drops page numbers, and what several pages have in the same words at their top or bottom.
fn without_furniture(pages: Vec<Vec<Line>>) -> Vec<Line> {
    let wording = |line: &Line| (line.text.replace(|c: char| !c.is_alphabetic(), ""), line.height as i32);
    let at_edge = |index: usize, count: usize| index < 2 || index + 2 >= count;
    let mut seen = BTreeMap::<_, usize>::new();
    for page in &pages {
        let edges = page.iter().enumerate().filter(|(index, _)| at_edge(*index, page.len()));
        edges.for_each(|(_, line)| *seen.entry(wording(line)).or_default() += 1);
    }
    let body = |page: Vec<Line>| {
        let count = page.len();
        let is_furniture = |line: &Line| line.text.trim().parse::<u32>().is_ok() || seen[&wording(line)] > 1;
        page.into_iter()
            .enumerate()
            .filter(|(index, line)| !(at_edge(*index, count) && is_furniture(line)))
            .map(|(_, line)| line)
            .collect::<Vec<_>>()
    };
    pages.into_iter().flat_map(body).collect()
}

/// Larger type than the body's is a heading, and a wider gap than the usual ends a paragraph.
fn paragraphs(lines: &[Line]) -> String {
    let quantile = |mut values: Vec<f32>, divisor: usize| {
        values.sort_by(f32::total_cmp);
        values.get(values.len() / divisor).copied().unwrap_or(f32::MAX)
    };
    let body_size =
        quantile(lines.iter().flat_map(|line| std::iter::repeat_n(line.size, line.text.len())).collect(), 2);
    let usual_gap = quantile(
        lines.array_windows().map(|[above, below]| above.height - below.height).filter(|&gap| gap > 0.0).collect(),
        4,
    );
    let mut text = String::new();
    for (index, line) in lines.iter().enumerate() {
        let gap = index.checked_sub(1).map_or(0.0, |above| lines[above].height - line.height);
        let mark = if line.size > 1.12 * body_size { "# " } else { "" };
        text.extend([
            if gap > 1.25 * usual_gap { "\n" } else { "" },
            mark,
            line.text.replace('\u{a0}', " ").trim(),
            "\n",
        ]);
    }
    text
}
