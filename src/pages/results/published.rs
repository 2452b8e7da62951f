//! The figures that the papers print.

use unshuffle_engine::ModelId;
use unshuffle_text::{Domain, Language};

/// Pairs in order, and accuracy.
pub type Measures = (f64, f64);

/// Logeswaran et al.'s Kendall's τ on NIPS abstracts, as Douglass and Tran quote it.
pub const NIPS_KENDALL_TAU: f64 = 0.72;

/// Douglass and Tran's Table 1: train, then test.
pub fn table_1(model: ModelId, language: Language, domain: Domain) -> Option<[Measures; 2]> {
    let by_domain = match (model, language) {
        (ModelId::Kmeans, Language::English) => [
            [647, 352, 639, 337],
            [738, 467, 729, 447],
            [708, 451, 701, 443],
            [752, 461, 619, 310],
        ],
        (ModelId::Bayes, Language::English) => [
            [663, 330, 632, 317],
            [767, 462, 758, 445],
            [693, 388, 692, 389],
            [694, 370, 692, 389],
        ],
        (ModelId::Neighbors, Language::English) => [
            [710, 458, 649, 340],
            [782, 562, 731, 435],
            [828, 622, 774, 495],
            [861, 697, 814, 590],
        ],
        (ModelId::Logistic, Language::English) => [
            [612, 318, 597, 292],
            [630, 330, 623, 314],
            [611, 306, 620, 292],
            [580, 246, 548, 200],
        ],
        _ => return None,
    };
    let [a, b, c, d] =
        by_domain[domain as usize].map(|thousandths| f64::from(thousandths) / 1000.0);
    Some([(a, b), (c, d)])
}

/// The best test accuracy of any of their models at k = 5.
pub fn best_accuracy(language: Language, domain: Domain) -> Option<f64> {
    [ModelId::Kmeans, ModelId::Bayes, ModelId::Neighbors]
        .into_iter()
        .filter_map(|model| Some(table_1(model, language, domain)?[1].1))
        .reduce(f64::max)
}

/// Modaresi, Liebeck and Conrad's Tables 5 and 6. Other models are held against their LSTM.
pub fn macro_f1(model: ModelId, language: Language, classes: usize) -> f64 {
    let [binary, ternary] = match (model, language) {
        (ModelId::Svm, Language::English) => [0.24, 0.16],
        (ModelId::Svm, Language::German) => [0.25, 0.16],
        (_, Language::English) => [0.95, 0.98],
        (_, Language::German) => [0.94, 0.97],
    };
    if classes == 2 { binary } else { ternary }
}

/// Their Tables 1 to 4 as (mean, deviation), in our order: before, after, apart.
pub fn confusion(language: Language, classes: usize) -> Vec<Vec<(f64, f64)>> {
    let rows: &[&[(u16, u16)]] = match (language, classes) {
        (Language::English, 2) => &[&[(3703, 22), (158, 22)], &[(223, 36), (3662, 36)]],
        (Language::German, 2) => &[&[(2654, 7), (142, 7)], &[(151, 18), (2667, 18)]],
        (Language::English, _) => &[
            &[(4132, 20), (5, 2), (62, 18)],
            &[(45, 18), (4093, 13), (18, 14)],
            &[(77, 10), (11, 3), (4153, 7)],
        ],
        (Language::German, _) => &[
            &[(3065, 21), (12, 8), (39, 16)],
            &[(38, 11), (2895, 5), (45, 15)],
            &[(43, 6), (12, 10), (2974, 15)],
        ],
    };
    rows.iter()
        .map(|row| {
            row.iter()
                .map(|&(mean, deviation)| (mean.into(), deviation.into()))
                .collect()
        })
        .collect()
}
