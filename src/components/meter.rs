//! Shares from 0 to 1, drawn as bars.

use leptos::prelude::*;

/// Below this, a join is marked as weak.
const WEAK: f32 = 0.5;

/// It goes with the share in words, and is not read aloud.
pub fn meter(share: f32) -> AnyView {
    view! {
        <span class="meter">
            <i style=format!("width:{:.0}%", 100.0 * share) />
        </span>
    }
    .into_any()
}

/// For the foot of a card: how strongly it leads to the next. `words` names a strong join and a weak one.
pub fn join(share: f32, [strong, weak]: [&'static str; 2]) -> AnyView {
    let is_weak = share < WEAK;
    view! {
        <span class="join" class:weak=is_weak>
            {meter(share)}
            {if is_weak { weak } else { strong }}
            " "
            {crate::words::chance(share)}
        </span>
    }
    .into_any()
}
