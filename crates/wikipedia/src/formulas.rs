//! A formula arrives twice: as indented lines of one symbol each, then as TeX in `{\displaystyle …}`.

/// The extract with the symbols of each formula on the line of its sentence, and without the TeX.
pub fn inlined(extract: &str) -> String {
    let mut text = String::new();
    let mut in_formula = false;
    for line in extract.lines() {
        let (is_indented, line) = (line.starts_with("  "), without_tex(line));
        match (in_formula, is_indented) {
            (_, true) => text.push_str(line.trim()),
            (true, false) if line.is_empty() => continue,
            (true, false) if !line.starts_with("==") => text.push_str(&line),
            _ => text.extend(["\n", &line]),
        }
        in_formula = is_indented;
    }
    text
}

fn without_tex(mut line: &str) -> String {
    let mut kept = String::new();
    while let Some(start) = line.find("{\\") {
        kept.push_str(&line[..start]);
        line = after_group(&line[start..]);
    }
    kept + line
}

/// Escaped braces need not pair. A group that never closes ends at its last brace, or else after its first command.
fn after_group(tex: &str) -> &str {
    let (mut depth, mut is_escaped) = (0, false);
    let closes = |c| {
        if !is_escaped {
            depth += i32::from(c == '{') - i32::from(c == '}');
        }
        is_escaped = !is_escaped && c == '\\';
        depth == 0
    };
    tex.split_once(closes)
        .or_else(|| tex.rsplit_once('}'))
        .or_else(|| tex.split_once(' '))
        .map_or("", |(_, rest)| rest)
}
