//! `unshuffle` as a script would use it.

mod batches;
mod checking;
mod evaluating;
mod solving;
#[cfg(target_os = "linux")]
mod writing;

use std::{
    fs,
    io::Write,
    process::{Child, Command, Output, Stdio},
};

use serde_json::{Value, json};

const STORY: [&str; 4] = [
    "Tom wanted to bake a cake.",
    "He went to the shop to buy flour and eggs.",
    "Then he mixed them and put the cake in the oven.",
    "In the end everyone loved it.",
];

const FRENCH: [&str; 2] = ["Le bateau est parti à l’aube.", "Il faisait froid."];

/// A life whose first sentence tells of the death. Check is sure where that belongs.
const SLIPPED: &str = "She died in London in 1930. Edith Crane was an English painter. She was born in Leeds in 1851. \
    In 1875 she moved to Paris. She returned to England in 1902.";
const MENDED: &str = "Edith Crane was an English painter. She was born in Leeds in 1851. \
    In 1875 she moved to Paris. She returned to England in 1902. She died in London in 1930.";

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code().unwrap(),
            out: String::from_utf8(output.stdout).unwrap(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Outcome {
    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        let Self { status, out, err } = self;
        assert!(
            *status != 0 && out.is_empty() && err.matches(cause).count() == 1,
            "{cause}: {status} {out} {err}"
        );
    }

    fn lines(&self) -> Vec<Value> {
        json_lines(&self.out)
    }
}

fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_unshuffle"));
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn run(arguments: &str, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = start(arguments);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    child.wait_with_output().unwrap().into()
}

/// A folder of one test's own, for the command to work in.
struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for (name, text) in files {
            folder.write(name, text);
        }
        folder
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.0.path().join(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> = entries
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    fn run(&self, arguments: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_unshuffle"));
        command.args(arguments.split(' ')).current_dir(&self.0);
        command.output().unwrap().into()
    }
}

fn json_lines(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn split_cuts_in_three_ways() {
    for (options, expected) in [
        (
            "split --json",
            json!(["It rained.", "We ran.", "It stopped.", "We sat."]),
        ),
        (
            "split --json --size 3",
            json!(["It rained. We ran. It stopped.", "We sat."]),
        ),
        (
            "split --json --by paragraph",
            json!(["It rained.", "We ran. It stopped. We sat."]),
        ),
        (
            "split --json --by parts --size 2 --lang en",
            json!(["It rained. We ran.", "It stopped. We sat."]),
        ),
    ] {
        assert_eq!(
            run(options, "It rained.\n\nWe ran. It stopped. We sat.\n").lines(),
            [expected]
        );
    }
}

#[test]
fn a_file_from_notepad_reads_like_any_other() {
    let utf16: Vec<u8> = "\u{feff}Es grünt.\r\nEs blüht.\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    assert_eq!(run("split", utf16).out, "Es grünt.\nEs blüht.\n");
}

#[test]
fn bad_input_gets_a_message_that_names_the_cause() {
    for (options, input, cause) in [
        ("split", &b" \n"[..], "empty"),
        ("split", b"Es gr\xfcnt.", "UTF-8"),
        ("split", &vec![b'a'; 2 << 20], "1 MB"),
        ("split --by parts", b"One. Two.", "at least 5 sentences"),
        ("split no-such-file", b"", "cannot open no-such-file"),
        ("order", b"Only one.", "at least 2"),
        ("check", b"Only one.", "at least 2"),
        ("split", b"PK\x03\x04", "damaged"),
        ("pair", b"One. Two. Three.", "has 3"),
        ("eval", b"{\"text\": \"Only one.\"}", "No document"),
        (
            "order --models no-such-folder",
            b"One. Two.",
            "not a models folder",
        ),
    ] {
        let outcome = run(options, input);
        assert!(
            outcome.status == 1 && outcome.out.is_empty() && outcome.err.contains(cause),
            "{options}: {}",
            outcome.err
        );
    }
}

#[test]
fn order_gives_input_indices_and_a_confidence_only_where_calibrated() {
    let request =
        json!({"fragments": [STORY[2], STORY[0], STORY[3], STORY[1]], "id": 7}).to_string();
    let answer = &run("order --jsonl", &request).lines()[0];
    assert_eq!(answer["order"], json!([1, 3, 0, 2]));
    assert!((0.05..=1.0).contains(&answer["confidence"].as_f64().unwrap()));
    assert_eq!(
        run("order --jsonl --model bayes --domain films", &request).lines()[0].get("confidence"),
        Some(&Value::Null)
    );
    assert_eq!(
        run("order", [STORY[3], STORY[1], STORY[0], STORY[2]].join("\n")).out,
        STORY.join("\n") + "\n"
    );
}

#[test]
fn order_keeps_the_labels_of_an_exam_question() {
    let question = format!(
        "(a) {} (b) {} (c) {} (d) {}",
        STORY[2], STORY[0], STORY[3], STORY[1]
    );
    assert_eq!(
        run("order", question)
            .out
            .lines()
            .map(|line| &line[..1])
            .collect::<String>(),
        "bdac"
    );
}

#[test]
fn pair_labels_and_gives_probabilities() {
    let request =
        json!({"first": "But he gave no reason.", "second": "The mayor of Leeds resigned on Monday, officials said."})
            .to_string();
    for model in ["reader", "lstm", "svm"] {
        let binary = &run(&format!("pair --jsonl --binary --model {model}"), &request).lines()[0];
        assert_eq!(
            (&binary["label"], binary["probabilities"].get("apart")),
            (&json!("after"), None),
            "{model}"
        );
        let ternary = &run(&format!("pair --jsonl --model {model}"), &request).lines()[0];
        let total: f64 = ["before", "after", "apart"]
            .iter()
            .map(|label| ternary["probabilities"][label].as_f64().unwrap())
            .sum();
        assert!((total - 1.0).abs() < 1e-4);
    }
}

#[test]
fn a_models_folder_is_used_and_checked() {
    let folder = tempfile::tempdir().unwrap();
    let name = "bayes-en-mixture.safetensors";
    for file in ["manifest.json", name] {
        fs::copy(
            format!("{}/../../public/models/{file}", env!("CARGO_MANIFEST_DIR")),
            folder.path().join(file),
        )
        .unwrap();
    }
    let order = |model| {
        run(
            &format!("order --model {model} --models {}", folder.path().display()),
            STORY.join(" "),
        )
    };
    assert_eq!(
        order("bayes").out,
        run("order --model bayes", STORY.join(" ")).out
    );
    assert!(
        order("kmeans")
            .err
            .contains("vectors-en.safetensors is missing")
    );
    fs::write(folder.path().join(name), "oops").unwrap();
    assert!(order("bayes").err.contains(&format!("{name} is damaged")));

    let batch = format!("{}\n", json!({"fragments": STORY})).repeat(100);
    for command in ["order --jsonl", "eval"] {
        let folder = folder.path().display();
        run(
            &format!("{command} --model bayes --models {folder}"),
            &batch,
        )
        .assert_refused("is damaged");
    }
}

#[test]
fn order_ranks_offers_keeps_given_sentences_and_says_what_it_left_out() {
    let [first, second, third, last] = STORY;
    let question = format!(
        "7. Arrange these.\nS1: {last}\nP: {third}\nQ: {second}\nR: {first}\nS6: It rained.\n(a) PQR (b) RQP (c) RQX"
    );
    let Outcome { out, err, .. } = run("order --model reader", question);
    assert!(
        out.starts_with("S1.") && out.ends_with("S6. It rained.\n"),
        "{out}"
    );
    let place = |words| err.find(words).unwrap_or_else(|| panic!("{words}: {err}"));
    assert!(
        [
            "Left out: Arrange these.",
            "(b) RQP",
            "(a) PQR",
            "(c) RQX is not an order"
        ]
        .map(place)
        .is_sorted(),
        "{err}"
    );
    assert!(
        run("order", "It rained.\n".repeat(201))
            .err
            .contains("--size")
    );
}

#[test]
fn a_third_language_is_refused_unless_one_of_ours_is_given() {
    for command in [
        "order --model random",
        "pair --model svm",
        "check",
        "explain",
    ] {
        run(command, FRENCH.join("\n")).assert_refused("neither English nor German");
        let insisting = run(&format!("{command} --lang en-GB"), FRENCH.join("\n"));
        assert_eq!(insisting.status, 0, "{command}: {}", insisting.err);
    }
}

#[test]
fn an_option_that_cannot_apply_is_refused_once() {
    let batch = format!("{}\n", json!({"fragments": STORY})).repeat(2);
    for (options, cause) in [
        ("order --domain films", "same for every domain"),
        ("order --jsonl --domain films", "same for every domain"),
        (
            "order --jsonl --model bayes --domain films --lang de",
            "no models of the domain",
        ),
        ("order --jsonl --by paragraph", "cannot be used with"),
        ("order --jsonl --lang fr", "Use en or de"),
        ("check --model reader", "Only the model deep"),
        ("check --accept 1", "required arguments"),
        (
            "eval --model reader --domain films",
            "same for every domain",
        ),
        ("eval --problems - --beam 2", "cannot be used with"),
        ("eval --predictions any --beam 2", "go with --model"),
        ("eval --model random,random", "named twice"),
    ] {
        run(options, &batch).assert_refused(cause);
    }
}

#[test]
fn every_command_says_what_a_file_lacks() {
    let scan = include_bytes!("../../../formats/tests/real/made/tesseract.pdf");
    for command in ["split", "order --model random", "pair", "explain", "check"] {
        let Outcome { out, err, .. } = run(command, scan);
        let omission = "recognised from a scan";
        assert!(
            err.contains(omission) && !out.contains(omission),
            "{command}: {err}"
        );
    }
}
