//! The likeliest wrong orders of a text, which a choice offers beside the right one.

use unshuffle_classroom::form::Kind;
use unshuffle_engine::{Answer, Call, Constraints, ModelId, ModelInput, Wanted};

use super::job::Job;

/// Takes the fragments in their true order.
pub fn question(text: ModelInput, kind: Kind) -> Call {
    let constraints = Constraints::pinning(kind.pins(text.fragments.len()));
    text.ask(
        ModelId::Deep,
        Wanted::Arrange {
            constraints,
            offered: Vec::new(),
        },
    )
}

/// The likeliest first. The right order may be among them.
pub fn answer(job: Job) -> Option<Vec<Vec<usize>>> {
    let orders = job.answer(Answer::try_as_arrangement)?.ok()?.ranking.orders;
    Some(orders.into_iter().map(|(order, _)| order).collect())
}
