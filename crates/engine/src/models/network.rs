//! An ONNX network in rten, with ndarray on both sides.

use ndarray::{ArrayD, Dimension};
use rten::{ModelOptions, RunError, ValueOrView, op_registry};
use rten_tensor::{Tensor, TensorView, prelude::*};

use crate::{Damage, Error, Result};

pub(crate) struct Network(rten::Model);

pub(super) fn input<'a, T>(shape: &[usize], values: &'a [T]) -> ValueOrView<'a>
where
    TensorView<'a, T>: Into<ValueOrView<'a>>,
{
    TensorView::from_data(shape, values).into()
}

impl Network {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Damage> {
        // Only what the two recipes export, since each operator adds to the download.
        let operators = op_registry!(
            Add,
            Cast,
            Concat,
            Div,
            Equal,
            ConstantOfShape,
            Gather,
            Gelu,
            Gemm,
            Identity,
            LSTM,
            LayerNormalization,
            MatMul,
            Mul,
            Range,
            ReduceMean,
            ReduceSum,
            Reshape,
            Shape,
            Slice,
            Softmax,
            Split,
            Squeeze,
            Sub,
            Transpose,
            Unsqueeze
        );
        ModelOptions::with_ops(operators).prepack_weights(true).load(bytes.to_vec()).map(Self).map_err(Damage::new)
    }

    /// Takes and gives values in the order that the file declares them.
    pub(super) fn run<const OUTPUTS: usize>(&self, inputs: Vec<ValueOrView>) -> Result<[Output; OUTPUTS]> {
        let inputs = self.0.input_ids().iter().copied().zip(inputs).collect();
        let outputs = self.0.output_ids().try_into().map_err(failure)?;
        let values = self.0.run_n::<OUTPUTS>(inputs, outputs, None).map_err(|error: RunError| failure(error))?;
        Ok(values.map(Output))
    }
}

pub(super) struct Output(rten::Value);

impl Output {
    pub fn shaped<D: Dimension>(self, shape: impl ndarray::IntoDimension<Dim = D>) -> Result<ndarray::Array<f32, D>> {
        let tensor = Tensor::<f32>::try_from(self.0).map_err(failure)?;
        ArrayD::from_shape_vec(vec![tensor.len()], tensor.to_vec())
            .and_then(|flat| flat.into_shape_with_order(shape.into_dimension()))
            .map_err(failure)
    }
}

fn failure(error: impl ToString) -> Error {
    Error::Inference(error.to_string())
}
