//! An ONNX network in rten, with ndarray on both sides.
//!
//! rten takes no operators but its own. So a network leaves a gap for each product that is faster
//! in [`int8`], and rten runs from gap to gap. `neural/int8_onnx.py` writes the gaps.

use ndarray::{ArrayD, Dimension};
use rten::{ModelOptions, NodeId, Value, ValueOrView, op_registry};
use rten_tensor::{Tensor, TensorView, prelude::*};

use super::int8;
use crate::{Damage, Error, Result};

pub(crate) struct Network {
    graph: rten::Model,
    /// In the order in which they are reached.
    gaps: Vec<Gap>,
}

/// The graph gives out a factor, and takes in its product with a matrix.
struct Gap {
    factor: NodeId,
    product: NodeId,
    matrix: int8::Matrix,
}

impl Gap {
    fn named(name: &str, graph: &rten::Model) -> Result<Self, Damage> {
        let node = |part: &str| graph.node_id(&format!("{name}.{part}")).map_err(Damage::new);
        let [weights, scales] = graph.run_n(vec![], [node("int8")?, node("scales")?], None).map_err(Damage::new)?;
        let weights = Tensor::<i8>::try_from(weights).map_err(Damage::new)?.into_data();
        let scales = Tensor::<f32>::try_from(scales).map_err(Damage::new)?.into_data();
        Ok(Self { factor: node("factor")?, product: node("product")?, matrix: int8::Matrix::new(&weights, &scales)? })
    }

    /// Puts the product in the place of its factor.
    fn fill(&self, values: &mut [(NodeId, Value)]) -> Result<()> {
        let place = values.iter_mut().find(|(id, _)| *id == self.factor).ok_or_else(|| failure("no factor"))?;
        let factor = TensorView::<f32>::try_from(&place.1).map_err(failure)?;
        let product = self.matrix.apply(&factor.to_slice());
        let product = Tensor::try_from_data(&[factor.size(0), self.matrix.height()], product).map_err(failure)?;
        *place = (self.product, product.into());
        Ok(())
    }
}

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
        let graph =
            ModelOptions::with_ops(operators).prepack_weights(true).load(bytes.to_vec()).map_err(Damage::new)?;
        let names = graph.input_ids().iter().filter_map(|&id| graph.node_info(id)?.name()?.strip_suffix(".product"));
        let gaps = names.map(|name| Gap::named(name, &graph)).collect::<Result<_, _>>()?;
        Ok(Self { graph, gaps })
    }

    /// Takes and gives values in the order that the file declares them.
    pub(super) fn run<const OUTPUTS: usize>(&self, inputs: Vec<ValueOrView>) -> Result<[Output; OUTPUTS]> {
        let outputs = *self.graph.output_ids().first_chunk().ok_or_else(|| failure("too few outputs"))?;
        let mut known: Vec<_> = self.graph.input_ids().iter().copied().zip(inputs).collect();
        for (filled, gap) in self.gaps.iter().enumerate() {
            // rten keeps only the values that lead to something wanted.
            let wanted: Vec<_> = self.gaps[filled..].iter().map(|gap| gap.factor).chain(outputs).collect();
            let mut values = self.graph.partial_run(known, &wanted, None).map_err(failure)?;
            gap.fill(&mut values)?;
            known = values.into_iter().map(|(id, value)| (id, value.into())).collect();
        }
        Ok(self.graph.run_n(known, outputs, None).map_err(failure)?.map(Output))
    }
}

pub(super) struct Output(Value);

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
