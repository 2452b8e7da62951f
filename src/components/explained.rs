//! A text in its true order, with the cues that tie it together.

use leptos::{html, prelude::*};
use unshuffle_classroom::marking::{End, Stretch, stretches};
use unshuffle_engine::{Answer, Call, ModelInput};
use unshuffle_text::cues::Cue;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, ResizeObserver};

use super::{job_status::JobFailure, scale::place_style};
use crate::{
    services::job::Job,
    words::{self, t},
};

/// Asks the worker, so that the rules are no part of the page.
pub fn cues_question(text: ModelInput) -> Call {
    Call::Cues(ModelInput {
        domain: None,
        ..text
    })
}

#[component]
pub fn Explained(
    /// Its fragments stand in their true order.
    text: ModelInput,
    /// Each fragment's card letter.
    names: Vec<String>,
    /// The fragments whose join to the one before the player got wrong.
    #[prop(optional)]
    missed: Vec<usize>,
    /// A teacher's note on the join before each fragment.
    #[prop(optional)]
    notes: Vec<Option<String>>,
) -> impl IntoView {
    let question = cues_question(text.clone());
    let job = Job::new(true, move || Some(question.clone()));
    let reasoning = Reasoning {
        text,
        names,
        missed,
        notes,
    };
    let body = move || {
        let cues = job.answer(Answer::try_as_cues);
        let reasons = |missed| {
            cues.as_ref()
                .map(|cues| reasoning.reasons(cues, missed))
                .into_any()
        };
        vec![
            reasons(true),
            reasoning.passage(cues.as_deref().unwrap_or_default()),
            reasons(false),
        ]
    };
    view! {
        <section class="panel explained" aria-label=t!(cues.title)>
            <h2>{t!(cues.title)}</h2>
            <JobFailure jobs=vec![job] />
            {body}
        </section>
    }
    .into_any()
}

struct Reasoning {
    text: ModelInput,
    names: Vec<String>,
    missed: Vec<usize>,
    notes: Vec<Option<String>>,
}

impl Reasoning {
    fn name(&self, fragment: usize) -> String {
        self.names.get(fragment).cloned().unwrap_or_default()
    }

    /// For either the joins that were missed or the others.
    fn reasons(&self, cues: &[Cue], missed: bool) -> AnyView {
        let fragments = (0..self.text.fragments.len())
            .filter(|fragment| self.missed.contains(fragment) == missed);
        let reasons: Vec<_> = fragments
            .filter_map(|fragment| self.reason(fragment, cues))
            .collect();
        let label = if missed {
            t!(cues.missed)
        } else {
            t!(cues.reasons)
        };
        let is_empty = reasons.is_empty();
        view! {
            <div class=if missed { "reasons missed" } else { "reasons" } hidden=is_empty>
                <h3>{label}</h3>
                <ul>{reasons}</ul>
            </div>
        }
        .into_any()
    }

    fn reason(&self, fragment: usize, cues: &[Cue]) -> Option<AnyView> {
        let note = self
            .notes
            .get(fragment)
            .cloned()
            .flatten()
            .map(|note| t!(cues.note, note));
        let own = cues
            .iter()
            .filter(|cue| cue.fragment == fragment)
            .map(words::cue_sentence);
        let mut sentences: Vec<_> = note.into_iter().chain(own).collect();
        let name = self.name(fragment);
        let join = match fragment {
            0 if sentences.is_empty() => return None,
            0 => t!(cues.opens, name),
            _ => t!(cues.follows, name, earlier = self.name(fragment - 1)),
        };
        if sentences.is_empty() {
            sentences.push(t!(cues.none).to_owned());
        }
        Some(
            view! {
                <li>
                    <b>{join}</b>
                    " "
                    <span>{sentences.join(" ")}</span>
                </li>
            }
            .into_any(),
        )
    }

    fn passage(&self, cues: &[Cue]) -> AnyView {
        let frame = NodeRef::<html::Div>::new();
        let arcs = RwSignal::new(String::new());
        let count = cues.len();
        frame.on_load(move |frame| {
            let measured = frame.clone();
            let draw = move || {
                _ = arcs.try_set((0..count).filter_map(|cue| arc(&measured, cue)).collect())
            };
            // Whatever makes the lines wrap anew changes the frame's size.
            let observer = ResizeObserver::new(
                Closure::<dyn Fn()>::new(draw)
                    .into_js_value()
                    .unchecked_ref(),
            );
            observer
                .iter()
                .for_each(|observer| observer.observe(&frame));
        });
        let fragment = |(index, text): (usize, &String)| {
            view! {
                <li>
                    <span class="badge" style=place_style(index, self.text.fragments.len())>
                        {self.name(index)}
                    </span>
                    <p lang=self.text.language.to_string()>{highlighted(text, index, cues)}</p>
                </li>
            }
            .into_any()
        };
        view! {
            <div class="tied" node_ref=frame>
                <svg aria-hidden="true">
                    <path d=arcs />
                </svg>
                <ol>{self.text.fragments.iter().enumerate().map(fragment).collect_view()}</ol>
            </div>
        }
        .into_any()
    }
}

pub fn highlighted(text: &str, fragment: usize, cues: &[Cue]) -> AnyView {
    stretches(text, fragment, cues)
        .iter()
        .map(|stretch| piece(stretch, cues))
        .collect::<Vec<_>>()
        .into_any()
}

fn class_of(end: End) -> String {
    match end {
        End::Words(cue) => format!("words-{cue}"),
        End::Target(cue) => format!("target-{cue}"),
    }
}

fn piece(Stretch { text, ends }: &Stretch, cues: &[Cue]) -> AnyView {
    let text = (*text).to_owned();
    let mut class = ends
        .iter()
        .map(|&end| class_of(end) + " ")
        .collect::<String>();
    let phrases = || ends.iter().filter(|end| !end.is_statement(cues));
    if phrases().any(|end| matches!(end, End::Words(_))) {
        class.push_str("leaning");
    }
    match phrases().next() {
        Some(_) => view! { <mark class=class>{text}</mark> }.into_any(),
        None => view! { <span class=class>{text}</span> }.into_any(),
    }
}

/// From the top of a cue's first line up to the last line of what it points to, where it ends in an arrowhead.
fn arc(frame: &Element, cue: usize) -> Option<String> {
    let pieces = |end| frame.get_elements_by_class_name(&class_of(end));
    let words = pieces(End::Words(cue))
        .item(0)?
        .get_client_rects()
        .item(0)?;
    let targets = pieces(End::Target(cue));
    let lines = targets
        .item(targets.length().checked_sub(1)?)?
        .get_client_rects();
    let target = lines.item(lines.length().checked_sub(1)?)?;
    let origin = frame.get_bounding_client_rect();
    let from = words.left() + words.width().min(60.0) / 2.0;
    let inset = target.width().min(40.0) / 2.0;
    let to = from.max(target.left() + inset).min(target.right() - inset);
    let [x0, y0, x1, y1] = [
        from - origin.left(),
        words.top() - origin.top(),
        to - origin.left(),
        target.bottom() - origin.top() + 1.0,
    ]
    .map(|pixels| pixels as i32);
    Some(format!(
        "M{x0} {y0}C{x0} {} {x1} {} {x1} {y1}m-4 6l4-6l4 6",
        y0 - 22,
        y1 + 26
    ))
}
