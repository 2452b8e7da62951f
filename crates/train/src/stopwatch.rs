//! Times our side of a benchmark, one job at a time, so that a peer can be run in between.

use std::{
    io::{self, BufRead},
    time::Instant,
};

use anyhow::{Result, anyhow};
use ndarray::Array2;
use serde::Deserialize;
use serde_json::json;
use unshuffle_engine::{
    Files, ModelFile,
    training::{
        deep::encoding::Encoding,
        nn::{Input, Kernel, Weights},
    },
};
use unshuffle_text::Language;

use crate::folder::ModelFolder;

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Job {
    /// The Deep Reader's network, in the batches that it is always run in.
    Pairs(Vec<Encoding>),
    /// The English Reader, with its tokenizing.
    Reader(Vec<String>),
    /// The first product of the Deep Reader's feed-forward network, on so many rows.
    Product(usize),
}

/// Answers each line of standard input with the kernel, the seconds, and the numbers that were computed.
pub fn serve(models: &ModelFolder) -> Result<()> {
    let library = models.library();
    let (network, reader) = (library.deep_network()?, library.reader(Language::English)?);
    let expand = Weights::from_onnx(&models.read(&ModelFile::Deep.to_string())?)
        .and_then(|weights| {
            weights
                .root()
                .child("layer")
                .with_input(Input::EightBits)
                .linear("expand", 768, 3072)
        })
        .map_err(|damage| anyhow!("{damage:?}"))?;
    for line in io::stdin().lock().lines() {
        let job = serde_json::from_str(&line?)?;
        let start = Instant::now();
        let mut answers: Vec<f32> = Vec::new();
        match job {
            Job::Pairs(pairs) => {
                for batch in pairs.chunks(2) {
                    answers.extend(
                        network
                            .run(batch)?
                            .iter()
                            .map(|it| it.in_order() - it.swapped().in_order()),
                    );
                }
            }
            Job::Reader(fragments) => {
                let fragments: Vec<_> = fragments.iter().map(String::as_str).collect();
                answers.extend(reader.pass(&fragments)?.logits.precedence);
            }
            Job::Product(rows) => {
                answers.extend(expand.apply(Array2::ones((rows, 768)).view()).first())
            }
        }
        let seconds = start.elapsed().as_secs_f64();
        println!(
            "{}",
            json!({"kernel": Kernel::chosen().name, "seconds": seconds, "answers": answers})
        );
    }
    Ok(())
}
