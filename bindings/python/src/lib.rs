//! The native half of the Python package. `unshuffle/__init__.py` gives it names and types.

use std::path::PathBuf;

use pyo3::{exceptions::PyValueError, prelude::*};
use rayon::prelude::*;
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
        python
            .detach(|| Ok(self.0.answer(&Call::from_json(call)?)?.to_json()))
            .map_err(refusal)
    }

    /// `first` is the first call's number in the whole batch, for an error's message.
    fn answer_all(
        &self,
        python: Python,
        calls: Vec<String>,
        first: usize,
    ) -> PyResult<Vec<String>> {
        let answer = |call: String| {
            Ok(self
                .0
                .answer(&Call::from_json(&call)?.for_a_batch())?
                .to_json())
        };
        let answers: Vec<Result<_, Error>> =
            python.detach(|| calls.into_par_iter().map(answer).collect());
        let numbered = |(answer, index): (Result<_, Error>, _)| {
            answer.map_err(|error| {
                PyValueError::new_err(format!("The text at index {index}: {error}"))
            })
        };
        answers.into_iter().zip(first..).map(numbered).collect()
    }
}

fn refusal(error: Error) -> PyErr {
    PyValueError::new_err(error.to_string())
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::Engine;
}
