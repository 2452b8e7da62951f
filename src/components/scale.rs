//! The one colour scale: a place in the text, from start to end.

/// The number of `--place-N` colours in `base.css`.
const STOPS: usize = 5;
/// Past this point the colours are light, and take dark letters.
const LIGHT_FROM: f32 = 0.6;

/// Inline CSS that sets `--place` and `--on-place`.
pub fn place_style(place: usize, places: usize) -> String {
    let share = place as f32 / places.saturating_sub(1).max(1) as f32;
    let along = share * (STOPS - 1) as f32;
    let stop = (along as usize).min(STOPS - 2);
    let letters = if share < LIGHT_FROM { "#fff" } else { "#1d1b17" };
    let blend = 100.0 * (along - stop as f32);
    format!(
        "--place:color-mix(in oklab,var(--place-{stop}),var(--place-{}) {blend:.0}%);--on-place:{letters};",
        stop + 1
    )
}
