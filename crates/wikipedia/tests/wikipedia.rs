use serde_json::json;
use unshuffle_engine::Language::{English, German};
use unshuffle_engine::text::source::Article;
use unshuffle_wikipedia::{Extract, Refusal, article_named, article_request};

#[test]
fn an_article_is_named_by_title_or_address() {
    for (typed, expected) in [
        (" Ada Lovelace\n", Ok((English, "Ada Lovelace"))),
        ("https://de.m.wikipedia.org/wiki/K%C3%B6lner_Dom#Geschichte", Ok((German, "Kölner Dom"))),
        ("en.wikipedia.org/w/index.php?title=AC/DC&oldid=1", Ok((English, "AC/DC"))),
        ("https://fr.wikipedia.org/wiki/Paris", Err(Refusal::OtherSite)),
        ("https://example.org/wiki/Paris", Err(Refusal::OtherSite)),
        ("Paris|London", Err(Refusal::Missing)),
    ] {
        assert_eq!(
            article_named(typed, English),
            expected.map(|(lang, title)| Article { lang, title: title.into() }),
            "{typed}"
        );
    }
}

#[test]
fn a_title_stays_text_in_a_request() {
    assert!(article_request(&article_named("Q&A #1", English).unwrap()).ends_with("&titles=Q%26A%20%231"));
}

#[test]
fn an_extract_keeps_only_its_prose() {
    let extract = "A circle is round.\n\n\n== Empty ==\n\n\n=== Area ===\nIts area is \n  \n    \n      A\n    \n    {\\displaystyle {A}}\n  \n in all.\nA list item\n\n\n== References ==\nSmith, J. (1990). Circles.";
    let answer = json!({"query": {"pages": [{"title": "Circle", "extract": extract}]}});
    let sections = Extract::read(&answer.to_string(), English).unwrap().sections;
    let found: Vec<_> = sections.iter().map(|section| (section.heading.as_deref(), section.text.as_str())).collect();
    assert_eq!(found, [(None, "A circle is round."), (Some("Area"), "Its area is A in all.")]);
}

#[test]
fn an_answer_without_an_article_says_why() {
    for (answer, refusal) in [
        (json!({"query": {"pages": [{"title": "Xq", "missing": true}]}}), Refusal::Missing),
        (
            json!({"query": {"pages": [{"title": "M", "extract": "M may be.", "pageprops": {"disambiguation": ""}}]}}),
            Refusal::Ambiguous,
        ),
        (json!({"query": {"pages": [{"title": "List", "extract": "One\nTwo"}]}}), Refusal::NoProse),
        (json!({"error": {"code": "ratelimited"}}), Refusal::Unreadable),
    ] {
        assert_eq!(Extract::read(&answer.to_string(), English), Err(refusal));
    }
}
