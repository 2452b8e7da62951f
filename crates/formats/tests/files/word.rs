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
