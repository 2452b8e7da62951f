//! Scoring, scheduling and the record of progress.

use std::collections::BTreeSet;

use proptest::prelude::*;
use unshuffle_classroom::{
    form::{Draft, Kind},
    items::Item,
    practice::{
        Attempt, AttemptLog, Day, Exam, ItemId, Moment, Round, Skill, Tally, Task, UnreadableFile,
        choose, due_count, shortlist,
    },
};
use unshuffle_text::{Language, cues};

use crate::{bank, parse, seeded};

const START: Moment = Moment {
    millisecond: 1_000_000,
    day: 100,
};

fn later(seconds: u64) -> Moment {
    Moment {
        millisecond: START.millisecond + 1000 * seconds,
        ..START
    }
}

fn texts(count: usize) -> Vec<Item> {
    bank(Language::English)
        .texts(None)
        .into_iter()
        .take(count)
        .map(Item::from)
        .collect()
}

fn attempt(text: &Item, day: u32, points: u8) -> Attempt {
    Attempt {
        at: day.into(),
        day,
        item: ItemId::of(&text.document),
        points,
        of: 3,
        seconds: 30,
        skills: Vec::new(),
    }
}

fn progress(attempts: impl IntoIterator<Item = Attempt>) -> AttemptLog {
    let mut progress = AttemptLog::default();
    progress.add(attempts);
    progress
}

fn round(exam: Exam, is_timed: bool) -> Round {
    let task = shortlist(
        &[parse("It rained. We ran. We hid. It stopped.").into()],
        &AttemptLog::default(),
        0,
        1,
        1,
    )
    .remove(0);
    let skills = vec![(0, Skill::Opener), (1, Skill::Pronoun), (3, Skill::Time)];
    let task = Task { skills, ..task }.in_form(exam.kinds()[0], &[], 1);
    Round::new(vec![task; 2], exam, is_timed, START)
}

#[test]
fn an_answer_is_scored_as_the_exams_do() {
    for (exam, fragments, points, skills) in [
        (
            Exam::Pte,
            Some([0, 1, 2, 3]),
            (3, 3),
            &[true, true, true][..],
        ),
        (Exam::Pte, Some([2, 3, 0, 1]), (2, 3), &[false, true, true]),
        (Exam::Pte, Some([0, 2, 1, 3]), (0, 3), &[true, false, false]),
        (Exam::Csat, Some([0, 1, 2, 3]), (1, 1), &[true, true]),
        (Exam::Csat, Some([0, 1, 3, 2]), (0, 1), &[true, false]),
        (Exam::Cat, Some([2, 3, 0, 1]), (0, 1), &[false, true, true]),
        (Exam::Csat, None, (0, 1), &[]),
    ] {
        let mut round = round(exam, false);
        round.redraft(Draft {
            order: fragments.map(Vec::from),
            blanks: Vec::new(),
        });
        let attempt = round.answer(later(20)).unwrap();
        assert_eq!((attempt.points, attempt.of), points, "{fragments:?}");
        assert_eq!(
            attempt
                .skills
                .iter()
                .map(|&(_, is_right)| is_right)
                .collect::<Vec<_>>(),
            skills,
            "{fragments:?}"
        );
        assert_eq!(round.answer(later(21)), None, "a task is answered once");
    }
}

#[test]
fn time_counts_from_when_a_task_is_shown_up_to_a_limit() {
    for (is_timed, limit) in [(true, 120), (false, 600)] {
        let mut round = round(Exam::Pte, is_timed);
        assert_eq!(round.answer(later(9000)).unwrap().seconds, limit);
        round.advance(later(9500));
        assert_eq!(round.answer(later(9507)).unwrap().seconds, 7);
    }
}

#[test]
fn a_stored_round_with_an_impossible_order_is_unsound() {
    let round = round(Exam::Pte, false);
    assert!(round.is_sound());
    let mut stored = serde_json::to_value(round).unwrap();
    stored["draft"] = serde_json::json!([0, 1, 2, 9]);
    assert!(!serde_json::from_value::<Round>(stored).unwrap().is_sound());
}

#[test]
fn a_round_that_was_stored_with_a_scoring_opens_with_its_offers_and_its_clock() {
    let stored = |scoring: &str| {
        let puzzle = serde_json::json!({"lang": "en", "text": [["One.", "Two.", "Three."]], "cut": {"sentences": 1}, "deal": [2, 0, 1]});
        let task = serde_json::json!({"puzzle": puzzle, "offers": [[0, 1, 2], [1, 2, 0]], "is_returning": false, "skills": []});
        let round = serde_json::json!({
            "scoring": scoring, "is_timed": true, "tasks": [task], "answers": [], "current": 0, "draft": [1, 2, 0], "shown_at": 0,
        });
        serde_json::from_value::<Round>(round).unwrap()
    };
    for (scoring, kind, offers, points) in [
        ("pairs", Kind::Order, 0, 2),
        ("choice", Kind::ChoiceAfterOpening, 2, 1),
    ] {
        let mut round = stored(scoring);
        let form = round.tasks[0].exercise().form();
        assert!(round.is_sound());
        assert_eq!(
            (form.kind, form.offers.len(), round.allowance()),
            (kind, offers, Some(120))
        );
        assert_eq!(round.answer(START).unwrap().points, points);
    }
}

#[test]
fn a_missed_item_returns_after_two_days_then_after_seven_and_then_no_more() {
    let texts = texts(30);
    for (history, today, is_due) in [
        (&[(10, 3)][..], 99, false),
        (&[(10, 2)], 11, false),
        (&[(10, 2)], 12, true),
        (&[(10, 2), (12, 3)], 18, false),
        (&[(10, 2), (12, 3)], 19, true),
        (&[(10, 2), (12, 3), (19, 0)], 21, true),
        (&[(10, 2), (12, 3), (19, 3)], 99, false),
    ] {
        let progress = progress(
            history
                .iter()
                .map(|&(day, points)| attempt(&texts[0], day, points)),
        );
        let round = choose(shortlist(&texts, &progress, today, 5, 1), &progress, 5, 1);
        let own = round
            .iter()
            .find(|task| *task.puzzle.document() == texts[0].document);
        assert_eq!(
            own.map(|task| task.is_returning),
            is_due.then_some(true),
            "{history:?} on day {today}"
        );
        assert_eq!(due_count(&texts, &progress, today), usize::from(is_due));
    }
}

#[test]
fn a_weak_skill_comes_more_often() {
    let texts = texts(200);
    let tasks_with_a_name = |is_right: bool| {
        let skills = vec![(Skill::Name, is_right), (Skill::Pronoun, true)];
        let progress = progress((0..5).map(|day| Attempt {
            skills: skills.clone(),
            ..attempt(&texts[0], day, 3)
        }));
        let cued = |task: Task| {
            task.clone()
                .with_cues(&cues::find(task.puzzle.fragments(), Language::English, &[]))
        };
        let round = |seed| {
            choose(
                shortlist(&texts, &progress, 9, 5, seed)
                    .into_iter()
                    .map(cued)
                    .collect(),
                &progress,
                5,
                seed,
            )
        };
        (0..20)
            .flat_map(round)
            .filter(|task| task.skills.iter().any(|(_, skill)| *skill == Skill::Name))
            .count()
    };
    assert!(tasks_with_a_name(false) > 2 * tasks_with_a_name(true));
}

#[test]
fn days_are_summed_up() {
    let text = &texts(1)[0];
    let progress = progress([
        attempt(text, 7, 1),
        Attempt {
            seconds: 60,
            ..attempt(text, 7, 3)
        },
        attempt(text, 5, 0),
    ]);
    let day = |day, right, of, seconds_an_item| Day {
        day,
        points: Tally { right, of },
        seconds_an_item,
    };
    assert_eq!(progress.by_day(), [day(5, 0, 3, 30), day(7, 4, 6, 45)]);
}

#[test]
fn a_file_adds_to_what_is_here_once_and_a_faulty_one_adds_nothing() {
    let text = &texts(1)[0];
    let released = r#"{"unshuffle_progress": 1, "attempts": [
        {"at": 5, "day": 1, "item": 7, "points": 2, "of": 3, "seconds": 40, "skills": [["pronoun", false]]}]}"#;
    let mut here = progress([attempt(text, 1, 3)]);
    for (file, outcome) in [
        (
            released.replace(": 1, \"attempts", ": 2, \"attempts"),
            Err(UnreadableFile::Newer),
        ),
        (
            released.replace("\"of\": 3", "\"of\": 1"),
            Err(UnreadableFile::Damaged),
        ),
        (released[..100].to_owned(), Err(UnreadableFile::Damaged)),
        (released.to_owned(), Ok(1)),
        (released.to_owned(), Ok(0)),
        (
            progress([attempt(text, 1, 3), attempt(text, 2, 3)]).to_file(),
            Ok(1),
        ),
    ] {
        assert_eq!(here.add_file(&file), outcome, "{file}");
    }
    assert_eq!(here.attempts().len(), 3);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_round_is_full_and_has_no_item_twice(
        count in 1..30usize,
        history in prop::collection::vec((0..30usize, 0..20u32, 2..4u8), 0..40),
        size in prop::sample::select(&[5, 10][..]),
        seed: u64,
    ) {
        let text = |index: usize| {
            Item::from(parse(&(0..3 + index % 4).map(|part| format!("Text {index} has part {part}. ")).collect::<String>()))
        };
        let texts: Vec<_> = (0..count).chain([0]).map(text).collect();
        let progress = progress(history.into_iter().map(|(index, day, points)| attempt(&text(index), day, points)));
        let round = choose(shortlist(&texts, &progress, 20, size, seed), &progress, size, seed);
        let ids: BTreeSet<_> = round.iter().map(|task| ItemId::of(task.puzzle.document())).collect();
        prop_assert_eq!([round.len(), ids.len()], [size.min(count); 2]);
    }
}
