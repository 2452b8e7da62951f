//! Why a pin or a tie is refused.

use unshuffle_engine::Conflict;

use crate::words::t;

pub fn explain(conflict: Conflict, name: impl Fn(usize) -> String) -> String {
    match conflict {
        Conflict::SamePlace(a, b) => {
            t!(order.conflict_same_place, first = name(a), second = name(b))
        }
        Conflict::Torn(a, b) => t!(order.conflict_torn, first = name(a), second = name(b)),
        Conflict::Loop(card) => t!(order.conflict_tie_loop, name = name(card)),
        Conflict::OverTheEdge(card) => t!(order.conflict_over_the_edge, name = name(card)),
        Conflict::NoRoom(card) => t!(order.conflict_no_room, name = name(card)),
    }
}
