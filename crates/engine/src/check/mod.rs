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

use crate::{Model, Reading, Result, review::Review, text::Outline};

/// For a model other than the Deep Reader: each paragraph on its own, with no probabilities.
pub(crate) fn by_paragraph(outline: &Outline, model: &dyn Model) -> Result<Report> {
    let essay = Essay::of(outline);
    let unsought = if essay.paragraphs.len() > 1 { vec![Slip::Stray, Slip::Paragraph] } else { Vec::new() };
    let mut report = Report { progress: 1.0, unsought, ..Report::default() };
    for members in essay.paragraphs.iter().filter(|members| members.len() > 1) {
        let reading = Reading::of(model, &essay.sentences[members.clone()], &mut |_| {})?;
        let Some(Review { coherence, joins, suggestion }) = reading.review(&(0..members.len()).collect::<Vec<_>>())
        else {
            continue;
        };
        let log_odds = (coherence / (1.0 - coherence).max(f32::EPSILON)).ln();
        report.flow = (report.flow.0 + log_odds * joins.len() as f32, report.flow.1 + joins.len());
        let repair = suggestion.and_then(|step| essay.move_within(members.start + step.from, members.start + step.to));
        report.findings.extend(repair.map(|repair| Finding {
            slip: Slip::Misplaced,
            piece: repair.piece(),
            repair: Some(repair),
            probability: None,
            reason: reasons::find(outline, repair),
        }));
    }
    Ok(report)
}
