//! The lower-cased tokens that word vectors and word counts are made of.

use std::borrow::Cow;

/// Runs of letters and digits, and each punctuation mark or symbol on its own.
pub fn tokens(text: &str) -> impl Iterator<Item = Cow<'_, str>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let length = if first.is_alphanumeric() {
            rest.find(|c: char| !c.is_alphanumeric())
                .unwrap_or(rest.len())
        } else {
            first.len_utf8()
        };
        let token;
        (token, rest) = rest.split_at(length);
        Some(match super::clean::typewritten(first) {
            Some(mark) => Cow::Borrowed(mark),
            None => lower_case(token),
        })
    })
}

/// Runs of letters and digits.
pub fn words(text: &str) -> impl Iterator<Item = Cow<'_, str>> {
    text.split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(lower_case)
}

fn lower_case(word: &str) -> Cow<'_, str> {
    if word.chars().any(char::is_uppercase) {
        word.to_lowercase().into()
    } else {
        word.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_keep_punctuation_and_words_drop_it() {
        let text = "„Öl’s up 3%“";
        assert_eq!(
            tokens(text).collect::<Vec<_>>(),
            ["\"", "öl", "'", "s", "up", "3", "%", "\""]
        );
        assert_eq!(words(text).collect::<Vec<_>>(), ["öl", "s", "up", "3"]);
    }
}
