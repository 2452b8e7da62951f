//! Rust's tokens and outputs against those that `neural/parity.py` recorded.

use serde::Deserialize;
use unshuffle_engine::{
    Files, ModelFile,
    training::{deep::Verdict, reader::pieces::Tokenizer},
};
use unshuffle_text::{Language, plain};

use crate::{BuiltIn, LIBRARY};

#[derive(Deserialize)]
struct Record {
    cases: [Case; 2],
    albert_pieces: Vec<Vec<u32>>,
    invisible: (String, Vec<u32>),
}

#[derive(Deserialize)]
struct Case {
    lang: Language,
    texts: Vec<String>,
    pieces: Vec<Vec<u32>>,
    reader: Vec<f32>,
    relations: Vec<f32>,
    /// Of the last text.
    embedding: Vec<f32>,
    deep: Vec<f32>,
    /// Of the first text.
    paraphrase: Vec<f32>,
    lstm: Vec<f32>,
}

/// The readers round most of their products' input to 8 bits, which tells more over twelve layers. The LSTM keeps 16.
const READER_TOLERANCE: f32 = 0.06;
const DEEP_TOLERANCE: f32 = 0.2;
const LSTM_TOLERANCE: f32 = 5e-3;

fn record() -> Record {
    serde_json::from_str(include_str!("../fixtures/pytorch.json")).unwrap()
}

#[track_caller]
fn assert_close(ours: impl IntoIterator<Item = f32>, theirs: &[f32], tolerance: f32) {
    let ours: Vec<_> = ours.into_iter().collect();
    let largest = ours
        .iter()
        .zip(theirs)
        .map(|(a, b)| (a - b).abs())
        .max_by(f32::total_cmp)
        .unwrap();
    assert!(
        ours.len() == theirs.len() && largest < tolerance,
        "{largest}\n{ours:?}\n{theirs:?}"
    );
}

fn pieces(tokenizer: &Tokenizer, texts: &[String]) -> Vec<Vec<u32>> {
    texts
        .iter()
        .map(|text| tokenizer.split(text).iter().map(|piece| piece.id).collect())
        .collect()
}

#[test]
fn pieces_match_the_base_models_tokenizers() {
    let Record {
        cases,
        albert_pieces,
        ..
    } = record();
    let albert =
        Tokenizer::from_bytes(&BuiltIn.read(&ModelFile::DeepPieces.to_string()).unwrap()).unwrap();
    assert_eq!(pieces(&albert, &cases[0].texts), albert_pieces);
    for case in cases {
        assert_eq!(
            pieces(&LIBRARY.tokenizer(case.lang).unwrap(), &case.texts),
            case.pieces
        );
    }
}

#[test]
fn invisible_characters_make_no_unknown_pieces() {
    let (text, expected) = record().invisible;
    assert_eq!(
        pieces(
            &LIBRARY.tokenizer(Language::English).unwrap(),
            &[plain(&text).into()]
        ),
        [expected]
    );
}

#[test]
fn the_reader_matches_pytorch() {
    for case in record().cases {
        let texts: Vec<_> = case.texts.iter().map(String::as_str).collect();
        let pass = LIBRARY.reader(case.lang).unwrap().pass(&texts).unwrap();
        assert_close(
            [
                pass.logits.precedence,
                pass.logits.adjacency,
                pass.logits.ends,
            ]
            .into_iter()
            .flatten(),
            &case.reader,
            READER_TOLERANCE,
        );
        assert_close(pass.relations, &case.relations, READER_TOLERANCE);
        assert_close(
            pass.embeddings.row(texts.len() - 1).to_vec(),
            &case.embedding,
            READER_TOLERANCE,
        );
    }
}

#[test]
fn the_deep_reader_matches_pytorch_whatever_is_read_alongside() {
    let network = LIBRARY.deep_network().unwrap();
    for case in record().cases {
        let encoder = LIBRARY.deep_encoder(case.lang).unwrap();
        let pairs: Vec<_> = case
            .texts
            .array_windows()
            .map(|[a, b]| encoder.pair(&plain(a), &plain(b)))
            .collect();
        let verdicts = network.run(&pairs).unwrap();
        assert_eq!(network.run(&pairs[1..2]).unwrap(), verdicts[1..2]);
        let classes = |Verdict {
                           next,
                           later,
                           just_before,
                           earlier,
                       }| [next, later, just_before, earlier];
        assert_close(
            verdicts.into_iter().flat_map(classes),
            &case.deep,
            DEEP_TOLERANCE,
        );
    }
}

#[test]
fn the_sentence_embedding_matches_onnxruntime() {
    for case in record().cases {
        let embedder = LIBRARY.embedder(case.lang).unwrap();
        let embedding = embedder.embed(&case.texts[..1]).unwrap();
        assert_close(embedding, &case.paraphrase, READER_TOLERANCE);
    }
}

#[test]
fn the_lstm_matches_pytorch() {
    for case in record().cases {
        assert_close(
            LIBRARY
                .lstm(case.lang)
                .unwrap()
                .raw_logits(&case.texts[0], &case.texts[1]),
            &case.lstm,
            LSTM_TOLERANCE,
        );
    }
}
