use unshuffle_classroom::{
    progress::{Progress, Stage, TabProgress},
    set::DealtSet,
};

use crate::saved_set;

fn attempt(progress: &mut Progress, set: &DealtSet, places: &[usize]) -> Stage {
    let mut work = progress.works(set).remove(0);
    work.arranged = Some(places.to_vec());
    work.check(&set.exercises[0], set.second_try);
    progress.texts.insert(set.text_ids()[0], work.clone());
    work.stage
}

#[test]
fn only_a_wrong_first_try_gets_a_second_and_only_the_very_first_is_handed_in() {
    let strict = saved_set(1, &["a b c"]).dealt().unwrap();
    let lenient = DealtSet {
        second_try: true,
        ..strict.clone()
    };
    assert_eq!(
        attempt(&mut Progress::default(), &strict, &[1, 0, 2]),
        Stage::Corrected
    );
    assert_eq!(
        attempt(&mut Progress::default(), &lenient, &[0, 1, 2]),
        Stage::Corrected
    );

    let mut progress = Progress {
        name: "Ana".into(),
        ..Progress::default()
    };
    assert_eq!(
        attempt(&mut progress, &lenient, &[1, 0, 2]),
        Stage::MayRetry
    );
    assert_eq!(
        attempt(&mut progress, &lenient, &[2, 0, 1]),
        Stage::Corrected
    );
    progress.start_again();
    assert_eq!(
        attempt(&mut progress, &lenient, &[0, 2, 1]),
        Stage::MayRetry
    );
    assert_eq!(
        progress
            .hand_in(&lenient)
            .unwrap()
            .answer(lenient.text_ids()[0]),
        Some(&[1, 0, 2][..])
    );
}

#[test]
fn progress_of_version_1_carries_over_to_its_own_link() {
    let set = saved_set(1, &["a b c", "d e f", "g h i"]).dealt().unwrap();
    let stored = r#"{"code": "1.x", "current": 1, "answers": [[2, 0, 1]], "order": [1, 0, 2]}"#;
    let migrate = |code| {
        serde_json::from_str::<TabProgress>(stored)
            .unwrap()
            .migrate(code, &set)
    };
    let works = migrate("1.x").unwrap().works(&set);
    let kept: Vec<_> = works
        .iter()
        .zip(&set.exercises)
        .map(|(work, text)| (work.stage, work.order(text)))
        .collect();
    assert_eq!(
        kept,
        [
            (Stage::Done, vec![2, 0, 1]),
            (Stage::Arranging, vec![1, 0, 2]),
            (Stage::Arranging, vec![0, 1, 2])
        ]
    );
    assert_eq!(migrate("1.y"), None);
}
