//! A move in a Word file changes nothing but order, and its tracked changes lead to the file or to the result.

use std::collections::HashSet;

use fastrand::Rng;
use roxmltree::Document;
use unshuffle_text::{Error, Revision, manuscript::Obstacle};

use crate::{
    assert_all,
    moves::{self, block, lines, outcome, outline, revise, sentence},
    sketch::{self, Decision, attribute},
};

/// A sketch, a move, and the result's sketch or the cause of the refusal.
#[rustfmt::skip]
fn cases() -> Vec<(&'static str, Revision, &'static str)> {
    let up = sentence([1, 0], [0, 1]);
    let swap = sentence([0, 1], [0, 0]);
    let first_to_end = sentence([0, 0], [0, 3]);
    vec![
        // A paragraph's only sentence.
        ("We left.\nWe ate.\nWe slept.", up, "We left. We ate.\nWe slept."),
        ("We left.\nWe ate. <pic>\nWe slept.", up, "We left. We ate. <pic>\nWe slept."),
        ("We left.\nWe ate.<br><pic>\nWe slept.", up, "We left. We ate.\n<pic>\nWe slept."),
        ("We left.\n<pic> We ate.\nWe slept.", up, "We left. We ate.\n<pic> \nWe slept."),
        ("We left.\nWe ate.<page>\nWe slept.", up, "We left. We ate.\n<page>\nWe slept."),
        ("We left.\n<comment>We ate. </comment>\nWe slept.", up, "We left. <comment>We ate.</comment>\nWe slept."),
        ("We left.\n<section>We ate.\nWe slept.", up, "We left. We ate.\n<section>\nWe slept."),
        // Citations and notes after the stop.
        ("We left. We ate. <field>(Marlow, 2011)</field> We slept.", swap, "We ate. <field>(Marlow, 2011)</field> We left. We slept."),
        ("We left. We ate. <note> We slept.", swap, "We ate. <note> We left. We slept."),
        ("We left.<note> We ate.<note>", swap, "We ate.<note> We left.<note>"),
        // Ranges that start or end outside the sentence.
        ("We left.<field> We ate. </field>We slept.", swap, "<field>We ate.</field> We left. We slept."),
        ("We left.<link> We ate.</link> We slept.", swap, "<link>We ate.</link> We left. We slept."),
        ("We left.<control> We ate. </control>We slept.", swap, "<control>We ate.</control> We left. We slept."),
        ("We left.<bookmark> We ate.</bookmark> We slept.", swap, "<bookmark>We ate.</bookmark> We left. We slept."),
        ("<comment>We left. We ate.</comment> We slept.", first_to_end, "<comment>We ate.</comment> We slept. We left."),
        ("<comment>We left. We ate.</comment> We slept.", swap, "We ate. <comment>We left. </comment>We slept."),
        ("We left. <field>We ate. </field>We slept.", sentence([0, 0], [0, 2]), "<field>We ate. </field>We left. We slept."),
        ("<link>We left. We ate.</link> We slept.", first_to_end, "<link>We ate.</link> We slept. <link>We left.</link>"),
        ("<field>We left. We ate.</field> We slept.", first_to_end, "Markup"),
        ("<control>We left. We ate.</control> We slept.", first_to_end, "Markup"),
        ("<control>We left. We ate.</control>", swap, "<control>We ate. We left.</control>"),
        ("<comment>We left.\nWe ate.</comment>\nWe slept.", block(0, 3), "<comment>We ate.</comment>\nWe slept.\nWe left."),
        // What has an id, and earlier changes.
        ("We left. We <del>had</del><ins>ate</ins> fish.", swap, "We <del>had</del><ins>ate</ins> fish. We left."),
        ("<ins>We left. We ate.</ins> We slept.", first_to_end, "<ins>We ate.</ins> We slept.<ins> We left.</ins>"),
        ("We left. We ate<control> (Marlow)</control> <pic>.", swap, "We ate<control> (Marlow)</control> <pic>. We left."),
        ("We left. We ate <simple>(Marlow)</simple>.", swap, "We ate <simple>(Marlow)</simple>. We left."),
        // Tables, lists and layout.
        ("We left.\n<table>\nWe ate.\n<cell>\nWe slept.\n</table>\nWe woke.", block(1, 0), "Layout"),
        ("We left.\n<table>\nWe ate.\n<cell>\nWe slept.\n</table>\nWe woke.", block(0, 2), "Layout"),
        ("We left.\nWe hid.\n<table>\nWe ate.\n</table>\nWe woke.", block(0, 3), "We hid.\n<table>\nWe ate.\n</table>\nWe left.\nWe woke."),
        ("We left.\n<table>\nWe ate.\n<cell>\nWe slept.\n</table>\nWe woke.", up, "We left. We ate.\n<table>\n\n<cell>\nWe slept.\n</table>\nWe woke."),
        ("<item>We left.\n<item>We ate.\nWe slept.", block(1, 0), "<item>We ate.\n<item>We left.\nWe slept."),
        ("<item>We left.\n<item>We ate.\nWe slept.", block(2, 1), "Layout"),
        ("1. We left.\n2. We ate.\n3. We slept.", block(2, 0), "1. We slept.\n2. We left.\n3. We ate."),
        ("1. We left.\n2. We ate.\n3. We slept.\nWe woke.", block(0, 4), "Layout"),
        ("We left.\n<section>We ate.\nWe slept.", block(1, 0), "Layout"),
        ("We left.<br>We ate.<br>We slept.", block(2, 0), "We slept.<br>We left.<br>We ate."),
        // A caption that repeats the sentence below it.
        ("We left.\n<caption>We ate.\nWe ate. We slept.", up, "We left. We ate.\n<caption>We ate.\nWe slept."),
        ("We left.\nFigure 1: We ate.\nWe ate.\nWe slept.", up, "We left. We ate.\nFigure 1: We ate.\nWe slept."),
    ]
}

#[test]
fn a_move_keeps_all_else_or_is_refused_with_its_cause() {
    assert_all(cases().into_iter().map(|(sketch, revision, expected)| {
        let revised = revise("a.docx", &sketch::docx(sketch), &[revision], false);
        (
            sketch,
            outcome(revised, |file| sketch::of(file, Decision::Open)),
            expected,
        )
    }));
}

#[test]
fn the_same_moves_can_be_tracked() {
    for (sketch, revision, expected) in cases() {
        let file = sketch::docx(sketch);
        match revise("a.docx", &file, &[revision], true) {
            Ok(_) => assert_tracked_soundly(&file, &[revision]),
            refusal => assert_eq!(outcome(refusal, |_| String::new()), expected, "{sketch}"),
        }
    }
}

fn assert_tracked_soundly(file: &[u8], revisions: &[Revision]) {
    let [plain, tracked] =
        [false, true].map(|tracked| revise("a.docx", file, revisions, tracked).unwrap());
    let case = format!("{}\n{revisions:?}", sketch::of(file, Decision::Open));
    // A bookmark may stand only once, and is at the new place.
    let rejected = |file| {
        let sketch = sketch::of(file, Decision::RejectAll);
        sketch
            .replace("<bookmark>", "")
            .replace("</bookmark>", "")
            .trim_end()
            .to_owned()
    };
    assert_eq!(rejected(&tracked), rejected(file), "{case}");
    let accepted = |file| sketch::of(file, Decision::AcceptAll);
    assert_eq!(accepted(&tracked), accepted(&plain), "{case}");
    assert_ids_are_sound(&plain);
    assert_ids_are_sound(&tracked);
}

/// No id stands twice, every range opens and then closes, every mark has its text, and every change its date.
fn assert_ids_are_sound(file: &[u8]) {
    let [xml, comments, notes] = ["document", "comments", "footnotes"]
        .map(|name| sketch::part(file, &format!("word/{name}.xml")));
    let has_entry = |part: &str, id| {
        let tree = Document::parse(part).unwrap();
        tree.descendants().any(|it| attribute(it, "id") == Some(id))
    };
    let mut seen = HashSet::new();
    let mut open = HashSet::new();
    let tree = Document::parse(&xml).unwrap();
    for node in tree.descendants() {
        let name = node.tag_name().name();
        let Some(id) = attribute(node, if name == "id" { "val" } else { "id" }) else {
            continue;
        };
        let is_sound = match name {
            "commentReference" => has_entry(&comments, id),
            "footnoteReference" => has_entry(&notes, id),
            _ if name.ends_with("End") => open.remove(id),
            _ if name.ends_with("Start") => open.insert(id) && seen.insert(("any", id)),
            _ => seen.insert(("any", id)),
        };
        assert!(is_sound && seen.insert((name, id)), "{name} {id} in {xml}");
        assert_eq!(
            attribute(node, "author").is_some(),
            attribute(node, "date").is_some()
        );
    }
    assert!(open.is_empty(), "{xml}");
}

const SENTENCES: [&str; 16] = [
    "We saw the #.",
    "We saw the #.",
    "They liked a <b>big #</b>.",
    "It was a #.<note>",
    "Ann drew the <pic> #.",
    "Ann drew a #. <pic>",
    "Tom found the #. <field>(Marlow, 2011)</field>",
    "Tom lost the # <simple>(Marlow)</simple>.",
    "Tom hid the #<control> (Marlow)</control>.",
    "<link>Look at the #.</link>",
    "<field> Read of the #.</field>",
    "<comment>Nobody knew the #. </comment>",
    "<comment>Who has the #? Nobody had a # then.</comment>",
    "We <bookmark>kept the #.</bookmark>",
    "We <del>had</del><ins>ate</ins> the #.",
    "<ins>We sold the #. We got a # back.</ins>",
];

/// What may stand between two paragraphs. Only the last four may cause a refusal.
const FURNITURE: [&str; 9] = [
    "",
    "<pic>\n<caption>We saw the map.",
    "The page ends here.<page>",
    "<pic><br>The picture is above.",
    "<comment>The remark starts here.\nThe remark ends here.</comment>",
    "The first line is here.<br>The next line is here. It is long.",
    "<section>The section ends here.",
    "<item>One item is here. It is long.\n<item>Another item follows.",
    "<table>\nThe first cell is full.\n<cell>\nThe last cell is full.\nIt has more.\n</table>",
];

#[test]
fn random_moves_change_nothing_but_order() {
    for seed in 0..150 {
        let mut rng = Rng::with_seed(seed);
        let mut paragraphs = moves::paragraphs(&SENTENCES, &mut rng);
        let furniture = rng.usize(..FURNITURE.len());
        paragraphs.insert(rng.usize(1..paragraphs.len()), FURNITURE[furniture].into());
        let text = paragraphs.join("\n");
        let file = sketch::docx(&text);
        let (revisions, refusals) = moves::random("a.docx", &file, true, &mut rng);
        let case = format!("{text}\n{revisions:?}");
        for refusal in refusals {
            let is_for_layout = matches!(
                refusal,
                Error::CannotMove {
                    cause: Obstacle::Layout,
                    ..
                }
            );
            assert!(
                is_for_layout && furniture + 4 >= FURNITURE.len(),
                "{refusal} {case}"
            );
        }
        assert_tracked_soundly(&file, &revisions);

        let revised = revise("a.docx", &file, &revisions, false).unwrap();
        let expected = outline("a.docx", &file).revised(&revisions);
        assert_eq!(
            lines(&outline("a.docx", &revised)),
            lines(&expected),
            "{case}"
        );
        // An insertion over two sentences may have become two, and an emptied line or item is gone.
        let things = |file| {
            let sketch = ["<ins>", "</ins>", "<br>", "<item>"]
                .iter()
                .fold(sketch::of(file, Decision::Open), |sketch, tag| {
                    sketch.replace(tag, " ")
                });
            let mut things: Vec<_> = sketch
                .replace('<', " <")
                .replace('>', "> ")
                .split_whitespace()
                .map(String::from)
                .collect();
            things.sort();
            things
        };
        assert_eq!(things(&revised), things(&file), "{case}");
    }
}

#[test]
fn a_file_with_tracked_moves_takes_more_of_them() {
    let original = sketch::docx("We left. We ate. We slept.\nWe woke.\nWe went home.");
    let once = revise("a.docx", &original, &[sentence([0, 1], [1, 1])], true).unwrap();
    for revision in [block(0, 3), block(1, 0), sentence([1, 1], [2, 0])] {
        assert_tracked_soundly(&once, &[revision]);
    }
}
