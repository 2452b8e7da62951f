//! Every way to move a sentence into another paragraph, and the clues to whether it belongs there.

use std::ops::Range;

use super::{
    clues::clues,
    joins::{Join, JoinClues},
    judge::Candidate,
    stretch::Stretch,
    topics::{Affinity, Likeness, OutOfTurn, Topics},
};
use crate::models::deep::Verdict;
use unshuffle_text::{Place, Revision};

clues! {
    /// Of one move of a sentence into another paragraph.
    pub struct StrayClues {
        sentence: SentenceClues,
        old_seat: SeatClues,
        new_seat: SeatClues,
        /// Across the gap that it enters.
        broken_by_landing: JoinClues,
        becomes_first: f32,
    }
}

clues! {
    /// Of a sentence as it stands, wherever it might go.
    pub struct SentenceClues {
        firmest_tie: f32,
        leans_back: f32,
        /// The root of the share of its terms that any other sentence holds.
        shared_terms: f32,
        log_terms: f32,
        tie_before: JoinClues,
        tie_after: JoinClues,
    }
}

clues! {
    /// Of a sentence at one [`Seat`].
    pub struct SeatClues {
        /// The root of the share of its terms that the paragraph holds.
        terms_in_paragraph: f32,
        /// The share of its terms that have come before.
        known_terms: f32,
        chronology: f32,
        log_company: f32,
        opens_text: f32,
        opens_leaning: f32,
        opens_before_leaning: f32,
        closes_leaning: f32,
        next_leans_back: f32,
        reader_agrees_in_text: f32,
        reader_agrees_in_paragraph: f32,
        out_of_turn: OutOfTurn,
        likeness_before: Likeness,
        likeness_after: Likeness,
        /// Of the two sentences that it parts.
        likeness_across: Likeness,
        affinity_to_paragraph: Affinity,
        affinity_to_neighbours: Affinity,
    }
}

/// Where a sentence stands, or might.
struct Seat {
    paragraph: usize,
    /// The number of the sentence that would come next in the stretch.
    gap: usize,
    /// Its neighbours in the paragraph.
    before: Option<usize>,
    after: Option<usize>,
}

impl Seat {
    /// Between the sentences before `taken` and those after it.
    fn new(stretch: &Stretch, paragraph: usize, taken: Range<usize>) -> Self {
        let within = |sentence: &usize| stretch.paragraphs[paragraph].contains(sentence);
        Self {
            paragraph,
            gap: taken.end,
            before: taken.start.checked_sub(1).filter(within),
            after: Some(taken.end).filter(within),
        }
    }

    fn clues(&self, sentence: usize, stretch: &Stretch, topics: &Topics) -> SeatClues {
        let &Self {
            paragraph,
            gap,
            before,
            after,
        } = self;
        let own = || sentence..sentence + 1;
        let members = &stretch.paragraphs[paragraph];
        let company = members.clone().filter(|other| *other != sentence);
        let above = stretch.paragraphs[paragraph.saturating_sub(1)].start..members.start;
        let below = stretch
            .paragraphs
            .get(paragraph + 1)
            .cloned()
            .unwrap_or_default();
        let opens = f32::from(before.is_none());
        let closes = f32::from(after.is_none());
        SeatClues {
            terms_in_paragraph: topics
                .share_found(sentence, |other| members.contains(&other))
                .sqrt(),
            known_terms: topics.share_found(sentence, |other| other < gap),
            chronology: topics.chronology(own(), gap),
            log_company: (company.count() as f32).ln(),
            opens_text: opens * f32::from(paragraph == 0),
            opens_leaning: opens * topics.leans_back(Some(sentence)),
            opens_before_leaning: opens * topics.leans_back(after),
            closes_leaning: closes * topics.leans_back(Some(sentence)),
            next_leans_back: topics.leans_back(after),
            reader_agrees_in_text: topics.agreement(own(), gap, 0..stretch.sentences.len()),
            reader_agrees_in_paragraph: topics.agreement(own(), gap, members.clone()),
            out_of_turn: topics.out_of_turn(own(), gap),
            likeness_before: topics.likeness(before, Some(sentence)),
            likeness_after: topics.likeness(Some(sentence), after),
            likeness_across: topics.likeness(before, after),
            affinity_to_paragraph: topics.affinity(own(), members.clone()),
            affinity_to_neighbours: topics.affinity(own(), above.chain(below)),
        }
    }
}

/// Takes the verdict on each sentence and its successor.
pub(super) fn candidates(
    stretch: &Stretch,
    topics: &Topics,
    verdicts: &[Verdict],
) -> Vec<Candidate<StrayClues>> {
    let read = |join: Join| JoinClues::of(join.map(|(first, _)| verdicts[first]));
    let paragraphs = || stretch.paragraphs.iter().cloned().enumerate();
    // A paragraph of one sentence can only move as a paragraph.
    let movable = paragraphs()
        .filter(|(_, members)| members.len() > 1)
        .flat_map(|(home, members)| members.map(move |sentence| (home, sentence)));

    let mut candidates = Vec::new();
    for (home, sentence) in movable {
        let own = Some(sentence);
        let old = Seat::new(stretch, home, sentence..sentence + 1);
        let old_seat = old.clues(sentence, stretch, topics);
        let [tie_before, tie_after] = [old.before.zip(own), own.zip(old.after)].map(read);
        let ties = [tie_before, tie_after]
            .into_iter()
            .filter(|tie| tie.exists > 0.0);
        let sentence_clues = SentenceClues {
            firmest_tie: ties.map(|tie| tie.touches).fold(f32::MIN, f32::max),
            leans_back: topics.leans_back(own),
            shared_terms: topics.share_found(sentence, |_| true).sqrt(),
            log_terms: (topics.traits[sentence].terms.len() as f32).ln_1p(),
            tie_before,
            tie_after,
        };

        for (paragraph, hosts) in paragraphs().filter(|(other, _)| *other != home) {
            for gap in hosts.start..=hosts.end {
                let new = Seat::new(stretch, paragraph, gap..gap);
                let to = Place {
                    block: stretch.block_of(paragraph),
                    sentence: gap - hosts.start,
                };
                candidates.push(Candidate {
                    revision: Revision::Sentence {
                        from: stretch.places[sentence],
                        to,
                    },
                    clues: StrayClues {
                        sentence: sentence_clues,
                        old_seat,
                        new_seat: new.clues(sentence, stretch, topics),
                        broken_by_landing: read(new.before.zip(new.after)),
                        becomes_first: f32::from(new.before.is_none()),
                    },
                    new_joins: [
                        old.before.zip(old.after),
                        new.before.zip(own),
                        own.zip(new.after),
                    ],
                });
            }
        }
    }
    candidates
}
