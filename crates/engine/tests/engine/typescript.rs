//! The npm package's types of the answers, which are generated from the Rust ones.

use std::{fs, path::Path};

use ts_rs::TS;
use unshuffle_engine::{
    Explanation, ModelId, Move, NoteKind, Ordering, PairAnswer, Probabilities, QuotedFinding,
    QuotedNote, QuotedParagraph, Relation, Review, RunnerUp, Slip, Tables, TextCheck, Unit,
};
use unshuffle_text::{
    Domain,
    cues::{Cue, Kind, Mention},
};

const FILE: &str = "../../bindings/js/lib/generated.ts";

fn declaration<T: TS>() -> String {
    format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl())
}

#[test]
fn the_typescript_types_are_those_of_the_rust_ones() {
    let declarations = [
        declaration::<ModelId>(),
        declaration::<Domain>(),
        declaration::<Unit>(),
        declaration::<Ordering>(),
        declaration::<RunnerUp>(),
        declaration::<Tables>(),
        declaration::<PairAnswer>(),
        declaration::<Relation>(),
        declaration::<Probabilities>(),
        declaration::<Review>(),
        declaration::<Move>(),
        declaration::<TextCheck>(),
        declaration::<QuotedFinding>(),
        declaration::<Slip>(),
        declaration::<QuotedParagraph>(),
        declaration::<QuotedNote>(),
        declaration::<NoteKind>(),
        declaration::<Explanation>(),
        declaration::<Cue>(),
        declaration::<Kind>(),
        declaration::<Mention>(),
    ];
    let generated = "// Generated from the engine's types by its test `typescript`. Do not edit.\n"
        .to_owned()
        + &declarations.concat();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(FILE);
    if fs::read_to_string(&path).unwrap_or_default() != generated {
        fs::write(&path, generated).unwrap();
        panic!("{FILE} was outdated, and has been written anew. Commit it.");
    }
}
