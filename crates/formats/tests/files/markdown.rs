use crate::{assert_all, sentences};

#[test]
fn markdown_gives_its_prose() {
    let cases = [
        "---\nWe left.\n\n---\nWe landed.",
        "+++\ntitle = \"Trip\"\n+++\nWe left. We landed.",
        "We left.\n\n***\n\nWe landed.\n\n***",
        "We <em>left</em>.<!-- Draft. -->\n\n<div align=center>\nWe landed.\n</div>",
        "<details><summary>Trip</summary>\n\nWe left.\n\n</details>\n\nWe landed.",
        "We left.\n\n| Port | Fare |\n|---|---|\n| Oban | 12 |\n\nWe landed.",
        "We left.\n\n```\nRun this.\n```\n\n    let x = 1;\n\nWe landed.",
        "\tWe left.\n\n\tWe landed.",
        "- [x] We ~~never~~ left.\n- [ ] We landed.",
        "> [!NOTE]\n> We left.\n\nWe landed.",
    ];
    assert_all(cases.map(|text| {
        (
            text,
            sentences("a.md", text.as_bytes()),
            "We left. ¦ We landed.",
        )
    }));
}
