use crate::{assert_all, sentences};

const LEFT: &str = "The ferry left at dawn.";
const LANDED: &str = "We landed at noon.";

#[test]
fn what_surrounds_or_interrupts_an_article_is_left_out() {
    let cases = [
        "<article><p>LEFT<figure><img src=a><figcaption>The harbour in May.</figcaption></figure><p>LANDED</article>",
        "<div id=cookie-bar><p>We use cookies to improve this site.</div><main><p>LEFT<p>LANDED</main>",
        "<article><p>LEFT<aside><p>Read also our guide.</aside><p>LANDED</article><footer><p>All rights reserved.",
        "<article><p>LEFT<p>LANDED</article><div class=comments><p>What a lovely trip, I must say, thank you.</div>",
        "<article><p class=date>3 May 2020<p>LEFT<div>Advertisement</div><p>LANDED<p><a href=/>More stories</a></article>",
        "<p>LEFT<span class=sr-only>Opens in a new tab.</span><p style='DISPLAY: none'>Thanks.<p>LANDED",
        "<p>LEFT<a href='#n1'><sup>1</sup></a> LANDED<sup>2</sup><ol class=footnotes><li>See the log.</ol>",
        "<style>/* a */ .off, #tip { color: red; display: none }</style><p>LEFT<p class=off>Thanks.<p id=tip>Click.<p>LANDED",
        "<ul><li><a href=/a>Sport</a><li><a href=/b>Weather</a></ul><p>LEFT<p>LANDED",
    ];
    assert_all(cases.map(|page| (page, sentences_of(page), format!("{LEFT} ¦ {LANDED}"))));
}

#[test]
fn an_article_survives_whatever_holds_it() {
    let cases = [
        "<table><tr><td><a href=/>Home</a><td><p>LEFT<p>LANDED</table>",
        "<form id=page><div>LEFT</div><div>LANDED</div></form>",
        "<body style='display:none'><p>LEFT<p>LANDED",
        "<div class=has-caption><h1>Trip</h1><p>LEFT<p>LANDED</div>",
        "<section><h2>Out</h2><div><p>LEFT</div></section><section><h2>In</h2><div><p>LANDED</div></section>",
        "LEFT<br><br>LANDED",
        "<style>@media print { .a { display: none } } .b { display: none } .b.open { display: block }</style><p class=a>LEFT<p class=b>LANDED",
        "<ol><li>LEFT<li>LANDED</ol>",
        "<blockquote>LEFT</blockquote><pre>LANDED</pre>",
    ];
    assert_all(cases.map(|page| (page, sentences_of(page), format!("{LEFT} ¦ {LANDED}"))));
}

#[test]
fn an_article_in_several_wrappers_keeps_its_ends() {
    let middle = "Fog hid the island, the reef, the tower and the shore, so we saw nothing at all for hours.";
    let cases = [
        "<article><div class=intro><div><p>LEFT</div></div><div class=body><div>MIDDLE</div></div>\
         <section><div><p>LANDED</div></section><div class=author-box><div><p>Ann writes on ships.</div></div></article>",
        "<div><div class='row first'><div class=text><p>LEFT</div></div><div class=row><div class=text>MIDDLE</div></div>\
         <div class=row><div class=text><p>LANDED</div></div><div class=box><div><p>Try our quiz.</div></div></div>",
    ];
    assert_all(cases.map(|page| {
        let found = sentences_of(&page.replace("MIDDLE", &format!("<p>{middle}").repeat(8)));
        (
            page,
            found,
            format!("{LEFT} ¦ {} ¦ {LANDED}", [middle; 8].join(" ¦ ")),
        )
    }));
}

#[test]
fn powers_and_formulas_stay_in_their_sentence() {
    let cases = [
        (
            "<p>On the 2<sup>nd</sup> day we saw 5 km<sup>2</sup> of ice.",
            "On the 2nd day we saw 5 km² of ice.",
        ),
        ("<p>It takes 2<sup>n</sup> steps.", "It takes 2^n steps."),
        (
            "<p>Shade <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math> of it.",
            "Shade 1/2 of it.",
        ),
    ];
    assert_all(cases.map(|(page, expected)| (page, sentences_of(page), expected)));
}

#[test]
fn a_page_is_read_in_the_encoding_that_it_declares() {
    let page = b"<meta http-equiv=Content-Type content='text/html; charset=ISO-8859-2'><p>We saw \xa3\xf3d\xbc.";
    assert_eq!(sentences("a.html", page), "We saw Łódź.");
    assert_eq!(
        sentences(
            "resaved.html",
            "<meta charset=latin2><p>We saw Łódź.".as_bytes()
        ),
        "We saw Łódź."
    );
}

fn sentences_of(page: &str) -> String {
    sentences(
        "a.html",
        page.replace("LEFT", LEFT)
            .replace("LANDED", LANDED)
            .as_bytes(),
    )
}
