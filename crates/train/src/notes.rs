//! Each kind of Draft's notes: the fault that it is to find, and the sightings that it chooses among.

use anyhow::{Context, Result};
use unshuffle_engine::{
    Engine,
    training::check::{
        Clues, DanglingClues, Detector, DigressionClues, Inspection, Meanings, RepeatClues,
        Sighting, SwapClues,
    },
};
use unshuffle_results::Fault;
use unshuffle_text::Outline;

use crate::{
    folder::ModelFolder,
    parallel,
    plants::{self, Planted},
    syllabus::Syllabus,
};

type Models = Engine<ModelFolder>;

/// The clues of one kind of note.
pub trait Noticing: Clues + Send + Sync {
    const FAULT: Fault;
    /// So many faults are planted in each essay, one at a time.
    const PLANTS: u64;
    /// At most this share of sound texts may get the note.
    const MOST_BOTHERED: f32 = 0.1;

    fn sightings(essay: &Outline, engine: &Models) -> Result<Vec<Sighting<Self>>>;

    /// Takes another text of the same kind too.
    fn plant(
        essay: &Outline,
        other: &Outline,
        engine: &Models,
        seed: u64,
    ) -> Result<Option<Planted>>;
}

fn meanings(essay: &Outline, engine: &Models) -> Result<Meanings> {
    let library = engine.library();
    Ok(Meanings::of(
        essay,
        &*library.vectors(essay.language)?,
        &library.embedder(essay.language)?,
    )?)
}

fn inspected<T>(
    essay: &Outline,
    engine: &Models,
    look: impl Fn(&Inspection) -> Result<T>,
) -> Result<T> {
    let library = engine.library();
    look(&Inspection::begin(
        essay,
        &*library.deep(essay.language)?,
        &*library.vectors(essay.language)?,
    )?)
}

impl Noticing for DigressionClues {
    const FAULT: Fault = Fault::Digression;
    const PLANTS: u64 = 3;

    fn sightings(essay: &Outline, engine: &Models) -> Result<Vec<Sighting<Self>>> {
        Ok(meanings(essay, engine)?.digressions())
    }

    fn plant(essay: &Outline, other: &Outline, _: &Models, seed: u64) -> Result<Option<Planted>> {
        Ok(plants::digression(essay, other, seed))
    }
}

impl Noticing for RepeatClues {
    const FAULT: Fault = Fault::Repeat;
    const PLANTS: u64 = 1;
    /// It finds few repeats, so false alarms would soon outnumber the true ones.
    const MOST_BOTHERED: f32 = 0.05;

    fn sightings(essay: &Outline, engine: &Models) -> Result<Vec<Sighting<Self>>> {
        Ok(meanings(essay, engine)?.repeats())
    }

    fn plant(essay: &Outline, _: &Outline, _: &Models, seed: u64) -> Result<Option<Planted>> {
        Ok(plants::repeat(essay, seed))
    }
}

impl Noticing for DanglingClues {
    const FAULT: Fault = Fault::Dangling;
    const PLANTS: u64 = 1;

    fn sightings(essay: &Outline, engine: &Models) -> Result<Vec<Sighting<Self>>> {
        let resolver = engine
            .library()
            .resolver()?
            .context("train the head for references first")?;
        inspected(essay, engine, |it| {
            Ok(it.dangling(&it.doubts(true), &resolver)?)
        })
    }

    fn plant(essay: &Outline, _: &Outline, engine: &Models, seed: u64) -> Result<Option<Planted>> {
        plants::dangling(essay, engine, seed)
    }
}

impl Noticing for SwapClues {
    const FAULT: Fault = Fault::Swap;
    const PLANTS: u64 = 2;

    fn sightings(essay: &Outline, engine: &Models) -> Result<Vec<Sighting<Self>>> {
        inspected(essay, engine, |it| Ok(it.swaps()))
    }

    fn plant(essay: &Outline, _: &Outline, _: &Models, seed: u64) -> Result<Option<Planted>> {
        Ok(plants::swap(essay, seed))
    }
}

/// What was sighted in one essay as it was written, and with each of its planted faults.
pub struct Trials<C> {
    pub sound: Vec<Sighting<C>>,
    pub planted: Vec<(Planted, Vec<Sighting<C>>)>,
}

impl<C: Noticing + Clone> Trials<C> {
    /// Takes essays as [`crate::essays::sample`] gives them, from each collection in turn.
    pub fn of_each(essays: &[Outline], engine: &Models) -> Result<Vec<Self>> {
        parallel::map("Planting", essays, |number, essay| {
            let collections = Syllabus::of(essay.language).essays.len();
            let mut planted = Vec::new();
            for round in 0..C::PLANTS {
                let whole_rounds = (essays.len() - essays.len() % collections).max(1);
                let other =
                    &essays[(number as usize + collections * (round as usize + 1)) % whole_rounds];
                if let Some(fault) = C::plant(essay, other, engine, number * C::PLANTS + round)? {
                    let sightings = C::sightings(&fault.outline, engine)?;
                    planted.push((fault, sightings));
                }
            }
            Ok(Self {
                sound: C::sightings(essay, engine)?,
                planted,
            })
        })
    }

    /// For each planted fault, whether the detector notes it.
    pub fn found_by(&self, detector: &Detector<C>) -> impl Iterator<Item = bool> {
        let is_found = |(fault, sightings): &(Planted, Vec<_>)| {
            detector
                .notes(sightings.clone(), 1)
                .iter()
                .any(|note| fault.is_found_by(note))
        };
        self.planted.iter().map(is_found)
    }
}
