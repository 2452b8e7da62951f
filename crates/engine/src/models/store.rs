//! Named arrays in a safetensors file.

use ndarray::{Array, Array1, Array2, ArrayD, ArrayRef, ArrayRef2, Axis, Dimension};
use safetensors::{Dtype, SafeTensors, tensor::TensorView};

use crate::Damage;

/// A matrix as int8, with a scale for each row.
struct Quantized {
    values: Array2<i8>,
    scales: Array1<f32>,
}

impl Quantized {
    fn new(matrix: &ArrayRef2<f32>) -> Self {
        let scales = matrix.map_axis(Axis(1), |row| {
            row.fold(1e-12_f32, |largest, value| largest.max(value.abs())) / 127.0
        });
        let values = Array2::from_shape_fn(matrix.dim(), |(row, column)| {
            (matrix[[row, column]] / scales[row]).round() as i8
        });
        Self { values, scales }
    }

    fn expand(&self) -> Array2<f32> {
        self.values.mapv(f32::from) * self.scales.view().insert_axis(Axis(1))
    }
}

/// An array as the file will hold it.
struct StoredArray {
    name: String,
    dtype: Dtype,
    shape: Vec<usize>,
    bytes: Vec<u8>,
}

/// Collects the arrays of a model file.
#[derive(Default)]
pub struct ArrayWriter(Vec<StoredArray>);

impl ArrayWriter {
    /// Stores the array as it is.
    pub fn floats<D: Dimension>(self, name: &str, array: &ArrayRef<f32, D>) -> Self {
        let bytes = array.iter().flat_map(|value| value.to_le_bytes()).collect();
        self.with(name, Dtype::F32, array.shape(), bytes)
    }

    /// Stores the matrix as int8.
    pub fn quantized(self, name: &str, matrix: &ArrayRef2<f32>) -> Self {
        let Quantized { values, scales } = Quantized::new(matrix);
        let bytes = values.iter().map(|value| value.cast_unsigned()).collect();
        self.with(name, Dtype::I8, values.shape(), bytes)
            .floats(&format!("{name}.scales"), &scales)
    }

    /// Stores strings that hold no line break.
    pub fn lines(self, name: &str, lines: &[String]) -> Self {
        let bytes = lines.join("\n").into_bytes();
        self.with(name, Dtype::U8, &[bytes.len()], bytes)
    }

    fn with(mut self, name: &str, dtype: Dtype, shape: &[usize], bytes: Vec<u8>) -> Self {
        self.0.push(StoredArray {
            name: name.to_owned(),
            dtype,
            shape: shape.to_vec(),
            bytes,
        });
        self
    }

    /// The file's bytes.
    pub fn finish(self) -> Vec<u8> {
        let views = self.0.iter().map(|array| {
            let view = TensorView::new(array.dtype, array.shape.clone(), &array.bytes)
                .expect("the bytes came from an array of this shape");
            (&array.name, view)
        });
        safetensors::serialize(views, None).expect("the views are sound")
    }
}

/// Reads the arrays of a model file, and reports whatever is amiss as damage.
pub struct ArrayReader<'a>(SafeTensors<'a>);

impl<'a> ArrayReader<'a> {
    /// Reads the file's header.
    pub fn new(bytes: &'a [u8]) -> Result<Self, Damage> {
        SafeTensors::deserialize(bytes)
            .map(Self)
            .map_err(Damage::new)
    }

    /// An array of finite numbers.
    pub fn floats<D: Dimension>(&self, name: &str) -> Result<Array<f32, D>, Damage> {
        let array = self.array(name, Dtype::F32, f32::from_le_bytes)?;
        Damage::unless(
            array.iter().all(|value| value.is_finite()),
            "it holds values that are not numbers",
        )?;
        Ok(array)
    }

    /// A matrix that was stored as int8.
    pub fn quantized(&self, name: &str) -> Result<Array2<f32>, Damage> {
        let quantized = Quantized {
            values: self.array(name, Dtype::I8, i8::from_le_bytes)?,
            scales: self.floats(&format!("{name}.scales"))?,
        };
        Damage::unless(
            quantized.scales.len() == quantized.values.nrows(),
            "its rows and scales differ in number",
        )?;
        Ok(quantized.expand())
    }

    /// Strings that were stored one a line.
    pub fn lines(&self, name: &str) -> Result<Vec<String>, Damage> {
        let bytes = self.0.tensor(name).map_err(Damage::new)?.data();
        let text = str::from_utf8(bytes).map_err(Damage::new)?;
        Ok(text.lines().map(str::to_owned).collect())
    }

    fn array<T, D: Dimension, const SIZE: usize>(
        &self,
        name: &str,
        dtype: Dtype,
        read: impl Fn([u8; SIZE]) -> T,
    ) -> Result<Array<T, D>, Damage> {
        let tensor = self.0.tensor(name).map_err(Damage::new)?;
        Damage::unless(
            tensor.dtype() == dtype && !tensor.data().is_empty(),
            "an array is empty or of the wrong type",
        )?;
        let (entries, _) = tensor.data().as_chunks();
        let values = entries.iter().copied().map(read).collect();
        ArrayD::from_shape_vec(tensor.shape(), values)
            .and_then(ArrayD::into_dimensionality)
            .map_err(Damage::new)
    }
}
