//! What went wrong, for the visitor.

use unshuffle_classroom::{Error, inquiry::MOST_CARDS};
use unshuffle_engine::Error as EngineError;
use unshuffle_protocol::Failure;
use unshuffle_text::{
    Error as TextError, FileFault,
    limits::{MAX_CARDS, MAX_DRAFT_SENTENCES, MAX_LINES, MIN_CARDS},
    manuscript::Obstacle,
};

use super::t;

/// In the visitor's language.
pub fn error(error: &Error) -> String {
    match error {
        Error::Text(error) => text_error(error),
        Error::IdenticalCards => t!(errors.identical_cards).to_owned(),
        Error::NoUsableQuestion => t!(errors.no_usable_question).to_owned(),
        Error::TooManyTexts(count) => t!(
            errors.too_many_texts,
            count,
            most = unshuffle_classroom::set::MOST_EXERCISES
        ),
        Error::EveryOrderAccepted => t!(errors.every_order_accepted).to_owned(),
        Error::RepeatedCards(number) => t!(errors.repeated_cards, number),
        Error::TooManyToExplain(count) => t!(errors.too_many_to_explain, count, most = MOST_CARDS),
        Error::DamagedLink => t!(errors.damaged_link).to_owned(),
        Error::NewerLink => t!(errors.newer_link).to_owned(),
    }
}

/// For where the visitor has no say in the size of the fragments.
pub fn error_without_a_cut(refused: &Error) -> String {
    match refused {
        Error::Text(TextError::TooFewCards(count)) => {
            t!(errors.too_few_uncut, count, least = MIN_CARDS)
        }
        Error::Text(TextError::TooManyCards(count)) => {
            t!(errors.too_many_uncut, count, most = MAX_CARDS)
        }
        _ => error(refused),
    }
}

fn engine_error(error: &EngineError) -> String {
    match error {
        EngineError::Text(error) => text_error(error),
        EngineError::MissingFile(file) => t!(errors.missing_model, file) + t!(errors.stale),
        EngineError::DamagedFile { file, reason } => {
            t!(errors.damaged_model, file, reason) + t!(errors.stale)
        }
        EngineError::Inference(reason) => t!(errors.inference, reason),
        // Only the command and the libraries can meet the rest.
        _ => error.to_string(),
    }
}

fn text_error(error: &TextError) -> String {
    match error {
        TextError::EmptyText => t!(errors.empty_text).to_owned(),
        TextError::TextTooLong => t!(errors.text_too_long).to_owned(),
        TextError::NotText => t!(errors.not_text).to_owned(),
        TextError::File(fault) => file_fault(*fault).to_owned(),
        TextError::TooFewCards(count) => t!(errors.too_few_cards, count, least = MIN_CARDS),
        TextError::TooManyCards(count) => t!(errors.too_many_cards, count, most = MAX_CARDS),
        TextError::TooFewSentences { parts, sentences } => {
            t!(errors.too_few_sentences, parts, sentences)
        }
        TextError::EmptyFragment(number) => t!(errors.empty_fragment, number),
        TextError::TooManySentences(count) => {
            t!(errors.too_many_sentences, count, most = MAX_DRAFT_SENTENCES)
        }
        TextError::TooManyLines(count) => t!(errors.too_many_lines, count, most = MAX_LINES),
        TextError::LongParagraph { opening, sentences } => {
            t!(errors.long_paragraph, opening, sentences, most = MAX_CARDS)
        }
        TextError::CannotMove { words, cause } => {
            t!(errors.cannot_move, words, cause = obstacle(*cause))
        }
        // Only the command and the libraries can meet the rest.
        _ => error.to_string(),
    }
}

fn file_fault(fault: FileFault) -> &'static str {
    match fault {
        FileFault::TooLarge => t!(errors.file_too_large),
        FileFault::Empty => t!(errors.file_empty),
        FileFault::Damaged => t!(errors.file_damaged),
        FileFault::Encrypted => t!(errors.file_encrypted),
        FileFault::HugeUnpacked => t!(errors.file_huge_unpacked),
        FileFault::NoText => t!(errors.file_without_text),
        FileFault::Illegible => t!(errors.file_illegible),
        FileFault::Latex => t!(errors.file_latex),
        FileFault::Unsupported => t!(errors.file_unsupported),
    }
}

fn obstacle(cause: Obstacle) -> &'static str {
    match cause {
        Obstacle::OutOfReach => t!(errors.out_of_reach),
        Obstacle::Layout => t!(errors.breaks_layout),
        Obstacle::Markup => t!(errors.cuts_markup),
        Obstacle::Reading => t!(errors.changes_reading),
    }
}

/// Why a worker gave no reply, in the visitor's language.
pub fn failure(failure: &Failure) -> String {
    match failure {
        Failure::Engine(engine) => engine_error(engine),
        Failure::Download => t!(errors.download).to_owned(),
        Failure::WorkerMissing => t!(errors.worker_missing).to_owned(),
        Failure::WorkerCrashed => t!(errors.worker_crashed).to_owned(),
    }
}
