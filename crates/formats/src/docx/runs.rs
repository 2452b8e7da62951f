//! How a run looks, and what its parts read as.

use roxmltree::Node;

use super::{
    equation,
    styles::Styles,
    symbols,
    xml::{attribute, find, name},
};

/// In half points.
const HEADING_SIZE: u16 = 28;

#[derive(Clone, Copy, Default)]
pub struct Look<'a> {
    /// Hidden or struck out.
    pub is_hidden: bool,
    pub is_raised: bool,
    /// Bold, large or underlined.
    pub stands_out: bool,
    font: &'a str,
}

impl<'a> Look<'a> {
    pub fn of(run: Node<'a, 'a>, paragraph_style: Option<&str>, styles: &Styles<'a>) -> Self {
        let property = |name, key| {
            styles
                .run_properties(run, paragraph_style, name)
                .find_map(|property| attribute(property, key))
        };
        // A switch has no value when it is on.
        let is_on = |name| {
            let switch = styles.run_properties(run, paragraph_style, name).next();
            switch.is_some_and(|it| {
                !matches!(attribute(it, "val"), Some("0" | "false" | "off" | "none"))
            })
        };
        let size = property("sz", "val").and_then(|size| size.parse().ok());
        Self {
            is_hidden: is_on("vanish") || is_on("strike") || is_on("dstrike"),
            is_raised: property("vertAlign", "val") == Some("superscript"),
            stands_out: is_on("b") || is_on("u") || size >= Some(HEADING_SIZE),
            font: property("rFonts", "ascii").unwrap_or_default(),
        }
    }

    /// The character that is shown for a stored one.
    pub fn shown(self, stored: char) -> char {
        symbols::shown(stored, self.font)
    }
}

/// What an element other than text reads as, if it stands for some.
pub fn reading(element: Node) -> Option<String> {
    match name(element) {
        "tab" | "ptab" => Some(" ".into()),
        "noBreakHyphen" => Some("-".into()),
        "sym" | "symEx" => Some(symbol(element).unwrap_or(symbols::UNKNOWN).into()),
        // An emoji.
        "AlternateContent" => reading(find(element, &["Choice", "symEx"])?),
        "oMath" | "oMathPara" => Some(equation::linear(element)),
        // The rest is a reading aid above the word.
        "ruby" => Some(equation::linear(find(element, &["rubyBase"])?)),
        _ => None,
    }
}

fn symbol(element: Node) -> Option<char> {
    let code = u32::from_str_radix(attribute(element, "char")?, 16).ok()?;
    let font = attribute(element, "font").unwrap_or_default();
    Some(symbols::shown(char::from_u32(code)?, font))
}
