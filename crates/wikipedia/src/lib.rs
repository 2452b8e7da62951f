//! What to ask Wikipedia's API, and what its answers mean. The page does the asking.

mod blocks;
mod extract;
mod markup;
mod request;
mod sections;

pub use extract::Extract;
pub use request::{Wanted, article_named, article_request, random_request};
pub use sections::Section;

/// Why there is no article to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The address is of another site, or of a Wikipedia in another language.
    OtherSite,
    Missing,
    Ambiguous,
    NoProse,
    /// The answer is an error, or not the API's.
    Unreadable,
}
