//! What the browser's storage holds, record by record.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use unshuffle_classroom::{
    Error, hand_in::HandIn, practice::AttemptLog, progress::Progress, records::Collection,
    set::SetId, shelf::Shelf,
};

use crate::saved_set;

/// What a browser held before there were records, and the links that its sets made.
fn frozen() -> Value {
    let path = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/../../tests/support/storage-2.json"
    );
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn version_1(key: &str) -> Value {
    frozen()["device"][key].take()
}

fn migrated<T: Collection>(stored: &Value) -> (T, usize) {
    let (value, damaged) = T::from_records(&T::split_version_1(&stored.to_string()).unwrap());
    (value, damaged.len())
}

fn code(set: SetId, name: &str) -> String {
    HandIn::new(set, name, Vec::new()).unwrap().pack()
}

fn shelf() -> Shelf {
    Shelf {
        sets: vec![saved_set(9, &["a b c"]), saved_set(2, &["x y"])],
        hand_ins: [(9, vec![code(9, "Zoe"), code(9, "Ana")])].into(),
    }
}

#[test]
fn tabs_that_each_add_a_code_to_the_same_shelf_keep_them_all() {
    let before = shelf().records();
    let mut storage = before.clone();
    for name in ["Ben", "Cy", "Dee", "Eve", "Flo"] {
        let mut own = shelf();
        own.hand_ins.entry(9).or_default().push(code(9, name));
        let changed = own.records().into_iter();
        storage.extend(changed.filter(|(name, json)| before.get(name) != Some(json)));
    }
    let (after, damaged) = Shelf::from_records(&storage);
    assert_eq!((after.codes(9).len(), damaged.len()), (7, 0));
    assert_eq!(after.codes(9)[..2], *shelf().codes(9));
    assert_eq!(after.sets, shelf().sets);
}

#[test]
fn a_damaged_record_costs_only_itself() {
    for name in shelf().records().into_keys() {
        let mut storage = shelf().records();
        storage.get_mut(&name).unwrap().truncate(30);
        let (rest, damaged) = Shelf::from_records(&storage);
        assert_eq!(rest.sets.len() + rest.codes(9).len(), 3);
        assert_eq!(damaged, [name]);
    }
}

#[test]
fn a_shelf_of_version_1_makes_the_links_that_it_made() {
    let links = frozen()["links"].take();
    let (shelf, damaged) = migrated::<Shelf>(&version_1("unshuffle.shelf.1"));
    let sets = shelf.sets.iter().map(|saved| saved.dealt().unwrap());
    let made: Vec<_> = sets.map(|set| set.pack().unwrap()).collect();
    assert_eq!((json!(made), damaged), (links, 0));
    assert_eq!(shelf.codes(shelf.sets[0].id).len(), 2);
}

#[test]
fn a_damaged_field_of_version_1_costs_only_its_record() {
    let mut stored = version_1("unshuffle.shelf.1");
    stored["plans"][1]["grading"] = json!(7);
    let (shelf, damaged) = migrated::<Shelf>(&stored);
    assert_eq!((shelf.sets.len(), shelf.hand_ins.len(), damaged), (1, 1, 1));

    let mut stored = version_1("unshuffle.attempts.1");
    assert_eq!(migrated::<AttemptLog>(&stored).0.attempts().len(), 2);
    stored["attempts"][0]["points"] = json!("two");
    let (log, damaged) = migrated::<AttemptLog>(&stored);
    assert_eq!((log.attempts().len(), damaged), (1, 1));

    let mut stored = version_1("unshuffle.progress.1");
    stored["5"] = json!({ "name": 5 });
    let (all, damaged) = migrated::<BTreeMap<SetId, Progress>>(&stored);
    let names: Vec<_> = all.values().map(|own| own.name.as_str()).collect();
    assert_eq!((names, damaged), (vec!["Ana"], 1));
}

#[test]
fn a_file_brings_sets_with_their_results_and_replaces_nothing() {
    let file = shelf().to_file();
    let mut home = Shelf {
        sets: vec![saved_set(9, &["a b c", "d e"])],
        hand_ins: [(9, vec![code(9, "Ben")])].into(),
    };
    let mut keys = 100..;
    for _ in 0..2 {
        let opened = Shelf::from_file(&file).unwrap().unwrap();
        home.merge(opened, || keys.next().unwrap());
        assert_eq!((home.sets.len(), home.codes(9).len()), (3, 3));
    }
    assert!(matches!(Shelf::from_file(&file[..60]), Some(Err(_))));
    assert_eq!(Shelf::from_file("Hello"), None);
    assert_eq!(
        Shelf::from_file(r#"{"unshuffle_sets": 2}"#),
        Some(Err(Error::NewerLink))
    );
}

#[test]
fn a_file_of_version_1_opens() {
    let file = include_str!("../fixtures/sets-1.json");
    let shelf = Shelf::from_file(file).unwrap().unwrap();
    assert_eq!(shelf.sets[0].texts[0].names(), ["B", "C", "A"]);
    assert_eq!(shelf.hand_ins.len(), 1);
}
