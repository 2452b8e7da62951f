//! The facade as data, for front ends in other languages. One JSON object goes in, and the command's answer comes out.

use std::num::NonZeroUsize;

use serde::{Deserialize, Serialize};

use crate::{
    Engine, Files, Language, Options, Result, Unit,
    answers::{Explanation, Ordering, PairAnswer},
    explain,
    review::Review,
    split,
};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Call {
    Split {
        text: String,
        options: SplitOptions,
    },
    Order {
        fragments: Vec<String>,
        options: Options,
    },
    Pair {
        first: String,
        second: String,
        options: Options,
    },
    Check {
        fragments: Vec<String>,
        options: Options,
    },
    Explain {
        fragments: Vec<String>,
        options: LanguageOption,
    },
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SplitOptions {
    by: Unit,
    size: Option<NonZeroUsize>,
    lang: Option<Language>,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct LanguageOption {
    lang: Option<Language>,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Split(Vec<String>),
    Order(Ordering),
    Pair(PairAnswer),
    Check(Review),
    Explain(Explanation),
}

impl Call {
    pub fn from_json(json: &str) -> Result<Self> {
        // A place in JSON that the caller never wrote would only puzzle them, and a `Value` has none.
        let call = serde_json::from_str(json).and_then(serde_json::from_value);
        call.map_err(|error| crate::Error::BadCall(error.to_string()))
    }
}

impl Reply {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("answers hold only strings, numbers and lists")
    }
}

impl<F: Files> Engine<F> {
    pub fn answer(&self, call: &Call) -> Result<Reply> {
        Ok(match call {
            Call::Split {
                text,
                options: SplitOptions { by, size, lang },
            } => Reply::Split(split(text, by.cut(*size)?, *lang)?),
            Call::Order { fragments, options } => {
                Reply::Order(self.order(fragments, options, &mut |_| {})?)
            }
            Call::Pair {
                first,
                second,
                options,
            } => Reply::Pair(self.pair(first, second, options)?),
            Call::Check { fragments, options } => {
                Reply::Check(self.check(fragments, options, &mut |_| {})?)
            }
            Call::Explain { fragments, options } => {
                Reply::Explain(explain(fragments, options.lang)?)
            }
        })
    }
}
