//! Headless LibreOffice, as a second opinion on the Word files that we write.

use std::{fs, path::Path, process::Command};

/// Without this, a new profile is set up over ours.
const SETTINGS: &str = r#"<oor:items xmlns:oor="http://openoffice.org/2001/registry">
<item oor:path="/org.openoffice.Setup/Office"><prop oor:name="ooSetupInstCompleted"><value>true</value></prop></item>
</oor:items>"#;
const LIBRARIES: &str = r#"<library:libraries xmlns:library="http://openoffice.org/2000/library">
<library:library library:name="Standard" library:link="false"/></library:libraries>"#;
const LIBRARY: &str = r#"<library:library xmlns:library="http://openoffice.org/2000/library" library:name="Standard">
<library:element library:name="Jobs"/></library:library>"#;
const MODULE: &str = r#"<script:module xmlns:script="http://openoffice.org/2000/script" script:name="Jobs" script:language="StarBasic">
Sub Convert(source, command, filter, target)
    On Error Goto Failed
    Dim opening(0) As New com.sun.star.beans.PropertyValue
    opening(0).Name = "Hidden" : opening(0).Value = True
    Dim saving(0) As New com.sun.star.beans.PropertyValue
    saving(0).Name = "FilterName" : saving(0).Value = filter
    document = StarDesktop.loadComponentFromURL(ConvertToURL(source), "_blank", 0, opening())
    dispatcher = createUnoService("com.sun.star.frame.DispatchHelper")
    dispatcher.executeDispatch(document.CurrentController.Frame, command, "", 0, Array())
    document.storeToURL(ConvertToURL(target), saving())
    document.close(True)
Failed:
End Sub
Sub Main
JOBS
End Sub
</script:module>"#;

pub const OPEN: &str = ".uno:GoToStartOfDoc";
pub const ACCEPT_ALL: &str = ".uno:AcceptAllTrackedChanges";
pub const REJECT_ALL: &str = ".uno:RejectAllTrackedChanges";

pub const WORD: &str = "MS Word 2007 XML";
pub const FLAT_XML: &str = "OpenDocument Text Flat XML";

/// Opens each file, gives it its command, and saves it with this filter. LibreOffice starts only once.
pub fn convert(jobs: &[(&[u8], &str)], filter: &str) -> Vec<Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let target = |number: usize| folder.join(format!("{number}.out"));
    let mut calls = String::new();
    for (number, (bytes, command)) in jobs.iter().enumerate() {
        let ending = if bytes.starts_with(b"PK") {
            "docx"
        } else {
            "fodt"
        };
        let source = folder.join(format!("{number}.{ending}"));
        write(&source, bytes);
        let target = target(number);
        calls += &format!("Convert({source:?}, {command:?}, {filter:?}, {target:?})\n");
    }
    for (path, xml) in [
        ("registrymodifications.xcu", SETTINGS),
        ("basic/script.xlc", LIBRARIES),
        ("basic/Standard/script.xlb", LIBRARY),
        ("basic/Standard/Jobs.xba", &MODULE.replace("JOBS", &calls)),
    ] {
        write(&folder.join("user").join(path), xml.as_bytes());
    }
    Command::new("soffice")
        .arg(format!("-env:UserInstallation=file://{}", folder.display()))
        .args(["--headless", "macro:///Standard.Jobs.Main"])
        .output()
        .expect("scripts/test installs LibreOffice");
    let result = |number| fs::read(target(number)).expect("LibreOffice opens the file");
    (0..jobs.len()).map(result).collect()
}

fn write(path: &Path, bytes: &[u8]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

/// The body of a flat OpenDocument file, a paragraph a line, with its notes, comments and pictures in brackets.
pub fn as_shown(flat: &[u8]) -> String {
    fn write(node: roxmltree::Node) -> String {
        let within = || node.children().map(write).collect::<String>();
        let holds_text = |it: roxmltree::Node| {
            matches!(
                it.tag_name().name(),
                "p" | "h" | "span" | "a" | "content-control"
            )
        };
        match node.tag_name().name() {
            "" if node.parent().is_some_and(holds_text) => node.text().unwrap_or_default().into(),
            // LibreOffice 7.4 mixes up the notes of any Word file that it converts.
            "note" => "[note]".into(),
            "annotation" => format!("[{}]", within().trim()),
            "frame" => "[picture]".into(),
            "a" => format!("<{}>", within()),
            "s" => " ".into(),
            "h" => format!("# {}\n", within()),
            "p" => within() + "\n",
            "changed-region" => "[change]".into(),
            _ => within(),
        }
    }
    let tree = roxmltree::Document::parse(str::from_utf8(flat).unwrap()).unwrap();
    tree.descendants()
        .filter(|node| node.tag_name().name() == "body")
        .map(write)
        .collect()
}
