//! The page's words. No catalogue is built in: the page fetches the visitor's, and [`install`]s it.
//!
//! Fluent would bring a parser and plural tables into a first load that has no room for them.

mod numbers;
pub mod syntax;

use std::{cell::Cell, fmt::Display};

pub use numbers::{chance, decimal, out_of, percent};
use syntax::Placeholder;

/// A language of the interface, which need not be one that the models read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locale {
    pub code: &'static str,
    /// In the language itself.
    pub name: &'static str,
}

impl Locale {
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

    /// That of the installed catalogue.
    pub fn current() -> Self {
        Self::ALL
            .iter()
            .copied()
            .find(|locale| locale.name == t!(locale.name))
            .unwrap_or(Self::ALL[0])
    }
}

/// All the strings of one language, for the site's build and for tests. The page never names this, and so holds none.
pub struct Catalogue {
    pub code: &'static str,
    /// Each `section.key` with its text.
    pub strings: &'static [(&'static str, &'static str)],
    /// So many of the first strings are all that Play needs.
    pub for_play: usize,
}

impl Catalogue {
    pub const ALL: &[Self] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));
}

/// What [`t!`] expands to: a function for each plain string, and a struct for each string with placeholders.
#[doc(hidden)]
#[allow(non_camel_case_types)]
pub mod keys {
    include!(concat!(env!("OUT_DIR"), "/keys.rs"));
}

/// A string of the installed catalogue: `t!(play.hint)` is a `&'static str`, and
/// `t!(cards.moved, name, place = index + 1, count)` is a `String`. A wrong key or placeholder does not compile.
#[macro_export]
macro_rules! t {
    ($section:ident . $key:ident) => {
        $crate::keys::$section::$key()
    };
    ($section:ident . $key:ident $(, $name:ident $(= $value:expr)?)+ $(,)?) => {
        $crate::keys::$section::$key { $($name: $crate::erased(&$crate::t!(@first $($value,)? $name))),+ }.text()
    };
    (@first $value:expr $(, $unused:ident)?) => {
        $value
    };
}

/// A plain coercion would have the compiler expect `dyn Display` of a sum such as `place + 1`.
#[doc(hidden)]
pub fn erased(value: &impl Display) -> &dyn Display {
    value
}

thread_local! {
    static STRINGS: Cell<&'static [String]> = const { Cell::new(&[]) };
}

/// Takes a catalogue's strings in their order, for all that is drawn from now on.
/// They are leaked, since views hold on to them, and a visitor seldom changes language.
pub fn install(strings: Vec<String>) {
    STRINGS.set(strings.leak());
}

fn plain(index: usize) -> &'static str {
    STRINGS.get().get(index).map_or("", String::as_str)
}

fn fill(index: usize, values: &[(&str, &dyn Display)]) -> String {
    let mut filled = String::new();
    for (text, placeholder) in syntax::pieces(plain(index)) {
        filled.push_str(text);
        let Some(Placeholder { name, forms }) = placeholder else {
            continue;
        };
        let value = values
            .iter()
            .find(|(own, _)| *own == name)
            .map(|(_, value)| value.to_string())
            .unwrap_or_default();
        let form = forms.map_or("#", |(singular, plural)| {
            if numbers::is_singular(&value) {
                singular
            } else {
                plural
            }
        });
        filled.push_str(&form.replace('#', &value));
    }
    filled
}
