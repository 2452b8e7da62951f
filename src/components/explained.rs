//! A text in its true order, with the cues that tie it together.

use leptos::prelude::*;
use unshuffle_classroom::marking::{End, Stretch, broken_by, stretches};
use unshuffle_engine::ModelInput;
use unshuffle_text::cues::{Cue, Kind};

use super::{
    job_status::{JobFailure, JobStatus},
    scale::place_style,
};
use crate::{
    services::cues::Cues,
    words::{self, t},
};

#[component]
pub fn Explained(
    /// Its fragments stand in their true order.
    text: ModelInput,
    /// Each fragment's card letter.
    names: Vec<String>,
    /// The player's order of the fragments, if it was wrong.
    #[prop(optional)]
    attempt: Vec<usize>,
    /// A teacher's note on the join before each fragment.
    #[prop(optional)]
    notes: Vec<Option<String>>,
) -> impl IntoView {
    let asked = text.clone();
    let cues = Cues::new(move || asked.clone());
    let reasoning = Reasoning {
        text,
        names,
        attempt,
        notes,
    };
    let body = move || {
        let cues = cues.get();
        vec![
            reasoning.mistake(&cues).into_any(),
            reasoning.reasons(&cues, true),
            reasoning.passage(&cues),
            reasoning.reasons(&cues, false),
        ]
    };
    let is_awaited = move || cues.quick().wants_the_network && !cues.network.is_done();
    view! {
        <section class="panel explained" aria-label=t!(cues.title)>
            <h2>{t!(cues.title)}</h2>
            <JobFailure jobs=vec![cues.quick] />
            {move || cues.quick().is_foreign.then(|| view! { <p class="quiet">{t!(cues.foreign)}</p> })}
            {body}
            <Show when=is_awaited>
                <p class="quiet">
                    {t!(cues.pronouns_pending)} " " <JobStatus job=cues.network name="Deep Reader" />
                </p>
            </Show>
        </section>
    }
    .into_any()
}

struct Reasoning {
    text: ModelInput,
    names: Vec<String>,
    attempt: Vec<usize>,
    notes: Vec<Option<String>>,
}

impl Reasoning {
    fn name(&self, fragment: usize) -> String {
        self.names.get(fragment).cloned().unwrap_or_default()
    }

    /// Whether the attempt lacks the join before this fragment.
    fn is_missed(&self, later: usize) -> bool {
        let mut joins = self.attempt.array_windows();
        later > 0 && !self.attempt.is_empty() && !joins.any(|join| *join == [later - 1, later])
    }

    fn mistake(&self, cues: &[Cue]) -> Option<AnyView> {
        let Cue {
            kind,
            fragment,
            words,
            points_to,
        } = broken_by(&self.attempt, cues)?;
        let name = self.name(*fragment);
        let points = matches!(
            kind,
            Kind::Pronoun | Kind::Demonstrative | Kind::Reference | Kind::Article | Kind::Pair
        );
        let sentence = match points_to {
            Some(target) if self.attempt[0] != *fragment => {
                t!(
                    cues.put_too_early,
                    name,
                    other = self.name(target.fragment),
                    words,
                    earlier = target.words
                )
            }
            _ if points => t!(cues.put_first, name, words),
            _ => t!(cues.put_first_to_follow, name, words),
        };
        Some(view! { <p class="mistake">{sentence}</p> }.into_any())
    }

    /// For either the joins that were missed or the others.
    fn reasons(&self, cues: &[Cue], missed: bool) -> AnyView {
        let fragments =
            (0..self.text.fragments.len()).filter(|&fragment| self.is_missed(fragment) == missed);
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

    /// A join has a row if there is something to say of it.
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
        let sentences: Vec<_> = note.into_iter().chain(own).collect();
        let name = self.name(fragment);
        let join = match fragment {
            _ if sentences.is_empty() => return None,
            0 => t!(cues.opens, name),
            _ => t!(cues.follows, name, earlier = self.name(fragment - 1)),
        };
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

    /// A bracket in the margin leads from each cue's row up to the row that it points to.
    fn passage(&self, cues: &[Cue]) -> AnyView {
        let fragment = |(index, text): (usize, &String)| {
            view! {
                <li style=format!("grid-row:{}", index + 1)>
                    <span class="badge" style=place_style(index, self.text.fragments.len())>
                        {self.name(index)}
                    </span>
                    <p lang=self.text.language.to_string()>{highlighted(text, index, cues)}</p>
                </li>
            }
            .into_any()
        };
        let bracket = |cue: &Cue| {
            let (from, to) = (cue.points_to.as_ref()?.fragment, cue.fragment);
            let style = format!(
                "grid-row:{}/{};--reach:{}",
                from + 1,
                to + 1,
                (to - from).min(3)
            );
            Some(view! { <i style=style /> })
        };
        view! {
            <div class="tied">
                {cues.iter().filter_map(bracket).collect_view()}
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

fn piece(Stretch { text, ends }: &Stretch, cues: &[Cue]) -> AnyView {
    let text = (*text).to_owned();
    let phrases = || ends.iter().filter(|end| !end.is_statement(cues));
    let leans = phrases().any(|end| matches!(end, End::Words(_)));
    match phrases().next() {
        Some(_) => view! { <mark class:leaning=leans>{text}</mark> }.into_any(),
        None => text.into_any(),
    }
}
