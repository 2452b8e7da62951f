//! Type 3 fonts, which the library reads as if they were outline fonts. TeX falls back on them, and Chromium prints
//! variable fonts as them.

use pdfboss_core::{Dict, Document, Name, Object};

/// Rewrites a Type 3 font's dictionary, so that the library reads it rightly.
pub fn mend(font: &mut Dict, document: &Document) {
    if font
        .get_name("Subtype")
        .is_none_or(|subtype| subtype.0 != "Type3")
    {
        return;
    }
    let entry = |key| document.resolve(font.get(key)?).ok();
    let widths = entry("Widths")
        .zip(entry("FontMatrix"))
        .and_then(|(widths, matrix)| per_mille(&widths, &matrix));
    let encoding = entry("Encoding").and_then(|encoding| with_letters(&encoding));
    for (key, mended) in [("Widths", widths), ("Encoding", encoding)] {
        if let Some(mended) = mended {
            font.insert(Name(key.to_owned()), mended);
        }
    }
}

fn per_mille(widths: &Object, matrix: &Object) -> Option<Object> {
    let scale = 1000.0 * matrix.as_array()?.first()?.as_f64()?;
    let widths = widths
        .as_array()?
        .iter()
        .map(|width| Some(Object::Real(scale * width.as_f64()?)));
    widths.collect::<Option<_>>().map(Object::Array)
}

/// TeX names a bitmap glyph by its number alone, as in `a28`.
fn with_letters(encoding: &Object) -> Option<Object> {
    let named = |glyph: &Object| {
        let code = glyph.as_name()?.0.strip_prefix('a')?.parse().ok()?;
        Some(Object::Name(Name(format!(
            "uni{:04X}",
            u32::from(cork_letter(code))
        ))))
    };
    let mut encoding = encoding.as_dict()?.clone();
    let glyphs = encoding
        .get_array("Differences")?
        .iter()
        .map(|glyph| named(glyph).unwrap_or_else(|| glyph.clone()));
    encoding.insert(
        Name("Differences".to_owned()),
        Object::Array(glyphs.collect()),
    );
    Some(Object::Dict(encoding))
}

/// TeX's T1 encoding, as far as Western languages use it, and the bullet of its companion TS1.
fn cork_letter(code: u8) -> char {
    match code {
        13..=22 => ['‚', '‹', '›', '“', '”', '„', '«', '»', '–', '—'][usize::from(code - 13)],
        27..=31 => ['ﬀ', 'ﬁ', 'ﬂ', 'ﬃ', 'ﬄ'][usize::from(code - 27)],
        b'\'' => '’',
        b'`' => '‘',
        127 => '-',
        136 => '•',
        189..=191 => ['¡', '¿', '£'][usize::from(code - 189)],
        215 => 'Œ',
        247 => 'œ',
        255 => 'ß',
        b'!'..=b'~' | 192.. => code.into(),
        _ => char::REPLACEMENT_CHARACTER,
    }
}
