//! The one colour scale: a place in the text, from start to end. Nothing else may use its colours.

const STOPS: [[f32; 3]; 5] = [
    [81.0, 67.0, 184.0],
    [43.0, 105.0, 179.0],
    [19.0, 128.0, 124.0],
    [125.0, 184.0, 63.0],
    [232.0, 169.0, 22.0],
];
/// From here on, black letters have more contrast than white ones.
const LIGHT_FROM: f32 = 0.515;

/// Inline CSS that sets `--place` and `--on-place`, as plain RGB so that exported drawings open anywhere.
pub fn place_style(place: usize, places: usize) -> String {
    let share = place as f32 / places.saturating_sub(1).max(1) as f32;
    let along = share * (STOPS.len() - 1) as f32;
    let stop = (along as usize).min(STOPS.len() - 2);
    let [red, green, blue] = [0, 1, 2].map(|channel| {
        let from = STOPS[stop][channel];
        let to = STOPS[stop + 1][channel];
        (from + (to - from) * (along - stop as f32)) as u8
    });
    format!(
        "--place:rgb({red} {green} {blue});--on-place:{};",
        if share < LIGHT_FROM { "#fff" } else { "#000" }
    )
}
