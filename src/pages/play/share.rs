//! Sending the puzzle on, with the visitor's result once there is one.

use leptos::prelude::*;
use unshuffle_classroom::{
    daily::{self, DailyLink},
    link::Challenge,
    playthrough::Score,
};
use unshuffle_engine::MOST_TRIES;

use super::Game;
use crate::{
    components::{buttons::CopyButton, dialog::Dialog, link_box::LinkBox},
    services::route::{self, Page},
    words::t,
};

/// A longer row would wrap in a chat.
const MOST_SQUARES_A_ROW: usize = 12;

#[component]
pub fn ShareButton(game: Game) -> impl IntoView {
    let open = RwSignal::new(false);
    view! {
        <button class="share" on:click=move |_| open.set(true)>
            {t!(play.share)}
        </button>
        <Dialog title=t!(play.send_puzzle) open>
            {untrack(|| invitation(game))}
        </Dialog>
    }
}

/// The score, and a row for each try with a square for each join. That tells nothing of the order.
fn boast(game: Game) -> Option<String> {
    let round = game.round.read();
    let score = match game.score.get().filter(|_| !round.is_replay)? {
        Score::Solved(tries) => format!("{tries}/{MOST_TRIES}"),
        Score::Unsolved => format!("X/{MOST_TRIES}"),
    };
    let number = round.day.map(daily::number);
    let number = number.map(|number| t!(play.daily_number, number));
    let hints = Some(round.play.hints.len()).filter(|&count| count > 0);
    let hints = hints.map(|count| format!("💡{count}"));
    let heading = [Some("Unshuffle".into()), number, Some(score), hints];
    let heading: Vec<_> = heading.into_iter().flatten().collect();

    let square = |is_right| if is_right { '🟩' } else { '⬜' };
    let rows = round.play.tries.iter().filter_map(|order| {
        let marks = game.referee.read().marks(order);
        (marks.len() <= MOST_SQUARES_A_ROW).then(|| marks.into_iter().map(square).collect())
    });
    let lines: Vec<String> = [heading.join(" ")].into_iter().chain(rows).collect();
    Some(lines.join("\n"))
}

fn href(game: Game) -> String {
    let puzzle = game.puzzle.get();
    let score = game.fair_score();
    if let Some(day) = game.round.read().day {
        let language = puzzle.document().language;
        let link = DailyLink {
            language,
            day,
            score,
        };
        return Page::Daily.href_with(&link.pack());
    }
    let challenge = Challenge {
        puzzle: (*puzzle).clone(),
        score,
        result: None,
    };
    Page::Play.href_with(&challenge.pack())
}

fn invitation(game: Game) -> AnyView {
    let href = href(game);
    let lines = boast(game);
    let address = route::address_of(&href);
    let message = lines
        .clone()
        .unwrap_or_else(|| t!(play.invitation).to_owned());
    let result = lines.map(|lines| {
        let text = format!("{lines}\n{address}");
        view! {
            <div class="copy">
                <p class="notice boast">{lines}</p>
                <CopyButton
                    label=t!(play.copy_with_link)
                    text=Callback::new(move |()| text.clone())
                />
            </div>
        }
    });
    view! {
        <p>{t!(play.link_explained)}</p>
        {result}
        <LinkBox href message />
    }
    .into_any()
}
