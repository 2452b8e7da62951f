use serde_json::json;
use unshuffle_engine::Language::English;
use unshuffle_wikipedia::{Extract, Refusal, article_named, article_request};

#[test]
fn an_article_is_named_by_title_or_address() {
    for (typed, expected) in [
        (" Ada Lovelace\n", Ok(("en", "titles=Ada%20Lovelace"))),
        ("Q&A #1", Ok(("en", "titles=Q%26A%20%231"))),
        (
            "https://de.m.wikipedia.org/wiki/K%C3%B6lner_Dom#Geschichte",
            Ok(("de", "titles=K%C3%B6lner%20Dom")),
        ),
        (
            "en.wikipedia.org/w/index.php?title=AC/DC&oldid=1",
            Ok(("en", "titles=AC%2FDC")),
        ),
        (
            "https://en.wikipedia.org/w/index.php?title=Ada+Lovelace",
            Ok(("en", "titles=Ada%20Lovelace")),
        ),
        (
            "https://en.wikipedia.org/w/index.php?title=C%2B%2B",
            Ok(("en", "titles=C%2B%2B")),
        ),
        (
            "https://en.wikipedia.org/wiki/C++?useskin=vector",
            Ok(("en", "titles=C%2B%2B")),
        ),
        (
            "https://de.wikipedia.org/?curid=974",
            Ok(("de", "pageids=974")),
        ),
        (
            "https://en.wikipedia.org/w/index.php?title=Old&curid=974#Life",
            Ok(("en", "pageids=974")),
        ),
        (
            "https://en.wikipedia.org/wiki?curid=974|975",
            Err(Refusal::Missing),
        ),
        (
            "https://en.wikipedia.org/wiki/Paris%7CLondon",
            Err(Refusal::Missing),
        ),
        ("https://en.wikipedia.org/wiki/", Err(Refusal::Missing)),
        (
            "https://fr.wikipedia.org/wiki/Paris",
            Err(Refusal::OtherSite),
        ),
        ("https://example.org/wiki/Paris", Err(Refusal::OtherSite)),
        ("Paris|London", Err(Refusal::Missing)),
    ] {
        let request = article_named(typed, English).map(|article| article_request(&article));
        let site_and_page = request.as_ref().map(|url| {
            (
                &url["https://".len()..][..2],
                url.rsplit('&').next().unwrap(),
            )
        });
        assert_eq!(site_and_page, expected.as_ref().copied(), "{typed}");
    }
}

#[test]
fn the_text_after_a_formula_survives() {
    for tex in [
        r"{\displaystyle f=\left\{x\right.}",
        r"{\displaystyle f=\left.x\right\}}",
        r"{\textstyle {\begin{matrix}a\\{b}\end{matrix}}}",
        r"{\displaystyle f={x}",
    ] {
        for formula in [
            format!("\n  \n    \n      f\n    \n    {tex}\n  \n"),
            format!("f{tex}"),
        ] {
            let extract =
                format!("We call {formula} a map.\nIt is smooth.\n\n== Uses ==\nIt has many.");
            let answer = json!({"query": {"pages": [{"title": "Map", "extract": extract}]}});
            let sections = Extract::read(&answer.to_string(), English)
                .unwrap()
                .sections;
            let texts: Vec<_> = sections
                .iter()
                .map(|section| section.text.as_str())
                .collect();
            assert_eq!(
                texts,
                ["We call f a map.\n\nIt is smooth.", "It has many."],
                "{formula}"
            );
        }
    }
}

#[test]
fn an_extract_keeps_only_its_prose() {
    let extract = "A circle is round.\n\n\n== Empty ==\n\n\n=== Area ===\nIts area is \n  \n    \n      A\n    \n    {\\displaystyle {A}}\n  \n in all.\nA list item\n\n\n== References ==\nSmith, J. (1990). Circles.";
    let answer = json!({"query": {"pages": [{"title": "Circle", "extract": extract}]}});
    let sections = Extract::read(&answer.to_string(), English)
        .unwrap()
        .sections;
    let found: Vec<_> = sections
        .iter()
        .map(|section| (section.heading.as_deref(), section.text.as_str()))
        .collect();
    assert_eq!(
        found,
        [
            (None, "A circle is round."),
            (Some("Area"), "Its area is A in all.")
        ]
    );
}

#[test]
fn an_answer_without_an_article_says_why() {
    for (answer, refusal) in [
        (
            json!({"query": {"pages": [{"title": "Xq", "missing": true}]}}),
            Refusal::Missing,
        ),
        (
            json!({"query": {"pages": [{"title": "M", "extract": "M may be.", "pageprops": {"disambiguation": ""}}]}}),
            Refusal::Ambiguous,
        ),
        (
            json!({"query": {"pages": [{"title": "List", "extract": "One\nTwo"}]}}),
            Refusal::NoProse,
        ),
        (
            json!({"error": {"code": "ratelimited"}}),
            Refusal::Unreadable,
        ),
    ] {
        assert_eq!(Extract::read(&answer.to_string(), English), Err(refusal));
    }
}
