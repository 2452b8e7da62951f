//! The engine's step, driven as a browser's worker drives it, with a fake network for the Deep Reader's pairs.

use unshuffle_engine::{
    Answer, Call, Engine, Error, Files, Inbox, ModelId, Need, Options, Pending, Step,
    training::deep::{Verdict, encoding::Encoding},
};
use unshuffle_models::BuiltIn;
use unshuffle_text::Language;

use crate::{
    LIFE,
    checking::chronicle,
    fakes::{CONTRARY, UNSURE},
};

fn order(fragments: &[impl ToString], model: ModelId) -> Call {
    Call::Order {
        fragments: fragments.iter().map(ToString::to_string).collect(),
        options: Options {
            model: Some(model),
            language: Some(Language::English),
            tables: true,
            ..Options::default()
        },
    }
}

/// Steps, and provides each file that is needed, until something else is.
fn step_past_files(engine: &Engine<Inbox>, call: &Call) -> Step {
    loop {
        match engine.step(call, &mut |_| {}).unwrap() {
            Step::Pending(Pending {
                need: Need::File(name),
                ..
            }) => {
                let bytes = BuiltIn.read(&name).unwrap();
                engine.provide(name, bytes);
            }
            step => return step,
        }
    }
}

/// Those that are unread, the number of the others, and the answer so far.
fn pairs_needed(step: Step) -> (Vec<Encoding>, usize, Answer) {
    match step {
        Step::Pending(Pending {
            need: Need::Pairs { unread, read },
            so_far: Some(answer),
            ..
        }) => (unread, read, answer),
        other => panic!("no pairs are needed: {other:?}"),
    }
}

fn done(step: Step) -> Answer {
    match step {
        Step::Done(answer) => answer,
        other => panic!("not done: {other:?}"),
    }
}

fn learn_all(engine: &Engine<Inbox>, pairs: &[Encoding], verdict: Verdict) {
    pairs.iter().for_each(|pair| engine.learn(pair, verdict));
}

#[test]
fn a_missing_file_is_named_until_it_is_provided() {
    let engine = Engine::with_inbox();
    let call = order(&LIFE, ModelId::Bayes);
    let name = "bayes-en-mixture.safetensors";
    for _ in 0..2 {
        let Ok(Step::Pending(pending)) = engine.step(&call, &mut |_| {}) else {
            panic!("it needs no file");
        };
        assert_eq!(
            (pending.need, pending.so_far),
            (Need::File(name.into()), None)
        );
    }
    assert_eq!(engine.answer(&call), Err(Error::MissingFile(name.into())));

    engine.provide(name.into(), b"not a model".to_vec());
    assert!(matches!(
        engine.step(&call, &mut |_| {}),
        Err(Error::DamagedFile { .. })
    ));
    let answer = done(step_past_files(&engine, &call));
    assert_eq!(Ok(answer), Engine::new(BuiltIn).answer(&call));
}

#[test]
fn a_half_read_answer_starts_as_the_readers_and_follows_the_verdicts() {
    let engine = Engine::with_inbox();
    let call = order(&LIFE, ModelId::Deep);
    let order_of = |answer: Answer| answer.try_as_ordering().unwrap().order;
    let (all, read, at_first) = pairs_needed(step_past_files(&engine, &call));
    let readers = done(step_past_files(&engine, &order(&LIFE, ModelId::Reader)));
    assert_eq!((all.len(), read), (10, 0));
    assert_eq!(order_of(at_first.clone()), order_of(readers));

    learn_all(&engine, &all[..4], CONTRARY);
    let (rest, read, half_way) = pairs_needed(step_past_files(&engine, &call));
    assert_eq!((&rest[..], read), (&all[4..], 4));
    assert_ne!(half_way, at_first);

    learn_all(&engine, &rest, CONTRARY);
    let mut contrary = order_of(done(step_past_files(&engine, &call)));
    contrary.reverse();
    assert_eq!(contrary, order_of(at_first));
}

#[test]
fn a_cancelled_call_holds_up_no_other_and_its_verdicts_stay() {
    let engine = Engine::with_inbox();
    let cancelled = order(&LIFE, ModelId::Deep);
    let (pairs, ..) = pairs_needed(step_past_files(&engine, &cancelled));
    learn_all(&engine, &pairs[..3], UNSURE);

    let other = order(&["A kite flew.", "It was red."], ModelId::Deep);
    let (own, read, _) = pairs_needed(step_past_files(&engine, &other));
    assert_eq!((own.len(), read), (1, 0));
    learn_all(&engine, &own, UNSURE);
    done(step_past_files(&engine, &other));

    let (rest, ..) = pairs_needed(step_past_files(&engine, &cancelled));
    assert_eq!(rest, pairs[3..]);
}

#[test]
fn a_long_text_is_read_in_slices_and_ends_as_if_it_were_not() {
    let fragments: Vec<_> = (1901..1941)
        .map(|year| format!("It rained in {year}."))
        .collect();
    let engine = Engine::with_inbox();
    let call = order(&fragments, ModelId::Reader);
    let mut shares = Vec::new();
    let answer = loop {
        match step_past_files(&engine, &call) {
            Step::Pending(Pending {
                need: Need::Time { .. },
                progress,
                ..
            }) => shares.push(progress.start),
            step => break done(step),
        }
    };
    assert_eq!(shares, [1.0 / 3.0, 2.0 / 3.0, 1.0]);
    assert_eq!(Ok(answer), Engine::new(BuiltIn).answer(&call));
}

#[test]
fn a_drafts_joins_can_be_read_while_the_reader_makes_its_passes() {
    let engine = Engine::with_inbox();
    let call = Call::CheckDraft(chronicle(8));
    let need = || match step_past_files(&engine, &call) {
        Step::Pending(pending) => pending.need,
        Step::Done(_) => panic!("nothing is read yet"),
    };
    let Need::Time { ahead } = need() else {
        panic!("forty sentences take several passes");
    };
    assert_eq!(ahead.len(), 39);
    learn_all(&engine, &ahead[..30], UNSURE);
    let rest = ahead[30..].to_vec();
    assert_eq!(need(), Need::Time { ahead: rest });
}

#[test]
fn a_draft_is_checked_stretch_by_stretch_and_an_edit_costs_only_its_own() {
    let engine = Engine::with_inbox();
    let pairs_for = |call: &Call| {
        let mut progress = Vec::new();
        let mut pairs = 0;
        while let Step::Pending(pending) = step_past_files(&engine, call) {
            progress.push(pending.progress.start);
            if let Need::Pairs { unread, .. } = pending.need {
                assert!(pending.so_far.is_some());
                learn_all(&engine, &unread, UNSURE);
                pairs += unread.len();
            }
        }
        assert!(progress.is_sorted(), "{progress:?}");
        pairs
    };
    let mut draft = chronicle(40);
    let at_first = pairs_for(&Call::CheckDraft(draft.clone()));
    assert_eq!(pairs_for(&Call::CheckDraft(draft.clone())), 0);

    draft.blocks[39].sentences[2] = "A flood then took it.".into();
    let after_the_edit = pairs_for(&Call::CheckDraft(draft));
    assert!(
        at_first >= 197 && (2..40).contains(&after_the_edit),
        "{at_first}, {after_the_edit}"
    );
}
