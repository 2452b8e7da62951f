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
        "> [!tip]- Read this. Now.\n> We left.\n\nWe landed.",
        "---\ntitle: \"Trip\"\n---\n\n```{r setup}\nx <- 1\n```\n\nWe left.\n\n\\newpage\n\nWe landed.",
        "We left.\n\n::: {.callout-note}\nWe landed.\n:::",
        "We left.\n\n{{< figure title=\"The ferry. It sank.\" >}}\n\n{% include map.html %}\n\nWe landed.",
        "[[We]] [[Old Harbour|left]]. ^trip\n\n![[ferry.png]]\n\nWe ==landed==.",
        "We left.^[At [five](a.html). Or six.] We landed.\\footnote{At noon. Or so.}",
        "We left.\u{a0}^trip\n\nWe landed.",
        "We left. %%Check this.\n\nAnd this.%% We landed.",
        "# Trip {#trip}\n\n[We left]{.underline}.\n\n![Map](a.png){width=50%}\n\nWe landed.",
    ];
    assert_all(cases.map(|text| {
        (
            text,
            sentences("a.md", text.as_bytes()),
            "We left. ¦ We landed.",
        )
    }));
}

#[test]
fn what_only_looks_like_markup_stays() {
    let cases = [
        ("Use a Vec<String> here.", "Use a Vec<String> here."),
        ("It takes $a*b*c$ steps.", "It takes $a*b*c$ steps."),
        (
            "It costs $5, or $10 with *tea*.",
            "It costs $5, or $10 with tea.",
        ),
        ("Type `[[a|b]]` or `%%` here.", "Type [[a|b]] or %% here."),
        ("It took ~ten~ days.", "It took ten days."),
        (
            "We left. [@marlow2011] We landed.",
            "We left. [@marlow2011] ¦ We landed.",
        ),
    ];
    assert_all(cases.map(|(text, expected)| (text, sentences("a.md", text.as_bytes()), expected)));
}
