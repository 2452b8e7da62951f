use unshuffle_classroom::fairness::{SURE_OF_BOTH, warning};

const PETS: [&str; 3] = ["Anna has two pets.", "One is a cat.", "One is a dog."];
const FRENCH: [&str; 3] = [
    "Anne a deux animaux dans la maison.",
    "Il y a un chat.",
    "Il y a un chien et il est grand.",
];
const KNOCKS: [&str; 3] = ["Open the door.", "Knock.", "Knock."];
const ORIGINAL: [usize; 3] = [0, 1, 2];
const SWAPPED: [usize; 3] = [0, 2, 1];
const OTHER: [usize; 3] = [1, 0, 2];

#[test]
fn a_warning_takes_two_likely_orders_of_which_one_is_the_original() {
    let (sure, unsure) = (SURE_OF_BOTH, 0.9 * SURE_OF_BOTH);
    for (case, text, accepted, ranked, expected) in [
        (
            "both are likely",
            PETS,
            None,
            vec![(ORIGINAL, 0.5), (SWAPPED, sure)],
            Some(SWAPPED),
        ),
        (
            "the rival leads",
            PETS,
            None,
            vec![(SWAPPED, 0.5), (ORIGINAL, sure)],
            Some(SWAPPED),
        ),
        (
            "the rival is unlikely",
            PETS,
            None,
            vec![(ORIGINAL, 0.5), (SWAPPED, unsure)],
            None,
        ),
        (
            "the model is just wrong",
            PETS,
            None,
            vec![(SWAPPED, 0.5), (ORIGINAL, unsure)],
            None,
        ),
        (
            "it never thought of the original",
            PETS,
            None,
            vec![(SWAPPED, 0.5), (OTHER, 0.45)],
            None,
        ),
        (
            "it is lost",
            PETS,
            None,
            vec![(ORIGINAL, sure), (SWAPPED, sure), (OTHER, sure)],
            None,
        ),
        (
            "the rival is accepted",
            PETS,
            Some(SWAPPED),
            vec![(ORIGINAL, 0.5), (SWAPPED, 0.5)],
            None,
        ),
        (
            "the rival reads the same",
            KNOCKS,
            None,
            vec![(ORIGINAL, 0.5), (SWAPPED, 0.5)],
            None,
        ),
        (
            "another language",
            FRENCH,
            None,
            vec![(ORIGINAL, 0.5), (SWAPPED, 0.5)],
            None,
        ),
    ] {
        let ranked: Vec<_> = ranked
            .into_iter()
            .map(|(order, share)| (order.to_vec(), share))
            .collect();
        let accepted = Vec::from_iter(accepted.map(Vec::from));
        assert_eq!(
            warning(&text.map(String::from), &accepted, &ranked),
            expected.map(Vec::from),
            "{case}"
        );
    }
}
