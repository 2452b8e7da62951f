//! Training on a tiny corpus of our own, in each format, and ordering with the result.

use std::{fs, path::Path, process::Command};

use serde_json::json;
use tempfile::{TempDir, tempdir};
use unshuffle_engine::{Error, Files, Library, Manifest, ModelId, Search, training::trial};
use unshuffle_text::{Cut, Document, Domain, Language};

/// Each stage of a voyage has words of its own.
const STAGES: [[&str; 4]; 5] = [
    ["harbour", "anchor", "cargo", "farewell"],
    ["breeze", "sails", "dolphins", "sunshine"],
    ["storm", "thunder", "waves", "leak"],
    ["repairs", "rations", "calm", "thirst"],
    ["lighthouse", "land", "cheers", "home"],
];

fn voyage(seed: u64) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut sentence = |words: [&str; 4]| {
        format!(
            "Then {}.",
            (0..6)
                .map(|_| words[rng.usize(..4)])
                .collect::<Vec<_>>()
                .join(" ")
        )
    };
    STAGES
        .map(|words| format!("{} {}", sentence(words), sentence(words)))
        .join("\n")
}

struct Workshop(TempDir);

impl Files for &Workshop {
    fn read(&self, name: &str) -> Result<Vec<u8>, Error> {
        fs::read(self.0.path().join("models").join(name))
            .map_err(|_| Error::MissingFile(name.into()))
    }
}

impl Workshop {
    fn with(files: impl IntoIterator<Item = (impl AsRef<Path>, String)>) -> Self {
        let folder = tempdir().unwrap();
        for (name, contents) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, contents).unwrap();
        }
        Self(folder)
    }

    /// The error is what the command printed.
    fn train(&self, arguments: &str) -> Result<(), String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_unshuffle-train"));
        let output = command
            .current_dir(self.0.path())
            .args(arguments.split(' '))
            .args(["--models", "models"])
            .output()
            .unwrap();
        if output.status.success() {
            Ok(())
        } else {
            Err(String::from_utf8(output.stderr).unwrap())
        }
    }

    fn pairs_in_order(&self, id: ModelId) -> f64 {
        let model = Library::new(self)
            .model(id, Language::English, Domain::Mixture)
            .unwrap();
        let unseen = |seed| {
            Document::parse(&voyage(1000 + seed), None)
                .unwrap()
                .cut(Cut::FIVE_PARTS)
                .unwrap()
        };
        (0..20)
            .map(|seed| {
                trial(&*model, &unseen(seed), Search::Best, seed)
                    .unwrap()
                    .share_of_pairs()
            })
            .sum::<f64>()
            / 20.0
    }
}

fn json_lines() -> String {
    (0..60)
        .map(|seed| json!({"title": "A voyage", "text": voyage(seed)}).to_string() + "\n")
        .collect()
}

#[test]
fn every_model_learns_the_stages_of_a_voyage() {
    for algorithm in ["glove", "cbow"] {
        let workshop = Workshop::with([("voyages.jsonl", json_lines())]);
        workshop
            .train(&format!(
                "vectors voyages.jsonl --dimensions 16 --epochs 150 --algorithm {algorithm}"
            ))
            .unwrap();
        workshop.train("fit voyages.jsonl").unwrap();
        for id in [
            ModelId::Bayes,
            ModelId::Kmeans,
            ModelId::Neighbors,
            ModelId::Clusters,
            ModelId::Logistic,
            ModelId::Svm,
        ] {
            assert!(
                workshop.pairs_in_order(id) > 0.8,
                "{id} with {algorithm}: {}",
                workshop.pairs_in_order(id)
            );
        }
    }
}

#[test]
fn every_format_gives_the_same_files() {
    let wiki = |seed| {
        format!(
            "<doc id=\"{seed}\" title=\"Voyage\">\nVoyage no. {seed}.\n\n{}\n</doc>\n",
            voyage(seed)
        )
    };
    let workshops = [
        Workshop::with([(
            "in/voyages.jsonl",
            format!("\u{feff}{}", json_lines().replace('\n', "\r\n\r\n")),
        )]),
        Workshop::with([("in/AA/wiki_00", json_lines())]),
        Workshop::with([
            ("in/AA/wiki_00", (0..30).map(wiki).collect()),
            ("in/AB/wiki_00", (30..60).map(wiki).collect()),
            ("in/.DS_Store", "\0".into()),
        ]),
        Workshop::with((0..60).map(|seed| {
            (
                format!("in/{seed:02}.TXT"),
                format!("A voyage\r\n\r\n{}", voyage(seed)),
            )
        })),
    ];
    let manifests = workshops.map(|workshop| {
        workshop
            .train("vectors in --dimensions 8")
            .and_then(|()| workshop.train("fit in"))
            .unwrap();
        let mut manifest =
            Manifest::from_bytes(&(&workshop).read("manifest.json").unwrap()).unwrap();
        // These hold the titles, which the formats give differently.
        manifest.files.retain(|name, _| !name.starts_with("names"));
        manifest
    });
    assert_eq!(manifests[0].files.len(), 8);
    assert!(manifests.iter().all(|manifest| *manifest == manifests[0]));
}

#[test]
fn published_vectors_take_the_place_of_learned_ones() {
    let line = |(stage, word): (usize, &str)| {
        format!(
            "{} {}\r\n",
            word.to_uppercase(),
            (0..5)
                .map(|axis| if axis == stage { "1.5" } else { "-0.1" })
                .collect::<Vec<_>>()
                .join(" ")
        )
    };
    let vectors = STAGES
        .iter()
        .enumerate()
        .flat_map(|(stage, words)| words.map(|word| (stage, word)))
        .map(line)
        .collect();
    let workshop = Workshop::with([("glove.txt", vectors), ("voyages.jsonl", json_lines())]);
    workshop
        .train("import-vectors glove.txt")
        .and_then(|()| workshop.train("fit voyages.jsonl"))
        .unwrap();
    assert_eq!(workshop.pairs_in_order(ModelId::Kmeans), 1.0);
}

#[test]
fn a_bad_line_is_reported_by_file_and_number() {
    for (name, contents, command, message) in [
        (
            "a.jsonl",
            "{\"text\": \"Fine.\"}\n\n{oops\n",
            "vectors",
            "a.jsonl, line 3: This is not a document in JSON",
        ),
        (
            "a.jsonl",
            "{\"body\": \"Fine.\"}\n",
            "vectors",
            "a.jsonl, line 1",
        ),
        ("a.jsonl", "", "vectors", "no text"),
        (
            "a.jsonl",
            "{\"text\": \"Fine.\"}\n",
            "fit",
            "make the word vectors first",
        ),
        (
            "wiki_00",
            "<doc>\nTitle\nText.\n</doc>\n<doc>\nTitle\n",
            "vectors",
            "wiki_00, line 5: this <doc> is never closed",
        ),
        (
            "v.txt",
            "the 1 2\nof 1\n",
            "import-vectors",
            "v.txt, line 2: expected a word and 2 numbers",
        ),
        (
            "v.txt",
            "the 1 2\nof 1 NaN\n",
            "import-vectors",
            "v.txt, line 2: \"NaN\" is not a number",
        ),
    ] {
        let error = Workshop::with([(name, contents.to_owned())])
            .train(&format!("{command} {name}"))
            .unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}
