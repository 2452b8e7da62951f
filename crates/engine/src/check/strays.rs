//! Every way to move a sentence into another paragraph, and the clues to whether it belongs there.

use std::ops::Range;

use super::{
    essay::Essay,
    joins::{self, Join},
    judge::Candidate,
    topics::Topics,
};
use crate::{
    models::deep::Verdict,
    text::{Place, Revision},
};

/// Where a sentence stands, or might.
struct Seat {
    paragraph: usize,
    /// The number of the sentence that would come next in the essay.
    gap: usize,
    /// Its neighbours in the paragraph.
    before: Option<usize>,
    after: Option<usize>,
}

impl Seat {
    /// Between the sentences before `taken` and those after it.
    fn new(essay: &Essay, paragraph: usize, taken: Range<usize>) -> Self {
        let within = |sentence: &usize| essay.paragraphs[paragraph].contains(sentence);
        Self {
            paragraph,
            gap: taken.end,
            before: taken.start.checked_sub(1).filter(within),
            after: Some(taken.end).filter(within),
        }
    }

    fn clues(
        &self,
        sentence: usize,
        essay: &Essay,
        topics: &Topics,
    ) -> impl Iterator<Item = f32> + use<> {
        let &Self {
            paragraph,
            gap,
            before,
            after,
        } = self;
        let (own, members) = (|| sentence..sentence + 1, &essay.paragraphs[paragraph]);
        let is_other = |other: &usize| *other != sentence;
        let nearby = essay.paragraphs[paragraph.saturating_sub(1)].start..members.start;
        let nearby = nearby.chain(
            essay
                .paragraphs
                .get(paragraph + 1)
                .cloned()
                .unwrap_or_default(),
        );
        let (opens, closes) = (f32::from(before.is_none()), f32::from(after.is_none()));
        let single = [
            topics
                .share_found(sentence, |other| members.contains(&other))
                .sqrt(),
            topics.share_found(sentence, |other| other < gap),
            topics.chronology(own(), gap),
            (members.clone().filter(is_other).count() as f32).ln(),
            opens * f32::from(paragraph == 0),
            opens * topics.leans_back(Some(sentence)),
            opens * topics.leans_back(after),
            closes * topics.leans_back(Some(sentence)),
            topics.leans_back(after),
            topics.agreement(own(), gap, 0..essay.sentences.len()),
            topics.agreement(own(), gap, members.clone()),
        ];
        let pairs = [
            (before, Some(sentence)),
            (Some(sentence), after),
            (before, after),
        ];
        let likeness = pairs.map(|(one, other)| topics.likeness(one, other));
        let affinity = [
            topics.affinity(own(), members.clone()),
            topics.affinity(own(), nearby),
        ];
        single
            .into_iter()
            .chain(topics.out_of_turn(own(), gap))
            .chain(likeness.into_iter().flatten())
            .chain(affinity.into_iter().flatten().flatten())
    }
}

/// Takes the verdict on each sentence and its successor.
pub(super) fn candidates(essay: &Essay, topics: &Topics, verdicts: &[Verdict]) -> Vec<Candidate> {
    let read = |join: Join| joins::clues(join.map(|(first, _)| verdicts[first]));
    let mut candidates = Vec::new();
    // A paragraph of one sentence can only move as a paragraph.
    for (home, members) in essay
        .paragraphs
        .iter()
        .enumerate()
        .filter(|(_, members)| members.len() > 1)
    {
        for sentence in members.clone() {
            let (seat, own) = (
                Seat::new(essay, home, sentence..sentence + 1),
                Some(sentence),
            );
            let ties = [seat.before.zip(own), own.zip(seat.after)];
            let firmest = ties
                .iter()
                .flatten()
                .map(|&tie| read(Some(tie))[2])
                .fold(f32::MIN, f32::max);
            let nature = [
                firmest,
                topics.leans_back(own),
                topics.share_found(sentence, |_| true).sqrt(),
                (topics.traits[sentence].terms.len() as f32).ln_1p(),
            ];
            let leaving = nature.into_iter().chain(ties.into_iter().flat_map(read));
            let leaving: Vec<_> = leaving.chain(seat.clues(sentence, essay, topics)).collect();

            for (paragraph, hosts) in essay
                .paragraphs
                .iter()
                .enumerate()
                .filter(|(other, _)| *other != home)
            {
                for gap in hosts.start..=hosts.end {
                    let new = Seat::new(essay, paragraph, gap..gap);
                    let arriving = new
                        .clues(sentence, essay, topics)
                        .chain(read(new.before.zip(new.after)));
                    let to = Place {
                        block: essay.block_of(paragraph),
                        sentence: gap - hosts.start,
                    };
                    candidates.push(Candidate {
                        revision: Revision::Sentence {
                            from: essay.places[sentence],
                            to,
                        },
                        clues: leaving
                            .iter()
                            .copied()
                            .chain(arriving)
                            .chain([f32::from(new.before.is_none())])
                            .collect(),
                        new_joins: [
                            seat.before.zip(seat.after),
                            new.before.zip(own),
                            own.zip(new.after),
                        ],
                    });
                }
            }
        }
    }
    candidates
}
