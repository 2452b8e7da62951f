//! The native half of the Python package. `unshuffle/__init__.py` gives it names and types.

use std::{
    path::PathBuf,
    process,
    sync::{Mutex, PoisonError},
};

use pyo3::{
    exceptions::{PyOSError, PyValueError},
    prelude::*,
};
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};
use unshuffle_engine::{Call, Error};
use unshuffle_models::Source;

#[pyclass(frozen)]
struct Engine(unshuffle_engine::Engine<Source>);

#[pymethods]
impl Engine {
    #[new]
    fn new(folder: Option<PathBuf>) -> PyResult<Self> {
        Ok(Self(unshuffle_engine::Engine::new(
            Source::open(folder).map_err(refusal)?,
        )))
    }

    fn answer(&self, python: Python, call: &str) -> PyResult<String> {
        on_all_cores(python, || self.reply(call))?.map_err(refusal)
    }

    /// `first` is the first call's number in the whole batch, for an error's message.
    fn answer_all(
        &self,
        python: Python,
        calls: Vec<String>,
        first: usize,
    ) -> PyResult<Vec<String>> {
        let answers: Vec<_> = on_all_cores(python, || {
            calls.par_iter().map(|call| self.reply(call)).collect()
        })?;
        let numbered = |(answer, index): (Result<_, Error>, _)| {
            answer.map_err(|error| {
                PyValueError::new_err(format!("The text at index {index}: {error}"))
            })
        };
        answers.into_iter().zip(first..).map(numbered).collect()
    }
}

impl Engine {
    fn reply(&self, call: &str) -> Result<String, Error> {
        Ok(self.0.answer(&Call::from_json(call)?)?.to_json())
    }
}

/// Runs work without the GIL, in this process's own threads. Rayon's global pool would hang after
/// `fork`, since a child inherits the pool but none of its threads.
fn on_all_cores<T: Send>(python: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    let pool = own_pool(python)?;
    Ok(python.detach(|| pool.install(work)))
}

/// It takes the GIL, as forking does, so no child inherits the lock held.
fn own_pool(_: Python) -> PyResult<&'static ThreadPool> {
    static POOL: Mutex<Option<(u32, &'static ThreadPool)>> = Mutex::new(None);
    let mut kept = POOL.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((owner, pool)) = *kept
        && owner == process::id()
    {
        return Ok(pool);
    }
    let pool = ThreadPoolBuilder::new()
        .build()
        .map_err(|error| PyOSError::new_err(error.to_string()))?;
    // A child must not drop its parent's pool, which would signal threads that it lacks.
    let pool = &*Box::leak(Box::new(pool));
    *kept = Some((process::id(), pool));
    Ok(pool)
}

fn refusal(error: Error) -> PyErr {
    PyValueError::new_err(error.to_string())
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::Engine;
}
