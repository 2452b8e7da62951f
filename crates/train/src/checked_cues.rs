//! The file of the bundled texts' cues. A text that it has stays as it was corrected, and a new one is added for reading.

use std::{fs, path::Path};

use anyhow::{Context, Result};
use unshuffle_classroom::{bank::Bank, samples::Sample};
use unshuffle_engine::{CheckedCues, Constraints, Engine, ModelFile, Options};
use unshuffle_text::{Cut, Language};

use crate::{folder::ModelFolder, parallel};

/// Takes the folder of the practice banks.
pub fn update(language: Language, banks: &Path, models: &ModelFolder) -> Result<()> {
    let bank = fs::read_to_string(banks.join(format!("{language}.txt")))?;
    let bank = Bank::read(&bank, language)
        .context("the bank is damaged")?
        .texts(None);
    let items = bank.iter().map(|text| (text, Cut::SINGLE_SENTENCES, true));
    let samples =
        Sample::in_language(language).map(|sample| (&sample.document, sample.cut(), false));
    let texts: Vec<_> = samples.chain(items).collect();

    let engine = Engine::from(models.library());
    let checked = engine.library().checked_cues(language).ok();
    let all = parallel::map("Explaining", &texts, |_, &(document, cut, is_item)| {
        let fragments = document.cut(cut)?;
        if let Some(lines) = checked
            .as_ref()
            .and_then(|checked| checked.lines_of(&fragments))
        {
            return anyhow::Ok(lines.to_owned());
        }
        let title = document.title.as_deref().unwrap_or_default();
        eprintln!("To be read: {title}");
        let cues = engine.explain(&fragments, Some(language))?.cues;
        let rivals = if is_item {
            rivals(&engine, &fragments, language)?
        } else {
            Vec::new()
        };
        Ok(CheckedCues::write(title, &fragments, &cues, &rivals))
    })?;
    models.put(
        ModelFile::CheckedCues(language),
        (all.join("\n\n") + "\n").as_bytes(),
    )
}

/// The likeliest wrong orders with the opening given, and then those with both ends given.
fn rivals(
    engine: &Engine<ModelFolder>,
    fragments: &[String],
    language: Language,
) -> Result<Vec<Vec<usize>>> {
    let options = Options {
        language: Some(language),
        ..Options::default()
    };
    let reading = engine.read(fragments, &options, &mut |_| {})?;
    let last = fragments.len() - 1;
    let mut rivals = Vec::new();
    for pins in [vec![(0, 0)], vec![(0, 0), (last, last)]] {
        let ranking = reading
            .ranking(&Constraints::pinning(pins))
            .ok()
            .context("the pins conflict")?;
        for (order, _) in ranking.orders {
            if !order.is_sorted() && !rivals.contains(&order) {
                rivals.push(order);
            }
        }
    }
    Ok(rivals)
}
