use serde_json::json;
use unshuffle_text::{Language::English, Omission};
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

/// As the Math extension writes it, with its TeX beside it.
fn math(mathml: &str) -> String {
    format!(
        "<span><span><math alttext=\"{{\\displaystyle x>0}}\">\n  <semantics>\n    <mrow>\n      {mathml}\n    </mrow>\n    \
         <annotation encoding=\"application/x-tex\">{{\\displaystyle x&gt;0}}</annotation>\n  </semantics>\n</math></span></span>"
    )
}

fn read(html: &str, fragment: Option<&str>) -> Extract {
    let redirects = json!([{"from": "Disc", "to": "Circle", "tofragment": fragment}]);
    let answer =
        json!({"query": {"redirects": redirects, "pages": [{"title": "Circle", "extract": html}]}});
    Extract::read(&answer.to_string(), English).unwrap()
}

#[test]
fn powers_and_formulas_stay_in_their_sentence() {
    let area = math(
        "<mi>A</mi> <mo>=</mo> <mi>&#x3C0;<!-- π --></mi> <mspace/> <msup><mi>r</mi> <mn>2</mn></msup>",
    );
    let half = math("<mfrac><mn>1</mn> <mn>2</mn></mfrac>");
    for (html, text, omission) in [
        (
            "<p class=\"mw-empty-elt\">\n</p><p>It has 6×10<sup>24</sup>&#160;kg, 10<sup>−3</sup> of it H<sub>2</sub>O.\n</p>".to_owned(),
            "It has 6×10²⁴ kg, 10⁻³ of it H₂O.",
            None,
        ),
        (
            "<p>The 2<sup>nd</sup> <b>R&amp;D</b> step takes 2<sup><i>n</i>+1</sup> days &lt;at most&gt;.</p>".to_owned(),
            "The 2nd R&D step takes 2^(n+1) days <at most>.",
            None,
        ),
        (
            format!("<p>Its area is\n</p>\n<dl><dd>{area}</dd></dl>\n<p>where r is the radius.</p><p>It is round.</p>"),
            "Its area is A=π r² where r is the radius.\n\nIt is round.",
            None,
        ),
        (
            format!("<p>Its area is:</p><dl><dd>{area}</dd></dl><p>It is round.</p>"),
            "Its area is: A=π r²\n\nIt is round.",
            None,
        ),
        (
            "<p>Euclid wrote:</p><blockquote><p>It is round.</p></blockquote>".to_owned(),
            "Euclid wrote: It is round.",
            None,
        ),
        (format!("<p>Shade {half} of it.</p>"), "Shade 1/2 of it.", Some(Omission::FlattenedFormulas)),
        (
            "<p>Its area is</p>\n\n<p>where r is the radius.</p>".to_owned(),
            "Its area is […] where r is the radius.",
            Some(Omission::Gaps),
        ),
    ] {
        let lead = &read(&html, None).sections[0];
        assert_eq!(lead.text, text);
        assert_eq!(lead.omissions, omission.into_iter().collect(), "{text}");
    }
}

const ARTICLE: &str = "<p>A circle is round.</p>\
    <h2 data-mw-anchor=\"Its_measures\">Its measures</h2>\
    <h3><span id=\"Disc\"></span>Area</h3><p>It has one.</p><ul><li>An item</li></ul>\
    <h2>Kinds</h2><ul><li>Large</li></ul>\
    <h2>References</h2><p>Smith, J. (1990). Circles.</p>\
    <h3>Books</h3><ul><li>Lee, A. (2001). Discs.</li></ul>\
    <h2>Legacy</h2><p>It rolls.</p>";

#[test]
fn an_extract_keeps_only_its_prose() {
    let sections = read(ARTICLE, None).sections;
    let found: Vec<_> = sections
        .iter()
        .map(|section| (section.heading.as_deref(), section.text.as_str()))
        .collect();
    assert_eq!(
        found,
        [
            (None, "A circle is round."),
            (Some("Area"), "It has one."),
            (Some("Legacy"), "It rolls.")
        ]
    );
}

#[test]
fn a_redirect_to_a_section_opens_it_or_says_why_not() {
    for (fragment, wanted) in [
        ("Legacy", 2),
        ("Disc", 1),
        ("Its measures", 1),
        ("Kinds", 0),
        ("Gone", 0),
    ] {
        let extract = read(ARTICLE, Some(fragment));
        assert_eq!(extract.wanted, wanted, "{fragment}");
        let told = (wanted == 0).then(|| Omission::WiderArticle(fragment.to_owned()));
        assert_eq!(
            extract.sections[wanted].omissions,
            told.into_iter().collect()
        );
    }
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
            json!({"query": {"pages": [{"title": "List", "extract": "<ul><li>One</li><li>Two</li></ul>"}]}}),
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
