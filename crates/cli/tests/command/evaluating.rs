//! `eval`, as a researcher uses it.

use std::fs;

use serde_json::{Value, json};

use crate::{FRENCH, Folder, STORY, json_lines, run};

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

/// Documents whose true order is the alphabet's, and their problems under seed 7.
fn bench() -> Folder {
    let document = |number| {
        let sentences = ["Ant <script>.", "Bee & wasp.", "Cat.", "Dog.", "Eel."];
        format!(
            "{}\n",
            json!({"id": format!("<i>{number}"), "sentences": sentences})
        )
    };
    let folder = Folder::with(&[("texts.jsonl", &(1..=8).map(document).collect::<String>())]);
    assert_eq!(
        folder
            .run("eval texts.jsonl --seed 7 --problems problems.jsonl")
            .status,
        0
    );
    folder
}

/// Writes the right answers, each with what `tag` makes of its problem and that one's line.
fn predict(folder: &Folder, name: &str, tag: fn(&Value, usize) -> Value) {
    let answer = |(problem, line): (&Value, usize)| {
        let mut order = [0, 1, 2, 3, 4];
        order.sort_by_key(|&index| problem["fragments"][index].as_str().unwrap());
        let mut answer = tag(problem, line);
        answer["order"] = json!(order);
        format!("{answer}\n")
    };
    let problems = json_lines(&folder.read("problems.jsonl"));
    folder.write(
        name,
        &problems.iter().zip(1..).map(answer).collect::<String>(),
    );
}

#[test]
fn predictions_for_another_seed_are_refused() {
    let folder = bench();
    predict(&folder, "bare", |problem, _| json!({"id": problem["id"]}));
    predict(&folder, "numbered", |_, line| json!({"id": line}));
    predict(
        &folder,
        "marked",
        |problem, _| json!({"id": problem["id"], "shuffle": problem["shuffle"]}),
    );
    for (name, cause) in [
        ("bare", "problems of --seed 7"),
        ("numbered", "problems of --seed 7"),
        ("marked", "another problem"),
    ] {
        let eval = format!("eval texts.jsonl --json --predictions {name}");
        folder.run(&eval).assert_refused(cause);
        let graded = folder.run(&format!("{eval} --seed 7"));
        assert_eq!(graded.lines()[0]["kendall_tau"]["mean"], 1.0, "{name}");
        assert_eq!(graded.err, "");
    }

    folder.write(
        "ours",
        &folder
            .run("order --jsonl problems.jsonl --model random")
            .out,
    );
    folder
        .run("eval texts.jsonl --predictions ours")
        .assert_refused("another problem");
}

#[test]
fn several_systems_share_a_table_rows_and_a_page() {
    let folder = bench();
    predict(&folder, "<b>", |problem, _| json!({"id": problem["id"]}));
    let eval =
        "eval texts.jsonl --seed 7 --predictions <b> --model random --model bayes --domain films";

    let table = folder
        .run(&format!("{eval} --rows rows.jsonl --report report.html"))
        .out;
    for start in ["<b> ", "random ", "bayes ", "over random ", "over bayes "] {
        assert!(table.lines().any(|line| line.starts_with(start)), "{table}");
    }

    let rows = json_lines(&folder.read("rows.jsonl"));
    assert_eq!([&rows[0]["id"], &rows[7]["id"]], ["<i>1", "<i>8"]);
    assert!(
        rows.iter()
            .all(|row| row["true_order"] == row["predicted"]["<b>"])
    );
    let mean: f64 = rows
        .iter()
        .map(|row| row["kendall_tau"]["bayes"].as_f64().unwrap() / 8.0)
        .sum();
    let bayes = &folder.run(&format!("{eval} --json")).lines()[0]["systems"][2];
    let lead = bayes["difference"]["kendall_tau"]["mean"].as_f64().unwrap();
    assert!(bayes["name"] == "bayes" && (mean + lead - 1.0).abs() < 1e-9);

    let page = folder.read("report.html");
    for (markup, as_text) in [
        ("<script>", "&lt;script&gt;"),
        ("<b>", "&lt;b&gt;"),
        ("<i>", "&lt;i&gt;"),
    ] {
        assert!(!page.contains(markup) && page.contains(as_text), "{markup}");
    }
}

#[test]
fn eval_names_its_model_and_skips_a_third_language() {
    let documents = format!(
        "{}\n{}",
        json!({"sentences": STORY}),
        json!({"sentences": FRENCH})
    );
    assert!(run("eval", &documents).out.contains("\ndeep "));
    let outcome = run("eval --json", &documents);
    let figures = &outcome.lines()[0];
    assert!(figures["model"] == "deep" && figures["documents"] == 1 && figures["skipped"] == 1);
    assert!(outcome.status == 0 && outcome.err.contains("line 2 is skipped"));
}

#[test]
fn eval_writes_over_none_of_its_inputs() {
    let folder = bench();
    predict(&folder, "mine", |problem, _| json!({"id": problem["id"]}));
    let inputs = || ["texts.jsonl", "mine"].map(|name| folder.read(name));
    let before = inputs();
    for (options, cause) in [
        ("--problems ./texts.jsonl", "is an input"),
        ("--rows texts.jsonl", "is an input"),
        ("--predictions mine --report ./mine", "is an input"),
        ("--rows same --report ./same", "cannot both"),
    ] {
        folder
            .run(&format!("eval texts.jsonl --seed 7 {options}"))
            .assert_refused(cause);
    }
    assert_eq!(inputs(), before);
}
