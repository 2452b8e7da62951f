use unshuffle_text::Omission;

use crate::{assert_all, make, sentences};

const STYLES: &str = "<style styleId='Kop1'><name val='heading 1'/></style>
    <style styleId='Chapter'><name val='Chapter'/><basedOn val='Kop1'/></style>
    <style styleId='Part'><name val='Part'/><pPr><outlineLvl val='0'/></pPr></style>
    <style styleId='a3'><name val='caption'/></style>
    <style styleId='Key'><name val='Key'/><rPr><vanish/></rPr></style>
    <style styleId='Loop'><name val='Loop'/><basedOn val='Loop'/></style>";

/// Text in square brackets is a plain run.
fn sentences_of(body: &str) -> String {
    sentences(
        "a.docx",
        &make::docx(
            &body.replace('[', "<r><t>").replace(']', "</t></r>"),
            STYLES,
        ),
    )
}

#[test]
fn what_stands_between_the_paragraphs_is_left_out() {
    let cases = [
        "<p><pPr><pStyle val='Chapter'/></pPr>[Why go?]</p>",
        "<p><pPr><pStyle val='Part'/></pPr>[Why go?]</p>",
        "<p><pPr><pStyle val='a3'/></pPr>[The harbour in May.]</p>",
        "<p><r><rPr><sz val='32'/></rPr><t>Arriving</t></r></p>",
        "<p>[Figure 2: The harbour in May.]</p>",
        "<p>[Arriving ........ 2]</p>",
        "<sdt><sdtPr><docPartObj><docPartGallery val='Table of Contents'/></docPartObj></sdtPr><p>[Why go? 2]</p></sdt>",
        "<p><r><rPr><rStyle val='Key'/></rPr><t>This comes first.</t></r></p>",
        "<p><del><r><delText>Oops.</delText></r></del><moveFrom>[We landed.]</moveFrom></p>",
        "<p><r><instrText>PAGE</instrText></r><r><footnoteReference id='1'/></r></p>",
        "<tbl><tr><tc><p>[Oban]</p></tc><tc><p>[12 p.m.]</p></tc></tr></tbl>",
        "<p><r><pict><txbxContent><p>[North pier]</p></txbxContent></pict></r></p>",
    ];
    let between = |body| sentences_of(&format!("<p>[We left.]</p>{body}<p>[We landed.]</p>"));
    assert_all(cases.map(|body| (body, between(body), "We left. ¦ We landed.")));
}

#[test]
fn text_is_found_wherever_it_stands() {
    let cases = [
        "<p>[We le]<ins>[ft. ]</ins><hyperlink>[We landed.]</hyperlink></p>",
        "<tbl><tr><tc><p>[We left.]</p></tc></tr><tr><tc><p>[We landed.]</p></tc></tr></tbl>",
        "<p>[We ]<r><AlternateContent><Choice><txbxContent><p>[We landed.]</p></txbxContent></Choice>
            <Fallback><txbxContent><p>[We landed.]</p></txbxContent></Fallback></AlternateContent></r>[left.]</p>",
        "<p><pPr><pStyle val='Loop'/></pPr>[We left.]<r><br/></r>[We landed.]</p>",
        "<p><r><rPr><rStyle val='Key'/><vanish val='0'/></rPr><t>We left.</t></r></p><p>[We landed.]</p>",
        "<p><r><rPr><b/></rPr><t>We left.</t></r></p><sdt><sdtContent><p>[We landed.]</p></sdtContent></sdt>",
    ];
    assert_all(cases.map(|body| (body, sentences_of(body), "We left. ¦ We landed.")));
}

#[test]
fn an_equation_is_written_on_one_line() {
    let cases = [
        (
            "<oMath><f><num>[a+b]</num><den>[2]</den></f></oMath>",
            "(a+b)/2",
        ),
        (
            "<oMath><sSup><e><d><e>[x+1]</e></d></e><sup>[2]</sup></sSup></oMath>",
            "(x+1)²",
        ),
        ("<oMath><rad><deg/><e>[2]</e></rad></oMath>", "√2"),
        (
            "[10]<r><rPr><vertAlign val='superscript'/></rPr><t>-3</t></r>",
            "10⁻³",
        ),
    ];
    assert_all(cases.map(|(math, line)| {
        (
            math,
            sentences_of(&format!("<p>[Take ]{math}[ of it.]</p>")),
            format!("Take {line} of it."),
        )
    }));
}

fn omissions(file: &[u8]) -> Vec<Omission> {
    Vec::from_iter(unshuffle_formats::read("a.docx", file).unwrap().omissions)
}

#[test]
fn a_symbol_reads_as_it_is_shown() {
    let in_symbol = |text| format!("<rPr><rFonts ascii='Symbol'/></rPr><t>{text}</t>");
    let cases = [
        ("<sym font='Symbol' char='F06D'/>".to_owned(), "μ"),
        ("<sym font='Symbol' char='002D'/><t>12</t>".into(), "−12"),
        ("<sym font='Wingdings' char='F0E0'/>".into(), "→"),
        ("<sym font='Webdings' char='F021'/>".into(), "\u{fffd}"),
        (in_symbol("m ´ \u{f0b3} α"), "μ × ≥ α"),
        ("<AlternateContent><Choice><symEx char='1F60A'/></Choice><Fallback><t>😊</t></Fallback></AlternateContent>".into(), "😊"),
    ];
    for (run, shown) in cases {
        let file = make::docx(
            &format!("<p><r><t>Take </t></r><r>{run}</r><r><t> of it.</t></r></p>"),
            "",
        );
        assert_eq!(sentences("a.docx", &file), format!("Take {shown} of it."));
        assert_eq!(
            omissions(&file) == [Omission::UnknownSymbols],
            shown == "\u{fffd}"
        );
    }
}

#[test]
fn an_embedded_document_is_read_or_told_of() {
    let inner = make::docx("<p><r><t>We ate.</t></r></p>", "");
    let cases: [(&str, &[u8], bool); 4] = [
        ("a.html", b"<h1>Lunch</h1><p>We <b>ate</b>.</p>", true),
        ("a.txt", b"We ate.\r\n", true),
        ("a.docx", &inner, true),
        ("a.rtf", b"{\\rtf1 We ate.}", false),
    ];
    for (name, bytes, is_read) in cases {
        let body = "<document><p><r><t>We left.</t></r></p><altChunk id='c'/><p><r><t>We landed.</t></r></p></document>";
        let relationships =
            format!("<Relationships><Relationship Id='c' Target='{name}'/></Relationships>");
        let file = make::zip(&[
            ("word/document.xml", body.as_bytes()),
            ("word/_rels/document.xml.rels", relationships.as_bytes()),
            (&format!("word/{name}"), bytes),
        ]);
        let (cards, missing) = match is_read {
            true => ("We left. ¦ We ate. ¦ We landed.", vec![]),
            false => ("We left. ¦ We landed.", vec![Omission::EmbeddedDocument]),
        };
        assert_eq!(sentences("a.docx", &file), cards);
        assert_eq!(omissions(&file), missing);
    }
}

#[test]
fn an_object_or_a_matrix_is_told_of() {
    for (inline, omission) in [
        (
            "<r><object><OLEObject ProgID='Equation.3'/></object></r>",
            Omission::EmbeddedDocument,
        ),
        (
            "<oMath><m><mr><e><r><t>1</t></r></e></mr></m></oMath>",
            Omission::FlattenedFormulas,
        ),
    ] {
        let body = format!("<p><r><t>Take </t></r>{inline}<r><t> of it.</t></r></p>");
        assert_eq!(omissions(&make::docx(&body, "")), [omission]);
    }
}

#[test]
fn a_name_block_and_a_centred_title_are_no_sentences() {
    let body = "<p>[Jane Doe]</p><p>[Mr. Smith]</p><p>[English 101]</p><p>[4 May 2025]</p>
        <p>[Our school built a garden behind the gym last spring. The idea came from our teacher.]</p>
        <p><pPr><jc val='center'/></pPr>[Works Cited]</p>";
    assert_eq!(
        sentences_of(body),
        "Our school built a garden behind the gym last spring. ¦ The idea came from our teacher."
    );
}
