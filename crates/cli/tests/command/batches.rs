//! `--jsonl`.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::{FRENCH, STORY, run, start};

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
    assert!(output.status.code() == Some(141) && output.stderr.is_empty());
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
fn the_deep_reader_is_the_default() {
    let request = json!({"fragments": STORY, "first": STORY[0], "second": STORY[1]}).to_string();
    for command in ["order", "pair", "check"] {
        let [default, deep, reader] = ["", " --model deep", " --model reader"]
            .map(|model| run(&format!("{command} --jsonl{model}"), &request));
        assert!(
            default.out == deep.out && default.out != reader.out,
            "{command}"
        );
        assert_eq!(default.err, "", "a pipe gets no progress");
    }
}

#[test]
fn each_line_is_read_in_its_language_or_refused() {
    for (request, cause) in [
        (json!({"fragments": STORY, "lang": "en-US"}), None),
        (json!({"fragments": STORY, "lang": "de_AT"}), None),
        (json!({"fragments": FRENCH, "lang": "EN"}), None),
        (
            json!({"fragments": FRENCH}),
            Some("This seems to be neither English nor German"),
        ),
        (
            json!({"fragments": FRENCH, "lang": "fr"}),
            Some("There are no models for the language “fr”"),
        ),
    ] {
        let answer = &run("order --jsonl --model random", request.to_string()).lines()[0];
        match cause {
            None => assert!(answer["order"].is_array(), "{answer}"),
            Some(cause) => assert!(
                answer["error"].as_str().unwrap().starts_with(cause),
                "{answer}"
            ),
        }
    }
}
