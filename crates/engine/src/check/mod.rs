//! A whole text in its author's order: what, if anything, should be moved.
//!
//! ```text
//! Outline -> stretches -> each join read -> suspects -> their better places read -> findings
//! ```

mod calibration;
mod essay;
mod inspection;
mod joins;
mod judge;
mod misplaced;
mod paragraphs;
mod reasons;
mod report;
mod seams;
mod strays;
mod topics;

pub use calibration::{Calibration, Offer};
use essay::Essay;
pub use essay::{check_size, stretches};
pub use inspection::Inspection;
pub use judge::{Candidate, Case, Judge, score};
pub use misplaced::CloseReading;
pub use reasons::Reason;
pub use report::{Finding, Report, Slip};

use crate::{
    Model, Reading, Result,
    limits::MIN_CARDS,
    review::Review,
    text::{Outline, Piece, Revision},
};

/// For a model other than the Deep Reader: each paragraph on its own, and then their order, with no probabilities.
pub(crate) fn by_paragraph(outline: &Outline, model: &dyn Model) -> Result<Report> {
    let essay = Essay::of(outline);
    let review = |fragments: &[String]| {
        Reading::of(model, fragments, &mut |_| {})
            .map(|reading| reading.review(&Vec::from_iter(0..fragments.len())))
    };
    let finding = |slip: Slip, repair: Revision| Finding {
        slip,
        piece: repair.piece(),
        repair: Some(repair),
        probability: None,
        reason: reasons::find(outline, repair),
    };

    let (mut findings, mut flow) = (Vec::new(), (0.0, 0));
    for members in essay.paragraphs.iter().filter(|members| members.len() > 1) {
        let Some(Review {
            coherence,
            joins,
            suggestion,
        }) = review(&essay.sentences[members.clone()])?
        else {
            continue;
        };
        let log_odds = (coherence / (1.0 - coherence).max(f32::EPSILON)).ln();
        flow = (flow.0 + log_odds * joins.len() as f32, flow.1 + joins.len());
        let repair = suggestion
            .and_then(|step| essay.move_within(members.start + step.from, members.start + step.to));
        findings.extend(repair.map(|repair| finding(Slip::Misplaced, repair)));
    }
    if essay.paragraphs.len() >= MIN_CARDS {
        let suggestion = review(&essay.paragraph_texts())?.and_then(|review| review.suggestion);
        let block = |paragraph| Piece::Block(essay.block_of(paragraph));
        let repair = suggestion.and_then(|step| block(step.from).moved_to(block(step.to)));
        findings.extend(repair.map(|repair| finding(Slip::Paragraph, repair)));
    }
    let unsought = Vec::from_iter((essay.paragraphs.len() > 1).then_some(Slip::Stray));
    Ok(Report {
        findings: report::surest(findings),
        flow,
        progress: 1.0,
        unsought,
        ..Report::default()
    })
}
