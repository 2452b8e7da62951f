//! Ghostscript and Distiller part words by setting the spacing of characters, and kern with a space of no width. The
//! library measures only whole strings, so such strings are rewritten with an offset after each glyph.

use pdfboss_core::content::{ContentOps, Op, TextItem};

/// In ems. Less than this neither makes a space nor undoes one.
const SLIGHT: f32 = 0.1;
/// A longer string that is spaced evenly is a word set wide, and no row of single letters.
const MOST_PARTED_GLYPHS: usize = 4;

#[derive(Clone, Copy, Default)]
struct TextState {
    size: f32,
    has_a_byte_per_glyph: bool,
    after_glyph: f32,
    after_space: f32,
}

/// A page's content, with such gaps written so that the library sees them.
pub fn spelled_out(content: &[u8], has_a_byte_per_glyph: impl Fn(&str) -> bool) -> Vec<u8> {
    let mut state = TextState::default();
    let mut saved = Vec::new();
    let mut rewritten = Vec::new();
    let mut copied = 0;
    let mut operators = ContentOps::new(content);
    while let Ok(Some((operator, span))) = operators.next_op() {
        match &operator {
            Op::Save => saved.push(state),
            Op::Restore => state = saved.pop().unwrap_or(state),
            Op::SetFont(font, size) => {
                state.size = *size;
                state.has_a_byte_per_glyph = has_a_byte_per_glyph(&font.0);
            }
            Op::SetCharSpacing(spacing) => state.after_glyph = *spacing,
            Op::SetWordSpacing(spacing) => state.after_space = *spacing,
            Op::NextLineShowTextSpaced(word, glyph, _) => {
                state.after_space = *word;
                state.after_glyph = *glyph;
            }
            _ => {}
        }
        let (line_feed, items) = match operator {
            Op::ShowTextAdjusted(items) => ("", items),
            Op::ShowText(text) => ("", vec![TextItem::Str(text)]),
            Op::NextLineShowText(text) | Op::NextLineShowTextSpaced(.., text) => {
                ("T*", vec![TextItem::Str(text)])
            }
            _ => continue,
        };
        if state.hides_gaps(&items) {
            rewritten.extend(&content[copied..span.start as usize]);
            rewritten.extend(format!(" {line_feed} {} ", state.show(&items)).bytes());
            copied = span.end as usize;
        }
    }
    rewritten.extend(&content[copied..]);
    rewritten
}

impl TextState {
    fn hides_gaps(self, items: &[TextItem]) -> bool {
        let mut glyphs = 0;
        let mut is_uneven = false;
        let mut has_space = false;
        for item in items {
            match item {
                TextItem::Str(text) => {
                    glyphs += text.len();
                    has_space |= text.contains(&b' ');
                }
                TextItem::Offset(offset) => is_uneven |= *offset > 1000.0 * SLIGHT,
            }
        }
        let parts_words =
            self.after_glyph > SLIGHT * self.size && (glyphs <= MOST_PARTED_GLYPHS || is_uneven);
        let undoes_spaces = has_space && self.after_glyph + self.after_space < -SLIGHT * self.size;
        self.has_a_byte_per_glyph && self.size > 0.0 && (parts_words || undoes_spaces)
    }

    fn show(self, items: &[TextItem]) -> String {
        let Self {
            size,
            after_glyph,
            after_space,
            ..
        } = self;
        let glyph = |&code: &u8| {
            let spacing = after_glyph + if code == b' ' { after_space } else { 0.0 };
            format!("<{code:02x}>{:.0}", -1000.0 * spacing / size)
        };
        let item = |item: &TextItem| match item {
            TextItem::Str(text) => text.iter().map(glyph).collect(),
            TextItem::Offset(offset) => format!(" {offset}"),
        };
        format!(
            "0 Tc 0 Tw [{}] TJ {after_glyph} Tc {after_space} Tw",
            items.iter().map(item).collect::<String>()
        )
    }
}
