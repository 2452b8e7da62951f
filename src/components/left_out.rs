//! The lines of a paste that are on no card.

use leptos::prelude::*;
use unshuffle_text::LeftOut;

use crate::words::t;

/// `restore` takes a line's index.
pub fn left_out(lines: Vec<LeftOut>, restore: Callback<usize>) -> Option<AnyView> {
    let entry = |(index, LeftOut { text, .. }): (usize, LeftOut)| {
        view! {
            <li>
                <span>{text.clone()}</span>
                <button
                    class="link"
                    aria-label=t!(intake.restore_line, text)
                    on:click=move |_| restore.run(index)
                >
                    {t!(intake.restore)}
                </button>
            </li>
        }
    };
    let label = t!(intake.left_out);
    (!lines.is_empty()).then(|| {
        view! {
            <div class="left-out">
                <p class="eyebrow">{label}</p>
                <ul aria-label=label>{lines.into_iter().enumerate().map(entry).collect_view()}</ul>
            </div>
        }
        .into_any()
    })
}
