//! Word's equations on one line.

use roxmltree::Node;

use super::xml::{find, name, value};
use crate::notation;

/// Matrices, limits and accents lose their meaning there.
pub fn fits_on_a_line(equation: Node) -> bool {
    const STACKED: [&str; 7] = ["m", "eqArr", "nary", "limLow", "limUpp", "acc", "bar"];
    !equation
        .descendants()
        .any(|part| STACKED.contains(&name(part)))
}

pub fn linear(node: Node) -> String {
    let part = |name| find(node, &[name]).map(linear).unwrap_or_default();
    let sign = |path: &[&str], usual| value(node, path).unwrap_or(usual);
    match name(node) {
        "t" => node.text().unwrap_or_default().to_owned(),
        "del" => String::new(),
        "f" => notation::fraction(&part("num"), &part("den")),
        "sSup" | "sSubSup" => notation::power(&(part("e") + &part("sub")), &part("sup")),
        "rad" => notation::root(&part("deg"), &part("e")),
        "func" => format!("{} {}", part("fName"), part("e")),
        "nary" => {
            let operator = sign(&["naryPr", "chr"], "∫").to_owned() + &part("sub");
            format!("{} {}", notation::power(&operator, &part("sup")), part("e"))
        }
        "d" => {
            let terms: Vec<_> = node
                .children()
                .filter(|&child| name(child) == "e")
                .map(linear)
                .collect();
            [
                sign(&["dPr", "begChr"], "("),
                &terms.join(sign(&["dPr", "sepChr"], "|")),
                sign(&["dPr", "endChr"], ")"),
            ]
            .concat()
        }
        _ => node.children().map(linear).collect(),
    }
}
