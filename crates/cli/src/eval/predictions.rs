//! Another program's answers to the benchmark's problems.

use std::{collections::HashMap, fs::File, path::Path};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;
use unshuffle_engine::math::is_permutation;

use crate::lines;

pub struct Predictions(HashMap<usize, Vec<usize>>);

#[derive(Deserialize)]
struct Prediction {
    id: usize,
    order: Vec<usize>,
}

impl Predictions {
    pub fn read(path: &Path) -> Result<Self> {
        let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
        let mut orders = HashMap::new();
        lines::process(
            Box::new(file),
            |line, _| Ok(serde_json::from_str(line)?),
            |prediction, number| {
                let Prediction { id, order } = prediction.with_context(|| {
                    format!("line {number} of {} is not a prediction", path.display())
                })?;
                ensure!(
                    orders.insert(id, order).is_none(),
                    "{} answers problem {id} twice",
                    path.display()
                );
                Ok(())
            },
        )?;
        Ok(Self(orders))
    }

    pub fn order(&self, id: usize, fragments: usize) -> Result<&[usize]> {
        let order = self
            .0
            .get(&id)
            .ok_or_else(|| anyhow!("There is no prediction with the id {id}."))?;
        ensure!(
            is_permutation(order, fragments),
            "Prediction {id} must hold each number from 0 to {} once. Was it made with these options?",
            fragments - 1
        );
        Ok(order)
    }
}
