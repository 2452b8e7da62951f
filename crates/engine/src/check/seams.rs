//! The joins that a move breaks, and those that it makes.

/// Two pieces that touch. `None` is the stretch's start or end.
pub(super) type Seam = (Option<usize>, Option<usize>);

pub(super) struct Seams {
    /// Before and after the piece, and across the gap that it enters.
    pub old: [Seam; 3],
    /// Across the place that it leaves, and before and after it in the gap.
    pub new: [Seam; 3],
}

impl Seams {
    /// For one of `count` pieces that goes into the gap before piece number `gap`.
    pub fn of(piece: usize, gap: usize, count: usize) -> Self {
        let around = |before: usize, after: usize| {
            (
                before.checked_sub(1),
                Some(after).filter(|&after| after < count),
            )
        };
        let own = Some(piece);
        let left = around(piece, piece + 1);
        let entered = around(gap, gap);
        Self {
            old: [(left.0, own), (own, left.1), entered],
            new: [left, (entered.0, own), (own, entered.1)],
        }
    }
}
