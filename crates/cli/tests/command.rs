//! `unshuffle` as a script would use it.

use std::{
    fs,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

use serde_json::{Value, json};

const STORY: [&str; 4] = [
    "Tom wanted to bake a cake.",
    "He went to the shop to buy flour and eggs.",
    "Then he mixed them and put the cake in the oven.",
    "In the end everyone loved it.",
];

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Outcome {
    fn lines(&self) -> Vec<Value> {
        self.out
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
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
    let output = child.wait_with_output().unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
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
fn check_prefers_a_text_to_its_shuffle_and_suggests_the_repair() {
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
    assert!(
        run("check", slipped.join(" "))
            .out
            .contains(&format!("It fits better after: {}", STORY[2]))
    );
}

#[test]
fn check_says_when_it_had_nothing_to_judge() {
    let text = "We left.\n\nReferences\n\nLee, A. (2020). Roads. Leeds.";
    let plain = run("check", text).out;
    assert!(
        plain.contains("too little prose") && !plain.contains("Nothing looks"),
        "{plain}"
    );
    assert!(run("check --json", text).lines()[0]["coherence"].is_null());
}

#[test]
fn check_names_what_is_out_of_place_and_writes_the_document_back() {
    let folder = tempfile::tempdir().unwrap();
    let [input, out] =
        ["essay.md", "fixed.md"].map(|name| folder.path().join(name).display().to_string());
    let essay = |sentences: [&str; 4]| {
        format!(
            "\u{feff}# A cake\r\n\r\n{}\r\n",
            sentences.join(" ").replace("oven.", "*oven*.[1]")
        )
    };
    let slipped = essay([STORY[3], STORY[0], STORY[1], STORY[2]]);
    fs::write(&input, &slipped).unwrap();

    for model in ["deep", "reader"] {
        let answer = &run(
            &format!("check {input} --json --fix {out} --model {model}"),
            "",
        )
        .lines()[0];
        let finding = &answer["findings"][0];
        assert_eq!(
            [&finding["kind"], &finding["text"], &finding["after"]],
            ["sentence", STORY[3], STORY[2]]
        );
        assert_eq!(finding["probability"].is_f64(), model == "deep");
        assert_eq!(fs::read_to_string(&out).unwrap(), essay(STORY));
    }
    assert_eq!(
        run(&format!("check {out} --json"), "").lines()[0]["findings"],
        json!([])
    );

    let through_a_detour = format!("{}/./essay.md", folder.path().display());
    for (options, cause) in [
        (format!("--fix {through_a_detour}"), "--overwrite"),
        (format!("--fix {out}.docx"), "cannot end in .docx"),
        (format!("--fix {out} --track-changes"), "Word file"),
        (format!("--fix {out}/nowhere/a.md"), "folder does not exist"),
    ] {
        let outcome = run(&format!("check {input} {options}"), "");
        assert!(
            outcome.status == 1 && outcome.err.contains(cause),
            "{options}: {}",
            outcome.err
        );
    }
    assert_eq!(fs::read_to_string(&input).unwrap(), slipped);
    run(&format!("check {input} --fix {input} --overwrite"), "");
    assert_eq!(fs::read_to_string(&input).unwrap(), essay(STORY));
}

#[test]
fn a_bad_line_gets_an_error_in_its_place_and_the_rest_go_on() {
    let good = json!({"fragments": STORY}).to_string();
    let bad = [
        "not json",
        "[]",
        "{}",
        r#"{"fragments": ["One."]}"#,
        r#"{"fragments": ["One.", " "]}"#,
        r#"{"fragments": ["A.", "B."], "lang": "xx"}"#,
    ];
    let input = format!(
        "\u{feff}{}",
        bad.map(|bad| format!("{good}\r\n\r\n{bad}\r\n"))
            .concat()
            .repeat(20)
    );
    let outcome = run("order --jsonl --model kmeans", input);
    assert_eq!((outcome.status, outcome.lines().len()), (1, 240));
    for [good, bad] in outcome.lines().as_chunks().0 {
        assert!(
            good["order"].is_array() && bad["error"].is_string(),
            "{good} {bad}"
        );
    }
}

#[test]
fn an_answer_comes_before_the_input_ends_and_a_closed_pipe_ends_quietly() {
    let mut child = start("order --jsonl --model random");
    let (mut stdin, mut stdout, mut line) = (
        child.stdin.take().unwrap(),
        BufReader::new(child.stdout.take().unwrap()),
        String::new(),
    );
    writeln!(stdin, "{}", json!({"fragments": STORY})).unwrap();
    stdout.read_line(&mut line).unwrap();
    assert!(line.contains("order"));
    drop(stdout);
    writeln!(stdin, "{}", json!({"fragments": STORY})).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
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
fn eval_finds_chance_where_a_model_knows_nothing() {
    let document = |number| {
        json!({"sentences": (0..5).map(|place| format!("Zq{number}x{place}.")).collect::<Vec<_>>()})
            .to_string()
            + "\n"
    };
    let input = (0..400).map(document).collect::<String>() + "{\"text\": \"Too short.\"}\noops\n";
    for model in ["random", "bayes", "cosine"] {
        let outcome = run(&format!("eval --json --model {model}"), &input);
        let report = &outcome.lines()[0];
        assert_eq!(
            (&report["documents"], &report["skipped"], outcome.status),
            (&json!(400), &json!(1), 1)
        );
        assert!(outcome.err.contains("line 402"));
        let [low, mean, high] =
            ["low", "mean", "high"].map(|key| report["pairs_in_order"][key].as_f64().unwrap());
        assert!(
            (mean - 0.5).abs() < 0.04 && low < mean && mean < high,
            "{model}: {mean}"
        );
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
}

#[test]
fn every_answer_carries_its_requests_id() {
    let request =
        json!({"id": ["any", 7], "fragments": STORY, "first": STORY[0], "second": STORY[1]});
    for command in [
        "order --model random",
        "pair --model svm",
        "check",
        "explain",
    ] {
        let answers = run(
            &format!("{command} --jsonl"),
            format!("{request}\n{}", json!({"id": "bad"})),
        )
        .lines();
        assert_eq!(
            [&answers[0]["id"], &answers[1]["id"]],
            [&request["id"], &json!("bad")],
            "{command}"
        );
        assert!(
            answers[0].get("error").is_none() && answers[1]["error"].is_string(),
            "{command}"
        );
    }
}

#[test]
fn the_tables_add_up_to_the_ranking() {
    let answer = &run(
        "order --jsonl --runners-up --tables",
        json!({"fragments": STORY}).to_string(),
    )
    .lines()[0];
    let total = |order: &Value| {
        let (order, tables) = (
            serde_json::from_value::<Vec<usize>>(order.clone()).unwrap(),
            &answer["tables"],
        );
        let pairs = (0..4)
            .flat_map(|j| (0..j).map(move |i| (i, j)))
            .map(|(i, j)| &tables["precedence"][order[i]][order[j]]);
        let joins = order
            .array_windows()
            .map(|[from, to]| &tables["next"][from][to]);
        let ends = [&tables["start"][order[0]], &tables["end"][order[3]]];
        pairs
            .chain(joins)
            .chain(ends)
            .map(|entry| entry.as_f64().unwrap())
            .sum::<f64>()
    };
    let second = &answer["runners_up"][0];
    let odds = answer["confidence"].as_f64().unwrap() / second["confidence"].as_f64().unwrap();
    assert!(
        odds >= 1.0 && (total(&answer["order"]) - total(&second["order"]) - odds.ln()).abs() < 1e-3
    );
}

#[test]
fn one_text_gets_the_deep_reader_and_a_batch_the_reader() {
    let (text, request) = (STORY.join("\n"), json!({"fragments": STORY}).to_string());
    assert_eq!(
        run("order", &text).err,
        run("order --model deep", &text).err
    );
    assert_eq!(
        run("order --jsonl", &request).out,
        run("order --jsonl --model reader", &request).out
    );
    assert_ne!(
        run("order --jsonl", &request).out,
        run("order --jsonl --model deep", &request).out
    );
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
            "Left out: 7. Arrange these.",
            "(b) RQP",
            "(a) PQR",
            "(c) RQX is not an order"
        ]
        .map(place)
        .is_sorted(),
        "{err}"
    );
    assert!(
        run(
            "order --model random",
            "Le bateau est parti à l’aube.\nIl faisait froid."
        )
        .err
        .contains("another language")
    );
    assert!(
        run("order", "It rained.\n".repeat(201))
            .err
            .contains("--size")
    );
}

#[test]
fn anyones_predictions_are_graded_and_compared_on_seeded_problems() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file.jsonl");
    let documents = (json!({"sentences": ["Ant.", "Bee.", "Cat.", "Dog.", "Eel."]}).to_string()
        + "\n")
        .repeat(30);
    let problems = |seed| {
        run(
            &format!("eval --seed {seed} --problems {}", file.display()),
            &documents,
        );
        fs::read_to_string(&file).unwrap()
    };
    let [other, own, again] = [2, 1, 1].map(problems);
    assert!(own != other && own == again);

    let alphabetical = own.lines().map(|line| {
        let problem: Value = serde_json::from_str(line).unwrap();
        let mut order = [0, 1, 2, 3, 4];
        order.sort_by_key(|&index| problem["fragments"][index].as_str().unwrap());
        json!({"id": problem["id"], "order": order}).to_string() + "\n"
    });
    let grade = |predictions: String| {
        fs::write(&file, predictions).unwrap();
        run(
            &format!(
                "eval --json --seed 1 --model random --predictions {}",
                file.display()
            ),
            &documents,
        )
    };
    let report = &grade(alphabetical.clone().collect()).lines()[0];
    let [theirs, lead] = [&report["against"], &report["against"]["difference"]]
        .map(|part| part["kendall_tau"]["mean"].as_f64());
    assert_eq!(report["kendall_tau"]["mean"], 1.0);
    assert!((theirs.unwrap() + lead.unwrap() - 1.0).abs() < 1e-6);
    let partial = grade(alphabetical.skip(1).collect());
    assert!(
        partial.status == 1
            && partial.out.is_empty()
            && partial.err.contains("no prediction with the id 1")
    );
}
