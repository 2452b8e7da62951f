//! The one reader of exam questions.

use fastrand::Rng;
use proptest::prelude::*;
use unshuffle_text::{Asks, Fault, Key, Paper, Question};

use crate::seeded;

const TEXTS: [[&str; 4]; 3] = [
    [
        "A storm broke the old bridge.",
        "The village was cut off for weeks.",
        "Then the army built a new one.",
        "It still stands today.",
    ],
    [
        "Mira planted three beans.",
        "Only one of them came up.",
        "She watered it every morning.",
        "By June it had reached the roof.",
    ],
    [
        "The museum opened in 1902.",
        "At first few people came.",
        "A famous theft changed that.",
        "Now the queues go round the block.",
    ],
];

fn questions(paste: &str) -> Vec<Question> {
    let entries = Paper::read(paste, None).unwrap().0.into_iter();
    entries
        .map(|entry| {
            entry
                .question
                .unwrap_or_else(|fault| panic!("{fault}\n{paste}"))
        })
        .collect()
}

/// The cards as the key orders them.
fn solved(question: &Question) -> Option<Vec<String>> {
    let Some(Key::Order(order)) = &question.key else {
        return None;
    };
    Some(
        order
            .iter()
            .map(|&card| question.fragments.sheet.cards[card].text.clone())
            .collect(),
    )
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum KeyPlace {
    Below,
    Above,
    Listed,
    Nowhere,
}

/// How a paper sets all its questions. In a pattern, `@` is a name and `#` what it names.
#[derive(Debug)]
struct Style {
    names: &'static str,
    label: &'static str,
    header: &'static str,
    offer_names: &'static str,
    offer: Option<&'static str>,
    offers_on_one_line: bool,
    between_names: &'static str,
    key: &'static str,
    key_place: KeyPlace,
    between_lines: &'static str,
}

impl Style {
    fn any(rng: &mut Rng) -> Self {
        let mut pick = |options: &[&'static str]| *rng.choice(options).unwrap();
        let mut style = Self {
            names: pick(&["ABCD", "PQRS", "1234"]),
            label: pick(&[
                "@. #",
                "@) #",
                "(@) #",
                "@: #",
                "@ - #",
                "@- #",
                "@ #",
                "@\t#",
                "**@.** #",
                "- @. #",
                "Sentence @: #",
                "# (@)",
            ]),
            header: pick(&[
                "",
                "@. Arrange the sentences.",
                "Q@. Choose the correct order.",
                "Question @",
            ]),
            offer_names: pick(&["abcd", "1234", "ABCD"]),
            offer: Some(pick(&[
                "",
                "(@) #",
                "@) #",
                "@. #",
                "@\n#",
                "(@) # [SSC CGL 2019]",
                "Option @: #",
            ]))
            .filter(|it| !it.is_empty()),
            between_names: pick(&["", "", "-", ", "]),
            key: pick(&[
                "Answer: #",
                "Ans. #",
                "The correct answer is #",
                "Answer:\n#",
                "Answer: # (see the pronouns)",
                "Correct option: #",
            ]),
            between_lines: pick(&["\n", "\n", "\r\n", "\n\n"]),
            offers_on_one_line: rng.bool(),
            key_place: *rng
                .choice(&[
                    KeyPlace::Below,
                    KeyPlace::Above,
                    KeyPlace::Listed,
                    KeyPlace::Nowhere,
                ])
                .unwrap(),
        };
        style.offers_on_one_line &= matches!(style.offer, Some("(@) #" | "@) #"));
        style
    }

    /// The question's lines, and its key as printed.
    fn set(&self, number: usize, text: [&str; 4], rng: &mut Rng) -> (Vec<String>, String) {
        let fill = |pattern: &str, name: &dyn ToString, body: &str| {
            pattern.replace('@', &name.to_string()).replace('#', body)
        };
        let names: Vec<_> = self.names.chars().collect();
        let mut orders = vec![[1, 3, 0, 2], [2, 0, 3, 1], [3, 1, 2, 0], [0, 2, 1, 3]];
        rng.shuffle(&mut orders);
        let right = rng.usize(..4);
        let spell = |order: &[usize; 4]| {
            order
                .map(|card| names[card].to_string())
                .join(self.between_names)
        };
        let place = |card| orders[right].iter().position(|&own| own == card).unwrap();

        let mut lines = vec![fill(self.header, &number, "")];
        lines.extend((0..4).map(|card| fill(self.label, &names[card], text[place(card)])));
        let offers = self.offer_names.chars().zip(&orders);
        let offers: Vec<_> = offers
            .filter_map(|(name, order)| Some(fill(self.offer?, &name, &spell(order))))
            .collect();
        lines.push(offers.join(if self.offers_on_one_line {
            " "
        } else {
            self.between_lines
        }));
        let label = &self.offer_names[right..=right];
        let key = match rng.usize(..4) {
            0 if self.offer.is_some() => format!("({label})"),
            1 if self.offer.is_some() => format!("Option {label}"),
            2 => spell(&orders[right]).to_lowercase(),
            _ => spell(&orders[right]),
        };
        match self.key_place {
            KeyPlace::Below => lines.push(fill(self.key, &"", &key)),
            KeyPlace::Above => lines.insert(1, fill(self.key, &"", &key)),
            KeyPlace::Listed | KeyPlace::Nowhere => {}
        }
        lines.retain(|line| !line.is_empty());
        (lines, format!("{number}. {key}"))
    }
}

#[test]
fn any_mix_of_label_offer_and_key_styles_gives_the_same_questions() {
    let mut failures = Vec::new();
    for seed in 0..1500 {
        let rng = &mut Rng::with_seed(seed);
        let style = Style::any(rng);
        let texts = &TEXTS[..rng.usize(1..=3)];
        let (set, keys): (Vec<_>, Vec<_>) = texts
            .iter()
            .zip(1..)
            .map(|(&text, number)| style.set(number, text, rng))
            .unzip();
        let mut parts: Vec<_> = set
            .iter()
            .map(|lines| lines.join(style.between_lines))
            .collect();
        if style.key_place == KeyPlace::Listed {
            parts.push(format!("Answers\n{}", keys.join("\n")));
        }
        let paste = parts.join("\n\n");

        let is_read = |(entry, text): (&unshuffle_text::Entry, &[&str; 4])| {
            entry.question.as_ref().is_ok_and(|question| {
                let cards = question.fragments.sheet.texts();
                let orders = question
                    .fragments
                    .offers
                    .iter()
                    .filter(|offer| offer.order.is_some());
                let key =
                    (style.key_place != KeyPlace::Nowhere).then(|| text.map(String::from).to_vec());
                cards.len() == 4
                    && cards.iter().all(|card| text.contains(&&**card))
                    && orders.count() == 4 * usize::from(style.offer.is_some())
                    && solved(question) == key
            })
        };
        let paper = Paper::read(&paste, None).unwrap();
        if paper.0.len() != texts.len() || !paper.0.iter().zip(texts).all(is_read) {
            failures.push(paste);
        }
    }
    failures.sort_by_key(String::len);
    assert!(
        failures.is_empty(),
        "{} are misread, such as:\n{}",
        failures.len(),
        failures[0]
    );
}

#[test]
fn rarer_layouts_keep_their_cards_given_parts_and_offers() {
    let cards = "A. We ran.\nB. It rained.\nC. We dried off.\nD. We slept.";
    // The paste; its cards' names, with * for a given one; and its offers.
    let cases = [
        (format!("(a) BACD (b) CABD\n{cards}"), "A B C D", "(a) BACD|(b) CABD"),
        (format!("{cards}\n(a) B, D, A and C\n(b) B, A, C and D"), "A B C D", "(a) B, D, A C|(b) B, A, C D"),
        (format!("{cards}\nAns 1. BDAC\n2. BACD"), "A B C D", "(1) BDAC|(2) BACD"),
        (format!("{cards}\n(a) BDAC\n(b) BACD\n(c) None of these"), "A B C D", "(a) BDAC|(b) BACD|(c) None of these"),
        ("in the park (P) / who lived here (Q) / the old man (R) / walked daily (S)\n(a) RQSP (b) PQRS".into(), "P Q R S", "(a) RQSP|(b) PQRS"),
        ("7. 1. The old ferry\nP. was wrecked\nQ. which linked us\nR. by a storm\nS. for years\n6. in May.\n\n(A) PRQS\n(B) QSPR".into(), "1* P Q R S 6*", "(A) PRQS|(B) QSPR"),
        ("S1: It began.\n\n• We ran.\n\n• It rained.\n\n• We sat.\n\nS6: It ended.\n\n• QPR\n\n• RPQ".into(), "S1* P Q R S6*", "(a) QPR|(b) RPQ"),
        ("• We ran.\n\n• It rained.\n\n• We sat.\n\n• We ate.\n\n(a) 1234\n\n(b) 2134".into(), "1 2 3 4", "(a) 1234|(b) 2134"),
        ("36. 순서를 고르시오.\nA town lost its light.\n(A) It stands.\n(B) Boats sank.\n(C) They built one.\n① (A)-(C)-(B) ② (B)-(C)-(A)".into(), "S1* A B C", "(①) (A)-(C)-(B)|(②) (B)-(C)-(A)"),
    ];
    for (paste, names, offers) in cases {
        let [
            Question {
                fragments,
                key: None,
                ..
            },
        ] = &questions(&paste)[..]
        else {
            panic!("{paste}");
        };
        let mut found = fragments.sheet.names();
        fragments
            .pins()
            .into_iter()
            .for_each(|(card, _)| found[card].push('*'));
        assert_eq!(found.join(" "), names, "{paste}");
        let found: Vec<_> = fragments.offers.iter().map(ToString::to_string).collect();
        assert_eq!(found.join("|"), offers, "{paste}");
        assert!(
            fragments
                .offers
                .iter()
                .all(|it| it.order.is_some() != it.is_refusal()),
            "{paste}"
        );
    }
}

#[test]
fn a_key_is_never_guessed() {
    let one = "A. We ran.\nB. It rained.\nC. We sat.\n(a) BAC (b) CAB (c) None of these";
    let two = "A. Ann came.\nB. She left.\nC. We waved.\n(a) ABC (b) CAB";
    let order = |order: [usize; 3]| Some(Key::Order(order.into()));
    let cases = [
        (format!("{one}\n7) Answer: BAC"), vec![order([1, 0, 2])]),
        (format!("{one}\nAnswer: (c)"), vec![Some(Key::NoneOfThese)]),
        (format!("{one}\nAnswer: (a) CAB"), vec![Some(Key::Unclear)]),
        (format!("{one}\nAnswer: (e)"), vec![Some(Key::Unclear)]),
        (
            format!("{one}\nSolution: A storm comes before the running."),
            vec![None],
        ),
        (
            format!("{one}\n\n{two}\nAnswer: a"),
            vec![None, order([0, 1, 2])],
        ),
        (format!("{one}\n\nAnswer: b\n{two}"), vec![None, None]),
        (format!("{one}\n\n{two}\n\nAnswers: 2. b"), vec![None, None]),
        (
            format!("{one}\n\n{two}\n\nAnswer key\n1-a, 2-b"),
            vec![order([1, 0, 2]), order([2, 0, 1])],
        ),
    ];
    for (paste, keys) in cases {
        let found: Vec<_> = questions(&paste)
            .into_iter()
            .map(|it| it.key.filter(|key| keys.len() == 1 || *key != Key::Unclear))
            .collect();
        assert_eq!(found, keys, "{paste}");
    }
}

#[test]
fn a_sentence_to_insert_is_found_among_its_directions() {
    let sentence = "There it is safe from wolves.";
    let passage = |[a, b, c]: [&str; 3]| {
        format!(
            "Beavers build dams. {a} The water forms a pond. {b} They put their lodge in it. {c}"
        )
    };
    for paste in [
        format!(
            "{}\n\nSentence:\n\n{sentence}\n\nWhere would the sentence best fit?\nAnswer: 3",
            passage(["■"; 3])
        ),
        format!(
            "Look at the squares [■] that show where the following sentence could be added to the passage.\n**{sentence}**\n{}\nAnswer: C",
            passage(["[■]"; 3])
        ),
        format!(
            "38. 주어진 문장이 들어갈 곳을 고르시오.\n{sentence}\n\n{}\nAnswer: ③",
            passage(["( ① )", "( ② )", "( ③ )"])
        ),
        format!(
            "Sentence: {sentence}\nParagraph: {}\nAnswer: Option 3",
            passage(["___(1)___.", "___(2)___", "___(3)___"])
        ),
        format!(
            "Where does this sentence fit: “{sentence}”\n{}\nKey: [C]",
            passage(["[A]", "[B]", "[C]"])
        ),
    ] {
        let [question] = &questions(&paste)[..] else {
            panic!("{paste}");
        };
        let whole = [
            "Beavers build dams.",
            "The water forms a pond.",
            "They put their lodge in it.",
            sentence,
        ];
        assert_eq!(
            (question.asks, question.fragments.offers.len()),
            (Asks::Insert, 3),
            "{paste}"
        );
        assert_eq!(solved(question).unwrap(), whole, "{paste}");
    }
}

#[test]
fn a_question_that_cannot_be_used_is_named_and_the_rest_go_on() {
    let cards = "A. We ran.\nB. It rained.\nC. Cats purr.";
    let paste = format!(
        "4. Find the odd sentence out.\n{cards}\n\n5. Arrange the sentences.\n{cards}\n\n6. We came. ■ We saw. ■ We left. ■"
    );
    let entries = Paper::read(&paste, None).unwrap().0.into_iter();
    let found: Vec<_> = entries
        .map(|entry| (entry.number, entry.question.err()))
        .collect();
    assert_eq!(
        found,
        [
            (4, Some(Fault::OddOneOut)),
            (5, None),
            (6, Some(Fault::NoSentenceToInsert))
        ]
    );
}

#[test]
fn prose_steps_and_dialogues_are_no_exam() {
    for paste in [
        "A dog barked. It was late.\nA cat woke. It left.\nA bird sang.",
        "1. Boil the water.\n2. Add the rice.\n3. Wait.",
        "A: Hello.\nB: Hi.\nC: Morning.\nA: Shall we?\nB: Yes.\nC: Fine.",
        "The answer is a simple one.\nKey facts were lost.\nNobody asked.",
    ] {
        assert!(!Paper::read(paste, None).unwrap().is_exam(), "{paste}");
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_paste_gives_orders_of_its_own_cards(
        paste in "((A\\.|B\\.|C\\.|\\(a\\)|1\\.|2\\)|Q3|S1:|•|BAC|2|Answer:|Answers|Option|We ran\\.|It rained|\\(P\\) /|■|\\( ① \\)|___\\(1\\)___|\\[A\\]|sentence|fit|None of these|é|\\PC)[ \n]{1,2}){0,40}"
    ) {
        for entry in Paper::read(&paste, None).map_or(Vec::new(), |paper| paper.0) {
            let Ok(Question { fragments, key, .. }) = entry.question else { continue };
            let keyed = key.and_then(|key| if let Key::Order(order) = key { Some(order) } else { None });
            for mut order in fragments.offers.into_iter().filter_map(|offer| offer.order).chain(keyed) {
                order.sort_unstable();
                prop_assert!(order.into_iter().eq(0..fragments.sheet.cards.len()));
            }
        }
    }
}
