//! Word files from a short notation, and back.
//!
//! A line is a paragraph, which may start with `<item>`, `<caption>` or `<section>`. `<table>`, `<cell>` and
//! `</table>` have lines of their own. `<pic>`, `<page>`, `<br>` and `<note>` stand for themselves. `<comment>`,
//! `<bookmark>`, `<field>`, `<simple>`, `<link>`, `<control>`, `<b>`, `<ins>` and `<del>` are closed as in HTML.

use std::io::{Cursor, Read};

use roxmltree::{Document, Node};
use zip::ZipArchive;

use crate::make;

const OOXML: &str = "http://schemas.openxmlformats.org";
const TUTOR: &str = "w:author='Tutor' w:date='2020-01-01T00:00:00Z'";

pub fn docx(sketch: &str) -> Vec<u8> {
    let mut maker = Maker::default();
    let body: String = sketch.lines().map(|line| maker.line(line)).collect();
    let part = |root: &str, contents: &str| {
        format!(
            "<w:{root} xmlns:w='{OOXML}/wordprocessingml/2006/main' \
            xmlns:wp='{OOXML}/drawingml/2006/wordprocessingDrawing'>{contents}</w:{root}>"
        )
    };
    let relationships = |targets: &[(&str, &str)]| {
        let one = |(kind, target): &(&str, &str)| {
            format!(
                "<Relationship Id='{kind}' Type='{OOXML}/officeDocument/2006/relationships/{kind}' Target='{target}'/>"
            )
        };
        let all: String = targets.iter().map(one).collect();
        format!("<Relationships xmlns='{OOXML}/package/2006/relationships'>{all}</Relationships>")
    };
    let types = format!(
        "<Types xmlns='{OOXML}/package/2006/content-types'>\
        <Default Extension='rels' ContentType='application/vnd.openxmlformats-package.relationships+xml'/>\
        <Default Extension='xml' ContentType='application/xml'/><Override PartName='/word/document.xml' \
        ContentType='application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml'/></Types>"
    );
    let annotations = [("comments", "comments.xml"), ("footnotes", "footnotes.xml")];
    let parts = [
        ("[Content_Types].xml", types),
        (
            "_rels/.rels",
            relationships(&[("officeDocument", "word/document.xml")]),
        ),
        ("word/_rels/document.xml.rels", relationships(&annotations)),
        (
            "word/document.xml",
            part("document", &format!("<w:body>{body}<w:sectPr/></w:body>")),
        ),
        ("word/comments.xml", part("comments", &maker.comments)),
        ("word/footnotes.xml", part("footnotes", &maker.notes)),
    ];
    make::zip(&parts.each_ref().map(|(name, xml)| (*name, xml.as_bytes())))
}

#[derive(Default)]
struct Maker {
    last_id: usize,
    comment: usize,
    bookmark: usize,
    is_bold: bool,
    is_deleted: bool,
    comments: String,
    notes: String,
}

impl Maker {
    fn line(&mut self, line: &str) -> String {
        let properties = match line.split_inclusive('>').next().unwrap_or_default() {
            "<table>" => return "<w:tbl><w:tr><w:tc>".into(),
            "<cell>" => return "</w:tc><w:tc>".into(),
            "</table>" => return "</w:tc></w:tr></w:tbl>".into(),
            "<item>" => "<w:numPr><w:ilvl w:val='0'/><w:numId w:val='1'/></w:numPr>",
            "<caption>" => "<w:pStyle w:val='Caption'/>",
            "<section>" => "<w:sectPr/>",
            _ => "",
        };
        let mut xml = format!("<w:p><w:pPr>{properties}</w:pPr>");
        for piece in line.split('<') {
            let (tag, text) = piece.split_once('>').unwrap_or(("", piece));
            xml += &self.tag(tag);
            xml += &self.text(text);
        }
        xml + "</w:p>"
    }

    fn text(&self, text: &str) -> String {
        let bold = if self.is_bold {
            "<w:rPr><w:b/></w:rPr>"
        } else {
            ""
        };
        let tag = if self.is_deleted { "delText" } else { "t" };
        match text {
            "" => String::new(),
            _ => format!("<w:r>{bold}<w:{tag} xml:space='preserve'>{text}</w:{tag}></w:r>"),
        }
    }

    fn tag(&mut self, tag: &str) -> String {
        self.last_id += 1;
        let id = self.last_id;
        let field = |kind| format!("<w:r><w:fldChar w:fldCharType='{kind}'/></w:r>");
        let remark = "<w:p><w:r><w:t>Why?</w:t></w:r></w:p>";
        match tag {
            "b" | "/b" => self.is_bold = tag == "b",
            "del" | "/del" => self.is_deleted = tag == "del",
            "bookmark" => self.bookmark = id,
            "note" => self.notes += &format!("<w:footnote w:id='{id}'>{remark}</w:footnote>"),
            "comment" => {
                self.comment = id;
                self.comments += &format!("<w:comment w:id='{id}' {TUTOR}>{remark}</w:comment>");
            }
            _ => {}
        }
        let Self {
            comment, bookmark, ..
        } = self;
        match tag {
            "pic" => format!(
                "<w:r><w:drawing><wp:inline><wp:docPr id='{id}' name='Map'/></wp:inline></w:drawing></w:r>"
            ),
            "page" => "<w:r><w:br w:type='page'/></w:r>".into(),
            "br" => "<w:r><w:br/></w:r>".into(),
            "note" => format!("<w:r><w:footnoteReference w:id='{id}'/></w:r>"),
            "comment" => format!("<w:commentRangeStart w:id='{id}'/>"),
            "/comment" => format!(
                "<w:commentRangeEnd w:id='{comment}'/><w:r><w:commentReference w:id='{comment}'/></w:r>"
            ),
            "bookmark" => format!("<w:bookmarkStart w:id='{id}' w:name='mark{id}'/>"),
            "/bookmark" => format!("<w:bookmarkEnd w:id='{bookmark}'/>"),
            "field" => {
                field("begin")
                    + "<w:r><w:instrText>ADDIN ZOTERO_ITEM</w:instrText></w:r>"
                    + &field("separate")
            }
            "/field" => field("end"),
            "simple" => "<w:fldSimple w:instr='CITATION Mar11'>".into(),
            "/simple" => "</w:fldSimple>".into(),
            "link" => "<w:hyperlink w:anchor='top'>".into(),
            "/link" => "</w:hyperlink>".into(),
            "control" => format!("<w:sdt><w:sdtPr><w:id w:val='{id}'/></w:sdtPr><w:sdtContent>"),
            "/control" => "</w:sdtContent></w:sdt>".into(),
            "ins" | "del" => format!("<w:{tag} w:id='{id}' {TUTOR}>"),
            "/ins" | "/del" => format!("</w:{}>", &tag[1..]),
            _ => String::new(),
        }
    }
}

pub fn part(file: &[u8], name: &str) -> String {
    let mut archive = ZipArchive::new(Cursor::new(file)).unwrap();
    let mut bytes = Vec::new();
    archive
        .by_name(name)
        .unwrap()
        .read_to_end(&mut bytes)
        .unwrap();
    String::from_utf8_lossy(&bytes).into_owned()
}

pub fn attribute<'a>(node: Node<'a, '_>, name: &str) -> Option<&'a str> {
    Some(node.attributes().find(|it| it.name() == name)?.value())
}

/// What becomes of tracked changes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Decision {
    Open,
    AcceptAll,
    RejectAll,
}

/// The sketch of a file. Once changes are decided, a simple field is written like any other.
pub fn of(file: &[u8], decision: Decision) -> String {
    let xml = part(file, "word/document.xml");
    let sketch = write(Document::parse(&xml).unwrap().root(), decision);
    let joins = [
        "</b><b>",
        "<link></link>",
        "</link><link>",
        "</ins><ins>",
        "</b><b>",
    ];
    let sketch = joins
        .iter()
        .fold(sketch, |sketch, join| sketch.replace(join, ""));
    sketch
        .trim_end_matches('\n')
        .replace("<table>\n<cell>", "<table>")
}

fn write(node: Node, decision: Decision) -> String {
    let undone: &[&str] = match decision {
        Decision::Open => &[],
        Decision::AcceptAll => &["del", "moveFrom"],
        Decision::RejectAll => &["ins", "moveTo"],
    };
    let within = || {
        node.children()
            .map(|child| write(child, decision))
            .collect::<String>()
    };
    let around = |tag: &str| format!("<{tag}>{}</{tag}>", within());
    let has = |property: &str| {
        let properties = node
            .children()
            .filter(|it| it.tag_name().name().ends_with("Pr"));
        properties
            .flat_map(|it| it.descendants())
            .any(|it| it.tag_name().name() == property)
    };
    match node.tag_name().name() {
        name if undone.contains(&name) || name.ends_with("Pr") => String::new(),
        "p" if undone.iter().any(|change| has(change)) => within(),
        "p" => {
            let kinds = [
                ("numPr", "<item>"),
                ("pStyle", "<caption>"),
                ("sectPr", "<section>"),
            ];
            let kind = kinds.iter().find(|(property, _)| has(property));
            format!("{}{}\n", kind.map_or("", |(_, tag)| tag), within())
        }
        "tbl" => format!("<table>\n{}</table>\n", within()),
        "tc" => format!("<cell>\n{}", within()),
        "t" | "delText" => node.text().unwrap_or_default().into(),
        "r" if has("b") => around("b"),
        name @ ("ins" | "del") if decision == Decision::Open => around(name),
        "fldSimple" if decision == Decision::Open => around("simple"),
        "fldSimple" => around("field"),
        "hyperlink" => around("link"),
        "sdt" => around("control"),
        name => match (
            name,
            attribute(node, "type").or(attribute(node, "fldCharType")),
        ) {
            ("drawing", _) => "<pic>".into(),
            ("br", Some("page")) => "<page>".into(),
            ("br", _) => "<br>".into(),
            ("footnoteReference", _) => "<note>".into(),
            ("commentRangeStart", _) => "<comment>".into(),
            ("commentRangeEnd", _) => "</".into(),
            ("commentReference", _) => "comment>".into(),
            ("bookmarkStart", _) => "<bookmark>".into(),
            ("bookmarkEnd", _) => "</bookmark>".into(),
            ("fldChar", Some("begin")) => "<field>".into(),
            ("fldChar", Some("end")) => "</field>".into(),
            _ => within(),
        },
    }
}
