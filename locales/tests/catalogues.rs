//! The catalogues agree with each other and with the page.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use unshuffle_locales::{Catalogue, Locale, chance, decimal, install, percent, syntax, t};

fn catalogue(code: &str) -> &'static Catalogue {
    Catalogue::ALL.iter().find(|it| it.code == code).unwrap()
}

fn english_keys() -> Vec<&'static str> {
    let strings = catalogue("en").strings.iter();
    strings.map(|&(key, _)| key).collect()
}

fn install_catalogue(code: &str) {
    let strings = catalogue(code).strings.iter();
    install(strings.map(|&(_, text)| text.to_owned()).collect());
}

/// Each key that the Rust files in a folder name, and where.
fn uses(folder: &Path) -> Vec<(String, PathBuf)> {
    let in_file = |path: PathBuf| {
        let code = fs::read_to_string(&path).unwrap();
        let key = |call: &str| {
            call.split([',', ')'])
                .next()
                .unwrap_or_default()
                .trim()
                .to_owned()
        };
        code.split("t!(")
            .skip(1)
            .map(|call| (key(call), path.clone()))
            .collect()
    };
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                uses(&path)
            } else {
                in_file(path)
            }
        })
        .collect()
}

#[test]
fn every_catalogue_has_the_english_keys_in_order_with_their_placeholders() {
    let english = catalogue("en").strings;
    for Locale { code, .. } in Locale::ALL {
        let translated = catalogue(code).strings;
        for ((key, text), (own_key, own_text)) in english.iter().zip(translated) {
            assert_eq!(own_key, key, "{code}.toml should have {key} here");
            assert_eq!(
                syntax::placeholder_names(own_text),
                syntax::placeholder_names(text),
                "{code}.toml, {key}"
            );
            let has_stray_brace =
                syntax::pieces(own_text).any(|(plain, _)| plain.contains(['{', '}']));
            assert!(
                !own_text.is_empty() && !has_stray_brace,
                "{code}.toml, {key}"
            );
        }
        assert_eq!(translated.len(), english.len(), "{code}.toml");
        assert_eq!(
            catalogue(code).for_play,
            catalogue("en").for_play,
            "{code}.toml"
        );
    }
}

#[test]
fn every_string_is_used() {
    let keys = english_keys();
    let (for_the_loader, for_the_page) = keys.split_at(2);
    assert_eq!(
        for_the_loader,
        ["loader.failed", "loader.no_simd"],
        "start.js takes these by their places"
    );
    let used: BTreeSet<_> = ["../src", "src"]
        .map(Path::new)
        .into_iter()
        .flat_map(uses)
        .map(|(key, _)| key)
        .collect();
    let unused: Vec<_> = for_the_page
        .iter()
        .filter(|key| !used.contains(**key))
        .collect();
    assert!(unused.is_empty(), "unused: {unused:?}");
}

#[test]
fn play_needs_no_string_that_a_first_visit_leaves_out() {
    let left_out = english_keys().split_off(catalogue("en").for_play);
    for (key, file) in uses(Path::new("../src")) {
        let is_beyond_play =
            file.starts_with("../src/pages") && !file.starts_with("../src/pages/play");
        assert!(
            is_beyond_play || !left_out.contains(&key.as_str()),
            "{file:?} uses {key}: move that above \"Beyond Play\""
        );
    }
}

#[test]
fn numbers_and_plurals_follow_the_locale() {
    for (code, expected) in [
        (
            "en",
            ["−0.25", "50%", "under 1%", "0 tries", "1 try", "2 tries"],
        ),
        (
            "de",
            [
                "−0,25",
                "50\u{a0}%",
                "unter 1\u{a0}%",
                "0 Versuche",
                "1 Versuch",
                "2 Versuche",
            ],
        ),
        (
            "fr",
            [
                "−0,25",
                "50\u{a0}%",
                "moins de 1\u{a0}%",
                "0 essai",
                "1 essai",
                "2 essais",
            ],
        ),
        (
            "es",
            [
                "−0,25",
                "50\u{a0}%",
                "menos del 1\u{a0}%",
                "0 intentos",
                "1 intento",
                "2 intentos",
            ],
        ),
    ] {
        install_catalogue(code);
        assert_eq!(Locale::current().code, code);
        let [none, one, two] = [0, 1, 2].map(|tries| t!(play.tries, tries));
        assert_eq!(
            [
                decimal(-0.25, 2),
                percent(0.5),
                chance(0.001),
                none,
                one,
                two
            ],
            expected
        );
    }
}

#[test]
fn a_value_is_never_read_as_a_template() {
    install_catalogue("en");
    assert_eq!(
        t!(play.follows, second = "{first} #|", first = 2),
        "{first} #| follows 2."
    );
}
