//! Rust's tokens and outputs against those that `neural/parity.py` recorded.

use serde::Deserialize;
use unshuffle_engine::Language;

use crate::LIBRARY;

#[derive(Deserialize)]
struct Case {
    lang: Language,
    texts: Vec<String>,
    pieces: Vec<Vec<u32>>,
    reader: Vec<f32>,
    lstm: Vec<f32>,
}

fn cases() -> [Case; 2] {
    serde_json::from_str(include_str!("../fixtures/pytorch.json")).unwrap()
}

fn assert_close(ours: &[f32], theirs: &[f32]) {
    assert!(
        ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(a, b)| (a - b).abs() < 2e-3),
        "{ours:?}\n{theirs:?}"
    );
}

#[test]
fn pieces_match_the_base_models_tokenizers() {
    for case in cases() {
        let tokenizer = LIBRARY.tokenizer(case.lang).unwrap();
        let pieces: Vec<Vec<u32>> =
            case.texts.iter().map(|text| tokenizer.split(text).iter().map(|piece| piece.id).collect()).collect();
        assert_eq!(pieces, case.pieces);
    }
}

#[test]
fn the_reader_matches_pytorch() {
    for case in cases() {
        let texts: Vec<_> = case.texts.iter().map(String::as_str).collect();
        let logits = LIBRARY.reader(case.lang).unwrap().logits(&texts, &mut |_| {}).unwrap();
        assert_close(
            &[logits.precedence, logits.adjacency, logits.ends].into_iter().flatten().collect::<Vec<_>>(),
            &case.reader,
        );
    }
}

#[test]
fn the_lstm_matches_pytorch() {
    for case in cases() {
        assert_close(&LIBRARY.lstm(case.lang).unwrap().raw_logits(&case.texts[0], &case.texts[1]), &case.lstm);
    }
}
