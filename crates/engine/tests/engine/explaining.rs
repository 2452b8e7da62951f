//! Evidence, heat maps and reviews, with the shipped models.

use strum::VariantArray;
use unshuffle_engine::{
    Decision, Evidence, ModelId, Posterior, Reading, Search, Table, WordEvidence,
};
use unshuffle_text::{Domain, Language};

use crate::{LIBRARY, LIFE};

fn without(words: &[WordEvidence]) -> Vec<String> {
    let mut texts = LIFE.map(String::from).to_vec();
    words.iter().for_each(|word| {
        texts[word.card].replace_range(word.span.clone(), &" ".repeat(word.span.len()))
    });
    texts
}

#[test]
fn removing_the_lit_words_moves_the_score_more_than_removing_random_ones() {
    const LIT: usize = 3;
    const DRAWS: usize = 8;
    let mut rng = fastrand::Rng::with_seed(1);
    // The Deep Reader's words are weighed as the Reader's are, and would take minutes here.
    for &id in ModelId::VARIANTS
        .iter()
        .filter(|id| ![ModelId::Random, ModelId::Cosine, ModelId::Deep].contains(id))
    {
        let model = LIBRARY
            .model(id, Language::English, Domain::People)
            .unwrap();
        let read = |texts: &[String]| Reading::of(&*model, texts, &mut |_| {}).unwrap();
        let (order, decision) = (
            read(&without(&[])).order(Search::Best),
            Decision::Join(1, 3),
        );
        let Evidence { lean, mut words } =
            Evidence::weigh(&*model, &without(&[]), &order, decision, 100, &mut |_| {}).unwrap();
        let loss =
            |words: &[WordEvidence]| lean - decision.lean(&read(&without(words)).scores(), &order);
        words.sort_by(|a, b| b.weight.total_cmp(&a.weight));
        let lit = loss(&words[..LIT]);
        let random = (0..DRAWS)
            .map(|_| loss(&rng.choose_multiple(words.iter().cloned(), LIT)))
            .sum::<f32>()
            / DRAWS as f32;
        assert!(lit > random.max(0.0), "{id}: {lit} against {random}");
    }
}

#[test]
fn a_linear_models_weights_are_exact_contributions() {
    let model = LIBRARY
        .model(ModelId::Bayes, Language::English, Domain::People)
        .unwrap();
    let (order, decision) = ([0, 1, 2, 3, 4], Decision::Join(1, 3));
    let Evidence { lean, words } =
        Evidence::weigh(&*model, &without(&[]), &order, decision, 100, &mut |_| {}).unwrap();
    let rest = decision.lean(
        &Reading::of(&*model, &without(&words[..8]), &mut |_| {})
            .unwrap()
            .scores(),
        &order,
    );
    assert!((lean - rest - words[..8].iter().map(|word| word.weight).sum::<f32>()).abs() < 1e-3);
}

#[test]
fn every_model_fills_the_heat_maps_with_probabilities() {
    for &id in ModelId::VARIANTS {
        let reading = Reading::of(
            &*LIBRARY
                .model(id, Language::English, Domain::People)
                .unwrap(),
            &LIFE,
            &mut |_| {},
        )
        .unwrap();
        let scores = reading.scores();
        let posterior = Posterior::of(&scores, &reading.order(Search::Best));
        for table in [
            Table::of_positions(&scores, &posterior),
            Table::of_transitions(&scores, &posterior),
        ] {
            assert!(
                table
                    .shares
                    .rows()
                    .into_iter()
                    .all(|row| (row.iter().flatten().sum::<f32>() - 1.0).abs() < 1e-3),
                "{id}"
            );
        }
    }
}
