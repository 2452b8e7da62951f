//! One text: arranging, a second try, and the correction.

use leptos::prelude::*;
use unshuffle_classroom::{
    form::{Draft, Kind},
    progress::Stage,
    set::{Comparison, Exercise},
};
use unshuffle_engine::{Answer, ModelId, ModelInput, Search, Wanted};
use unshuffle_text::Sheet;

use super::{explanation, points, sitting::Sitting};
use crate::{
    components::{
        board::{Board, instruction, solution},
        job_status::{JobFailure, JobStatus},
        messages::credit,
    },
    services::job::Job,
    words::{Named, t},
};

#[derive(Clone, Copy)]
struct Turn {
    sitting: Sitting,
    index: usize,
    exercise: StoredValue<Exercise>,
    opponent: Job,
}

pub fn view(sitting: Sitting, index: usize) -> AnyView {
    let own = sitting.set.read_value().exercises[index].clone();
    let document = own.puzzle.document().clone();
    let kind = own.form.as_ref().map(|form| form.kind);
    let puzzle = own.puzzle.clone();
    let title = own
        .title()
        .map_or_else(|| t!(set.numbered_text, number = index + 1), str::to_owned);
    let question = ModelInput::of(&Sheet::of_texts(&document, puzzle.cards()))
        .ask(ModelId::Reader, Wanted::Order(Search::Best));
    // It would have to order the whole text, while the student has an easier task.
    let has_opponent = sitting.set.read_value().opponent && kind.is_none();
    let opponent = Job::unasked(ModelId::Reader, move || {
        has_opponent.then(|| question.clone())
    });
    let turn = Turn {
        sitting,
        index,
        exercise: StoredValue::new(own),
        opponent,
    };

    let state = Memo::new(move |_| {
        let work = &sitting.works.read()[index];
        // A finished text stays as it was until the next has taken its place.
        let stage = if work.stage == Stage::Done {
            Stage::Corrected
        } else {
            work.stage
        };
        (
            stage,
            work.tries
                .last()
                .map(|places| turn.exercise.read_value().order_of(places)),
        )
    });
    let mut board = turn.board();
    board.is_locked = Signal::derive(move || state.read().0 != Stage::Arranging);
    board.key = Memo::new(move |_| match state.get() {
        (Stage::Corrected, Some(order)) => Some(
            turn.exercise
                .read_value()
                .places_of(&turn.compare(&order).key),
        ),
        _ => None,
    })
    .into();
    let outcome = move || match state.get() {
        (Stage::MayRetry, Some(order)) => turn.offer_a_second_try(&order),
        (Stage::Corrected, Some(order)) => turn.correction(&order),
        (_, earlier) => turn.check_button(board, earlier.is_some()),
    };
    view! {
        {sitting.heading(title)}
        {kind.map(|kind| view! { <p class="quiet instruction">{instruction(kind)}</p> })}
        {board.view()}
        {outcome}
        {document.source.map(credit)}
    }
    .into_any()
}

impl Turn {
    fn board(self) -> Board {
        let draft = Memo::new(move |_| self.sitting.works.read()[self.index].draft());
        let keep = move |Draft { order, blanks }| {
            self.sitting.work_on(self.index, |work, _| {
                (work.arranged, work.blanks) = (order, blanks)
            });
        };
        Board::new(self.exercise.get_value(), draft, Callback::new(keep))
    }

    fn compare(self, order: &[usize]) -> Comparison {
        let grading = self.sitting.set.read_value().grading;
        self.exercise.read_value().compare(order, grading)
    }

    fn go_to(self, stage: Stage) {
        self.sitting
            .step()
            .work_on(self.index, |work, _| work.stage = stage);
    }

    fn points_heading(self, order: &[usize]) -> AnyView {
        self.sitting.heading(t!(
            set.points_won,
            points = points(self.compare(order).mark)
        ))
    }

    fn check_button(self, board: Board, is_second_try: bool) -> AnyView {
        let check = move |()| {
            let second_try = self.sitting.set.read_value().second_try;
            self.sitting.step().work_on(self.index, |work, exercise| {
                work.check(exercise, second_try)
            });
        };
        view! {
            <div class="actions">
                {is_second_try.then(|| self.sitting.heading(t!(set.second_try).to_owned()))}
                {board.check_button(Callback::new(check))}
            </div>
        }
        .into_any()
    }

    fn offer_a_second_try(self, order: &[usize]) -> AnyView {
        view! {
            <div class="panel marked">
                {self.points_heading(order)} <p class="quiet">{t!(set.one_more_try)}</p>
            </div>
            <div class="actions">
                <button class="primary" on:click=move |_| self.go_to(Stage::Arranging)>
                    {t!(set.try_again)}
                </button>
                <button on:click=move |_| {
                    self.go_to(Stage::Corrected)
                }>{t!(set.show_the_answer)}</button>
            </div>
        }
        .into_any()
    }

    /// The Reader's points, or what keeps it from having any.
    fn opponent(self) -> AnyView {
        let job = self.opponent;
        let Some(ordering) = job.answer(Answer::try_as_best_order) else {
            return view! {
                {t!(common.reader_status)}
                <JobStatus job name="Reader" />
                <JobFailure jobs=vec![job] />
            }
            .into_any();
        };
        let points = points(self.compare(&ordering.order).mark);
        t!(set.reader_got, points).into_any()
    }

    fn correction(self, order: &[usize]) -> AnyView {
        let set = self.sitting.set.read_value();
        let exercise = self.exercise.read_value();
        let Comparison { key, missed, .. } = self.compare(order);
        let (key, remark) = if exercise.puzzle.grade(&key).is_perfect() {
            (key, None)
        } else if missed.is_empty() {
            (
                exercise.puzzle.solution_like(order),
                Some(t!(set.also_right)),
            )
        } else {
            (key, Some(t!(set.nearest_key)))
        };
        let marking = match exercise.form().kind {
            Kind::Order => t!(set.marked_by, grading = set.grading.label()),
            _ => solution(&exercise),
        };
        let next = if self.index + 1 == set.exercises.len() {
            t!(set.see_the_summary)
        } else {
            t!(common.next_text)
        };
        view! {
            <div class="panel marked">
                {self.points_heading(order)}
                <p class="quiet">{marking}</p>
                {remark.map(|remark| view! { <p>{remark}</p> })}
                {(set.opponent && exercise.form.is_none()).then(|| view! { <div>{move || self.opponent()}</div> })}
            </div>
            {explanation(&exercise, &key, (!missed.is_empty()).then_some(order))}
            <div class="actions">
                <button class="primary" on:click=move |_| self.go_to(Stage::Done)>
                    {next}
                </button>
            </div>
        }
        .into_any()
    }
}
