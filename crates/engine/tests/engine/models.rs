use strum::VariantArray;
use unshuffle_engine::{
    Ability, Error, Files, Library, ModelId, Pooling, Reading, Relation, Search, Solution,
    is_permutation, training::reader::FRAGMENTS_A_PASS,
};
use unshuffle_text::{Cut, Domain, Language};

use crate::{BuiltIn, LIBRARY, LIFE, parse};

const LEBEN: [&str; 3] = [
    "Edith Kranich (* 4. Mai 1851 in Bonn; † 9. Juni 1930 in Köln) war eine deutsche Malerin.",
    "Ab 1875 arbeitete sie in Paris, wo sie ihre ersten Erfolge hatte.",
    "Nach ihrem Tod wurden eine Straße und ein Preis nach ihr benannt.",
];

fn arranged<'a>(id: ModelId, language: Language, fragments: &[&'a str]) -> Vec<&'a str> {
    let solution = Solution::find(
        &*LIBRARY.model(id, language, Domain::People).unwrap(),
        fragments,
        Search::Best,
    )
    .unwrap();
    assert!(is_permutation(&solution.order, fragments.len()), "{id}");
    solution
        .order
        .iter()
        .map(|&index| fragments[index])
        .collect()
}

/// Past `Reading`, which sorts the fragments and so would hide it. Rounding to 8 bits leaves a trace.
#[test]
fn no_models_scores_depend_on_the_order_of_its_input() {
    for &id in ModelId::VARIANTS
        .iter()
        .filter(|&&id| id != ModelId::Random)
    {
        for (language, fragments) in [(Language::English, &LIFE[..4]), (Language::German, &LEBEN)] {
            let model = LIBRARY.model(id, language, Domain::People).unwrap();
            let rotation: Vec<_> = (1..fragments.len()).chain([0]).collect();
            let rotated: Vec<_> = rotation.iter().map(|&index| fragments[index]).collect();
            let expected = model
                .score(fragments, &mut |_| {})
                .unwrap()
                .renumbered(&rotation);
            let scores = model.score(&rotated, &mut |_| {}).unwrap();
            let mut order = rotation.clone();
            for seed in 0..10 {
                fastrand::Rng::with_seed(seed).shuffle(&mut order);
                assert!(
                    (scores.total(&order) - expected.total(&order)).abs() < 0.1,
                    "{id} {language} {order:?}"
                );
            }
        }
    }
}

#[test]
fn ties_fall_the_same_way_however_the_fragments_are_given() {
    for &id in ModelId::VARIANTS {
        let [forwards, backwards] = [["Zzqx.", "Qqzx!", "🙂", "…"], ["…", "🙂", "Qqzx!", "Zzqx."]];
        assert_eq!(
            arranged(id, Language::English, &forwards),
            arranged(id, Language::English, &backwards),
            "{id}"
        );
    }
}

#[test]
fn the_stronger_models_know_how_a_biography_goes() {
    for id in [ModelId::Deep, ModelId::Reader, ModelId::Bayes] {
        let order = arranged(id, Language::English, &LIFE);
        assert_eq!((order[0], order[4]), (LIFE[0], LIFE[4]), "{id}");
        assert_eq!(arranged(id, Language::German, &LEBEN)[0], LEBEN[0], "{id}");
    }
}

#[test]
fn the_light_models_answer_for_two_fragments_and_for_two_hundred() {
    let many: Vec<_> = (0..200)
        .map(|index| format!("{} Part {index}.", LIFE[index % 5]))
        .collect();
    let many: Vec<_> = many.iter().map(String::as_str).collect();
    for &id in ModelId::VARIANTS.iter().filter(|id| !id.is_network()) {
        for count in [2, 200] {
            assert_eq!(arranged(id, Language::English, &many[..count]).len(), count);
        }
    }
}

#[test]
fn past_one_pass_the_reader_reports_progress_and_still_follows_the_years() {
    let years: Vec<_> = (0..=FRAGMENTS_A_PASS)
        .map(|step| format!("In {} he moved.", 1900 + 3 * step))
        .collect();
    let mut reports = Vec::new();
    let reader = LIBRARY.reader(Language::English).unwrap();
    let solution = Solution::of(
        &Reading::of(&*reader, &years, &mut |done| reports.push(done)).unwrap(),
        Search::Best,
    );
    assert!(reports.len() > 1 && reports.is_sorted());
    assert!(
        unshuffle_engine::Grade::of(&solution.order, &(0..years.len()).collect::<Vec<_>>())
            .share_of_pairs()
            > 0.75
    );
    assert!((0.0..=1.0).contains(&solution.posterior().unwrap().order));
}

#[test]
fn pair_models_know_a_lead_and_change_their_minds_on_a_swap() {
    for (language, lead, next) in [
        (
            Language::English,
            "BERLIN - A fire destroyed a furniture factory in southern Germany on Monday, police said.",
            "But it did not spread, he added.",
        ),
        (
            Language::German,
            "Bei einem Brand in einer Wiener Möbelfabrik sind am Montag drei Menschen verletzt worden.",
            "Das teilte die Polizei mit.",
        ),
    ] {
        for id in ModelId::able_to(Ability::Pair) {
            let model = LIBRARY.pair_model(id, language).unwrap();
            let (forwards, backwards) = (
                model.judge(lead, next).unwrap(),
                model.judge(next, lead).unwrap(),
            );
            assert_eq!(
                (forwards.binary().relation(), backwards.binary().relation()),
                (Relation::Before, Relation::After),
                "{id} {language}"
            );
            assert!((forwards.0.iter().sum::<f32>() - 1.0).abs() < 1e-4);
        }
    }
}

#[test]
fn the_domain_is_guessed_from_the_words() {
    for (text, domain) in [
        (&*LIFE.join(" "), Domain::People),
        (
            "The film was directed by a newcomer, and its cast won praise from critics at the box office.",
            Domain::Films,
        ),
        (
            "The village lies in the district, and had a population of 900 at the census.",
            Domain::Settlements,
        ),
    ] {
        assert_eq!(LIBRARY.guess_domain(text, Language::English), Ok(domain));
    }
}

#[test]
fn the_map_puts_like_with_like() {
    let fragments =
        parse("The team won the league cup. The club won the football season. The cells absorb the protein.")
            .cut(Cut::SINGLE_SENTENCES)
            .unwrap();
    let chart = LIBRARY
        .map(Language::English, Domain::Mixture)
        .unwrap()
        .chart(&fragments, Pooling::Means);
    let distance = |a: usize, b: usize| {
        chart.points[a]
            .iter()
            .zip(chart.points[b])
            .map(|(a, b)| (a - b).powi(2))
            .sum::<f32>()
    };
    assert!(distance(0, 1) < distance(0, 2));
    assert!(chart.shares.is_sorted_by(|a, b| a >= b) && chart.shares.iter().sum::<f32>() < 1.0);
}

#[test]
fn a_damaged_file_is_named() {
    struct Damaged(&'static str, fn(Vec<u8>) -> Vec<u8>);
    impl Files for Damaged {
        fn read(&self, name: &str) -> Result<Vec<u8>, Error> {
            BuiltIn.read(name).map(|bytes| {
                if name.starts_with(self.0) {
                    self.1(bytes)
                } else {
                    bytes
                }
            })
        }
    }

    let harms: [fn(Vec<u8>) -> Vec<u8>; 3] = [
        |bytes| bytes[..bytes.len() / 2].to_vec(),
        |_| b"<html>Not found</html>".to_vec(),
        |_| BuiltIn.read("map-de-mixture.safetensors").unwrap(),
    ];
    for &id in ModelId::VARIANTS
        .iter()
        .filter(|id| ![ModelId::Cosine, ModelId::Random].contains(id))
    {
        for harm in harms {
            let outcome = Library::new(Damaged(id.into(), harm))
                .model(id, Language::English, Domain::Films)
                .err();
            assert!(
                matches!(outcome, Some(Error::DamagedFile { file, .. }) if file.starts_with(&id.to_string())),
                "{id}"
            );
        }
    }
}
