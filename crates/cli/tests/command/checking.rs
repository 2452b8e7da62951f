//! `check`, and the moves of `--fix`.

use serde_json::json;

use crate::{Folder, MENDED, SLIPPED, STORY, run};

const DEATH: &str = "She died in London in 1930.";
const RETURN: &str = "She returned to England in 1902.";

#[test]
fn check_prefers_a_text_to_its_shuffle() {
    let slipped = [STORY[3], STORY[0], STORY[1], STORY[2]];
    let answers = run(
        "check --jsonl",
        format!(
            "{}\n{}",
            json!({"fragments": STORY}),
            json!({"fragments": slipped})
        ),
    )
    .lines();
    assert!(answers[0]["coherence"].as_f64() > answers[1]["coherence"].as_f64());
    assert_eq!(answers[0]["joins"].as_array().unwrap().len(), 3);
}

#[test]
fn check_says_when_it_had_nothing_to_judge() {
    let text = "We left.\n\nReferences\n\nLee, A. (2020). Roads. Leeds.";
    let plain = run("check", text).out;
    assert!(
        plain.contains("too little prose") && !plain.contains("No finding"),
        "{plain}"
    );
    assert!(run("check --json", text).lines()[0]["coherence"].is_null());
}

#[test]
fn fix_writes_the_document_back_and_says_what_it_did() {
    let essay = |text: &str| {
        format!(
            "\u{feff}# A painter\r\n\r\n{}\r\n",
            text.replace("Paris.", "*Paris*.[1]")
        )
    };
    let folder = Folder::with(&[("essay.md", &essay(SLIPPED))]);
    let moved = format!("1. Moved: {DEATH}\n   It now stands after: {RETURN}");

    let plain = folder.run("check essay.md --fix plain.md");
    assert!(
        plain
            .out
            .contains(&format!("It fits better after: {RETURN}"))
            && plain.out.contains(&moved),
        "{}",
        plain.out
    );
    assert_eq!(folder.read("plain.md"), essay(MENDED));

    let as_json = folder.run("check essay.md --json --fix json.md --accept 1");
    let finding = &as_json.lines()[0]["findings"][0];
    assert_eq!(
        [&finding["kind"], &finding["text"], &finding["after"]],
        ["sentence", DEATH, RETURN]
    );
    assert!(finding["made"] == true && as_json.err.contains(&moved));
    assert_eq!(folder.read("json.md"), essay(MENDED));

    let piped = folder.run("check essay.md --fix -");
    assert!(piped.out == essay(MENDED) && piped.err.contains(&moved));
    assert_eq!(folder.names(), ["essay.md", "json.md", "plain.md"]);

    let again = folder.run("check plain.md --fix -");
    assert!(again.out == essay(MENDED) && again.err.contains("0 moves"));
    folder.run("check essay.md --fix essay.md --overwrite");
    assert_eq!(folder.read("essay.md"), essay(MENDED));
}

#[test]
fn fix_refuses_what_would_lose_or_mislead_and_writes_nothing() {
    let folder = Folder::with(&[("essay.md", SLIPPED)]);
    for (options, cause) in [
        ("--fix ./essay.md", "--overwrite"),
        ("--fix out.docx", "cannot end in .docx"),
        ("--fix out.md --track-changes", "Word file"),
        ("--fix nowhere/out.md", "folder does not exist"),
        ("--fix .", "is a folder"),
        ("--fix - --json", "cannot both"),
        ("--fix out.md --accept 1,9", "no finding 9"),
    ] {
        folder
            .run(&format!("check essay.md {options}"))
            .assert_refused(cause);
    }
    assert_eq!(folder.names(), ["essay.md"]);
    assert_eq!(folder.read("essay.md"), SLIPPED);
}
