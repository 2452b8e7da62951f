//! The named numbers that a judge weighs.
//!
//! A struct of clues also serves for their weights. So a calibration file names every weight, and one that is missing or
//! unknown is refused when the file is loaded.

/// A fixed list of numbers, which may be nested in groups.
pub trait Clues: Sized {
    const COUNT: usize;

    /// Appends the numbers, in the order of the fields.
    fn append_to(&self, values: &mut Vec<f32>);

    /// Calls `next` for each number, in the order of the fields.
    fn from_fn(next: &mut impl FnMut() -> f32) -> Self;

    fn values(&self) -> Vec<f32> {
        let mut values = Vec::with_capacity(Self::COUNT);
        self.append_to(&mut values);
        values
    }

    /// `None` unless there is exactly one value for each clue.
    fn from_values(values: &[f32]) -> Option<Self> {
        let mut rest = values.iter().copied();
        (values.len() == Self::COUNT)
            .then(|| Self::from_fn(&mut || rest.next().unwrap_or_default()))
    }

    /// The log-linear score of some clues under these weights.
    fn score(&self, clues: &Self) -> f32 {
        let products = self.values().into_iter().zip(clues.values());
        products.map(|(weight, clue)| weight * clue).sum()
    }

    /// What a move changes, clue by clue: the sum over what it makes, less the sum over what it breaks.
    fn change<const N: usize>(old: [Self; N], new: [Self; N]) -> Self {
        let [old, new] = [old, new].map(|side| side.map(|clues| clues.values()));
        let sum =
            |side: &[Vec<f32>], clue: usize| side.iter().map(|values| values[clue]).sum::<f32>();
        let mut changes = (0..Self::COUNT).map(|clue| sum(&new, clue) - sum(&old, clue));
        Self::from_fn(&mut || changes.next().unwrap_or_default())
    }
}

impl Clues for f32 {
    const COUNT: usize = 1;

    fn append_to(&self, values: &mut Vec<f32>) {
        values.push(*self);
    }

    fn from_fn(next: &mut impl FnMut() -> f32) -> Self {
        next()
    }
}

/// Declares a struct whose fields are all [`Clues`], and makes it one too.
macro_rules! clues {
    ($(#[$about:meta])* pub struct $name:ident { $($(#[$field_about:meta])* $field:ident: $kind:ty,)+ }) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[$field_about])* pub(in crate::check) $field: $kind,)+
        }

        impl $crate::check::Clues for $name {
            const COUNT: usize = 0 $(+ <$kind as $crate::check::Clues>::COUNT)+;

            fn append_to(&self, values: &mut Vec<f32>) {
                $($crate::check::Clues::append_to(&self.$field, values);)+
            }

            fn from_fn(next: &mut impl FnMut() -> f32) -> Self {
                Self { $($field: $crate::check::Clues::from_fn(next),)+ }
            }
        }
    };
}

pub(super) use clues;
