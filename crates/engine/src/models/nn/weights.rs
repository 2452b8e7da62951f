//! The weights in an ONNX file. `neural/int8_onnx.py` stores a large matrix as `NAME.int8` and `NAME.scales`.

use ndarray::{Array1, Array2};
use rten_onnx::onnx::{DataType, ModelProto};
use rustc_hash::FxHashMap;
use wide::bytemuck::cast_slice;

use super::{Embedding, Input, Matrix, Norm};
use crate::Damage;

/// A file's tensors by their names.
pub struct Weights(FxHashMap<String, Tensor>);

struct Tensor {
    kind: Option<DataType>,
    shape: Vec<usize>,
    bytes: Vec<u8>,
}

impl Weights {
    /// Reads the tensors, and ignores the graph.
    pub fn from_onnx(bytes: &[u8]) -> Result<Self, Damage> {
        let graph = ModelProto::parse_buf(bytes)
            .map_err(Damage::new)?
            .graph
            .unwrap_or_default();
        let tensors = graph.initializer.into_iter().filter_map(|tensor| {
            let shape = tensor.dims.iter().map(|&length| length as usize).collect();
            Some((
                tensor.name?,
                Tensor {
                    kind: tensor.data_type,
                    shape,
                    bytes: tensor.raw_data?.into_inner(),
                },
            ))
        });
        Ok(Self(tensors.collect()))
    }

    /// The module that holds all others.
    pub fn root(&self) -> Module<'_> {
        Module {
            weights: self,
            prefix: String::new(),
            input: Input::SixteenBits,
        }
    }
}

/// The weights of one PyTorch module. Each is asked for with its shape, so that a network which loads also runs.
pub struct Module<'a> {
    weights: &'a Weights,
    prefix: String,
    input: Input,
}

impl Module<'_> {
    /// The module of this name within this one.
    pub fn child(&self, name: impl std::fmt::Display) -> Self {
        Self {
            prefix: format!("{}{name}.", self.prefix),
            ..*self
        }
    }

    /// The same module, whose int8 matrices round their input so finely.
    pub fn with_input(&self, input: Input) -> Self {
        Self {
            weights: self.weights,
            prefix: self.prefix.clone(),
            input,
        }
    }

    /// Of a matrix whose size the file decides.
    pub fn shape(&self, name: &str) -> Result<(usize, usize), Damage> {
        match self
            .tensor(&format!("{name}.int8"))
            .or_else(|| self.tensor(name))
            .map(|tensor| &tensor.shape[..])
        {
            Some(&[height @ 1..=0xf_ffff, width @ 1..=0x7ff]) => Ok((height, width)),
            _ => Err(self.lacks(name)),
        }
    }

    /// `[length]`
    pub fn vector(&self, name: &str, length: usize) -> Result<Array1<f32>, Damage> {
        self.floats(name, &[length]).map(Array1::from)
    }

    /// `[height, width]`, stored as int8 or as floats.
    pub fn matrix(&self, name: &str, height: usize, width: usize) -> Result<Matrix, Damage> {
        Ok(match self.int8(name, height, width) {
            Some((weights, scales)) => Matrix::from_int8(weights, &scales, self.input),
            None => Matrix::from_floats(self.table(name, height, width)?.view()),
        })
    }

    /// A child with a `weight` of `[outputs, inputs]` and a `bias` of `[outputs]`.
    pub fn linear(&self, name: &str, inputs: usize, outputs: usize) -> Result<Matrix, Damage> {
        let layer = self.child(name);
        let weight = layer.matrix("weight", outputs, inputs)?;
        let bias = layer.vector("bias", outputs)?;
        Ok(weight.with_bias(&bias))
    }

    /// A layer normalisation over rows of this width.
    pub fn norm(&self, name: &str, width: usize, epsilon: f32) -> Result<Norm, Damage> {
        let layer = self.child(name);
        Ok(Norm {
            weight: layer.vector("weight", width)?,
            bias: layer.vector("bias", width)?,
            epsilon,
        })
    }

    /// `[id, width]`, with any number of ids.
    pub fn embedding(&self, name: &str, width: usize) -> Result<Embedding, Damage> {
        let layer = self.child(name);
        let (height, _) = layer.shape("weight")?;
        Ok(match layer.int8("weight", height, width) {
            Some((weights, scales)) => Embedding::Int8 {
                rows: weights.to_vec(),
                scales,
            },
            None => Embedding::Floats(layer.table("weight", height, width)?),
        })
    }

    fn table(&self, name: &str, height: usize, width: usize) -> Result<Array2<f32>, Damage> {
        Array2::from_shape_vec((height, width), self.floats(name, &[height, width])?)
            .map_err(Damage::new)
    }

    fn int8(&self, name: &str, height: usize, width: usize) -> Option<(&[i8], Vec<f32>)> {
        let weights = self.bytes(&format!("{name}.int8"), DataType::INT8, &[height, width], 1)?;
        Some((
            cast_slice(weights),
            self.floats(&format!("{name}.scales"), &[height, 1]).ok()?,
        ))
    }

    fn floats(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>, Damage> {
        let bytes = self
            .bytes(name, DataType::FLOAT, shape, 4)
            .ok_or_else(|| self.lacks(name))?;
        Ok(bytes
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(f32::from_le_bytes)
            .collect())
    }

    fn bytes(
        &self,
        name: &str,
        kind: DataType,
        shape: &[usize],
        bytes_each: usize,
    ) -> Option<&[u8]> {
        let tensor = self
            .tensor(name)
            .filter(|tensor| tensor.kind == Some(kind) && tensor.shape == shape)?;
        (tensor.bytes.len() / bytes_each == shape.iter().product::<usize>())
            .then_some(&tensor.bytes)
    }

    fn tensor(&self, name: &str) -> Option<&Tensor> {
        self.weights.0.get(&format!("{}{name}", self.prefix))
    }

    fn lacks(&self, name: &str) -> Damage {
        Damage::new(format!(
            "it has no {}{name} of the right shape",
            self.prefix
        ))
    }
}
