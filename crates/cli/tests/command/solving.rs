//! `solve`.

use serde_json::json;

use crate::{STORY, run};

fn cards() -> String {
    format!(
        "A. {}\nB. {}\nC. {}\nD. {}",
        STORY[2], STORY[0], STORY[3], STORY[1]
    )
}

#[test]
fn each_question_gets_its_answer_beside_its_own_key() {
    let cards = cards();
    let paper = format!(
        "1. Arrange these.\n{cards}\n(a) ABCD (b) BDAC (c) BADC\nAnswer: (c)\n\n\
         2. Find the odd one out.\n{cards}\n\n\
         3. Arrange these.\n{cards}"
    );
    let outcome = run("solve --json --model reader", &paper);
    let answers = &outcome.lines()[0];
    let summary =
        |at: usize| json!(["number", "form", "answer", "key"].map(|field| &answers[at][field]));
    assert_eq!(summary(0), json!([1, "order", "b", "c"]));
    assert!(
        answers[1]["error"]
            .as_str()
            .unwrap()
            .to_lowercase()
            .contains("odd one out")
    );
    assert_eq!(summary(2), json!([3, "order", "BDAC", null]));
    assert_eq!(outcome.status, 1);

    let plain = run("solve --model reader", paper).out;
    assert!(
        plain.starts_with("1. (b) BDAC") && plain.contains("The key says c."),
        "{plain}"
    );
}

#[test]
fn an_order_that_is_none_of_the_offers_is_said_to_be() {
    let plain = run(
        "solve --model reader",
        format!("{}\n(a) ABCD (b) CABD", cards()),
    )
    .out;
    assert!(
        plain.contains("BDAC, is none of the offers") && !plain.contains("sure"),
        "{plain}"
    );
}

#[test]
fn a_sentence_is_put_into_its_gap() {
    let [first, second, third, last] = STORY;
    let question = format!(
        "Where would the following sentence best fit?\n{third}\n\n{first} [1] {second} [2] {last} [3]"
    );
    let answer = &run("solve --json", question).lines()[0][0];
    assert_eq!([&answer["form"], &answer["answer"]], ["insert", "2"]);
}
