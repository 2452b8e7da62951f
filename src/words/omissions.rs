//! What a file or an article holds that its text lacks.

use unshuffle_text::{Omission, Pages};

use super::t;

/// What was left out of a file, in the visitor's language.
pub fn omission(omission: &Omission) -> String {
    let on = |pages: &Pages| t!(omissions.pages, count = pages.count(), pages);
    match omission {
        Omission::EmbeddedDocument => t!(omissions.embedded_document).to_owned(),
        Omission::UnknownSymbols => t!(omissions.unknown_symbols).to_owned(),
        Omission::ScannedPages(pages) => t!(omissions.scanned, pages = on(pages)),
        Omission::UnreadablePages(pages) => t!(omissions.unreadable, pages = on(pages)),
        Omission::RecognisedPages(pages) => t!(omissions.recognised, pages = on(pages)),
        Omission::Formulas(pages) => t!(omissions.formulas, pages = on(pages)),
        Omission::TurnedText(pages) => t!(omissions.turned, pages = on(pages)),
        Omission::Columns(pages) => t!(omissions.columns, pages = on(pages)),
        Omission::Backwards(pages) => t!(omissions.backwards, pages = on(pages)),
        Omission::FlattenedFormulas => t!(omissions.flattened_formulas).to_owned(),
        Omission::Gaps => t!(omissions.gaps).to_owned(),
        Omission::WiderArticle(part) => t!(omissions.wider_article, part),
    }
}
