//! The training pack: all that the Deep Reader's training needs, in one small folder for any machine with PyTorch.

mod npz;
mod texts;

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use npz::Npz;
use rten_onnx::onnx::{DataType, ModelProto};
use texts::Text;
use unshuffle_engine::{Files, ModelFile};

use crate::{
    corpus::Corpus,
    folder::{self, ModelFolder},
};

const CODE: [(&str, &str); 3] = [
    (
        "deep_network.py",
        include_str!("../../../../neural/deep_network.py"),
    ),
    (
        "deep_pairs.py",
        include_str!("../../../../neural/deep_pairs.py"),
    ),
    (
        "deep_training.py",
        include_str!("../../../../neural/deep_training.py"),
    ),
];
/// No corpus packs tighter.
const LEAST_BYTES_A_PIECE: f64 = 1.4;

#[derive(clap::Args)]
pub struct Pack {
    #[command(flatten)]
    corpus: Corpus,
    #[command(flatten)]
    models: ModelFolder,
    #[arg(long, value_name = "DIR", default_value = "checkpoints/pack")]
    out: PathBuf,
    /// The most that the folder may take
    #[arg(long, value_name = "N", default_value_t = 45)]
    megabytes: usize,
    /// Which texts are taken, where not all fit
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

impl Pack {
    pub fn write(&self) -> Result<()> {
        let library = self.models.library();
        let mut files = vec![
            (
                "weights.npz",
                weights(&self.models.read(&ModelFile::Deep.to_string())?)?,
            ),
            (
                "dev.npz",
                archive(&texts::for_choosing(&self.corpus, &library)?)?,
            ),
        ];
        files.extend(CODE.map(|(name, code)| (name, code.into())));
        let taken: usize = files.iter().map(|(_, bytes)| bytes.len()).sum();
        let room = (self.megabytes * 1_000_000).checked_sub(taken);
        let room = room.context("the weights alone take more than that")?;

        let most_pieces = (room as f64 / LEAST_BYTES_A_PIECE) as usize;
        let mut texts = texts::for_training(&self.corpus, &library, most_pieces, self.seed)?;
        let mut packed = archive(&texts)?;
        while packed.len() > room {
            texts.truncate(
                (0.995 * texts.len() as f64 * room as f64 / packed.len() as f64) as usize,
            );
            ensure!(!texts.is_empty(), "no text fits beside the weights");
            packed = archive(&texts)?;
        }
        files.push(("train.npz", packed));
        for (name, bytes) in &files {
            folder::write(&self.out.join(name), bytes)?;
        }
        report(&self.out, &texts)
    }
}

fn report(folder: &Path, texts: &[Text]) -> Result<()> {
    let sizes = fs::read_dir(folder)?.map(|entry| Ok(entry?.metadata()?.len()));
    let bytes: u64 = sizes.sum::<Result<_>>()?;
    let pairs: usize = texts
        .iter()
        .map(|text| text.fragments.len() * (text.fragments.len() - 1))
        .sum();
    eprintln!(
        "Wrote {} ({:.1} MB): {} texts, with {pairs} different pairs",
        folder.display(),
        bytes as f64 / 1e6,
        texts.len()
    );
    Ok(())
}

/// `neural/deep_pairs.py` describes the arrays.
fn archive(texts: &[Text]) -> Result<Vec<u8>> {
    let fragments = || texts.iter().flat_map(|text| &text.fragments);
    let each_text = |value: fn(&Text) -> u8| texts.iter().map(value).collect();
    let pieces: Vec<u8> = fragments()
        .flatten()
        .flat_map(|piece| piece.to_le_bytes())
        .collect();
    let small_numbers: [(_, Vec<u8>); _] = [
        (
            "lengths",
            fragments().map(|pieces| pieces.len() as u8).collect(),
        ),
        ("counts", each_text(|text| text.fragments.len() as u8)),
        ("courses", each_text(|text| text.course)),
        ("shares", each_text(|text| text.share)),
        ("glossed", each_text(|text| text.is_glossed.into())),
    ];
    let mut npz = Npz::new();
    npz.add("pieces", npz::U16, &[pieces.len() / 2], &pieces)?;
    for (name, numbers) in small_numbers {
        npz.add(name, npz::U8, &[numbers.len()], &numbers)?;
    }
    npz.finish()
}

/// The tensors of an ONNX file, as they are.
fn weights(onnx: &[u8]) -> Result<Vec<u8>> {
    let graph = ModelProto::parse_buf(onnx)?.graph.unwrap_or_default();
    let mut npz = Npz::new();
    for tensor in graph.initializer {
        let (Some(name), Some(bytes)) = (tensor.name, tensor.raw_data) else {
            continue;
        };
        let shape: Vec<_> = tensor.dims.iter().map(|&length| length as usize).collect();
        let is_quantized = tensor.data_type == Some(DataType::INT8);
        let kind = if is_quantized { npz::I8 } else { npz::F32 };
        npz.add(&name, kind, &shape, &bytes.into_inner())?;
    }
    npz.finish()
}
