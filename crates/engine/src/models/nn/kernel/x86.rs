//! The kernels for x86 processors, which need features that a build cannot assume.
#![expect(
    unsafe_code,
    reason = "only a check at run time can tell which instructions there are"
)]

use std::arch::x86_64::{
    __m256i, __m512i, _mm256_add_epi16, _mm256_add_epi32, _mm256_dpbusd_avx_epi32,
    _mm256_dpwssd_avx_epi32, _mm256_madd_epi16, _mm256_set1_epi32, _mm512_dpbusd_epi32,
    _mm512_dpwssd_epi32, _mm512_set1_epi32,
};

use super::{Kernel, Product, crossed, tiles::multiply};

/// Twelve sums keep two units busy, and with their factors they fit in sixteen registers.
const ROWS: usize = 6;

/// The fastest first.
pub fn supported() -> impl Iterator<Item = &'static Kernel> {
    let has_avx2 = is_x86_feature_detected!("avx2");
    // SAFETY: a kernel is handed out only if the processor has the feature that its functions enable.
    let avx512_vnni = is_x86_feature_detected!("avx512vnni").then_some(&Kernel {
        name: "AVX-512 VNNI",
        outputs_a_panel: 32,
        pairs: |product| unsafe { pairs_in_avx512_vnni(product) },
        quads: Some(|product| unsafe { quads_in_avx512_vnni(product) }),
    });
    let avx_vnni = is_x86_feature_detected!("avxvnni").then_some(&Kernel {
        name: "AVX-VNNI",
        outputs_a_panel: 16,
        pairs: |product| unsafe { pairs_in_avx_vnni(product) },
        quads: Some(|product| unsafe { quads_in_avx_vnni(product) }),
    });
    // Its product of bytes saturates, and takes as many multiplications as that of pairs.
    let avx2 = has_avx2.then_some(&Kernel {
        name: "AVX2",
        outputs_a_panel: 16,
        pairs: |product| unsafe { pairs_in_avx2(product) },
        quads: None,
    });
    [avx512_vnni, avx_vnni, avx2].into_iter().flatten()
}

#[target_feature(enable = "avx512vnni")]
fn pairs_in_avx512_vnni(product: &mut Product) {
    multiply::<__m512i, ROWS, 1>(product, |sums, &[word], [weights]| {
        _mm512_dpwssd_epi32(sums, _mm512_set1_epi32(word), weights)
    });
}

#[target_feature(enable = "avx512vnni")]
fn quads_in_avx512_vnni(product: &mut Product) {
    multiply::<__m512i, ROWS, 1>(product, |sums, &[word], [weights]| {
        _mm512_dpbusd_epi32(sums, _mm512_set1_epi32(word), weights)
    });
}

#[target_feature(enable = "avxvnni")]
fn pairs_in_avx_vnni(product: &mut Product) {
    multiply::<__m256i, ROWS, 1>(product, |sums, &[word], [weights]| {
        _mm256_dpwssd_avx_epi32(sums, _mm256_set1_epi32(word), weights)
    });
}

#[target_feature(enable = "avxvnni")]
fn quads_in_avx_vnni(product: &mut Product) {
    multiply::<__m256i, ROWS, 1>(product, |sums, &[word], [weights]| {
        _mm256_dpbusd_avx_epi32(sums, _mm256_set1_epi32(word), weights)
    });
}

/// Winograd's inner product: (a₀ + w₁)(a₁ + w₀) is a₀w₀ + a₁w₁, and two terms that each belong to one row.
///
/// It trades every other multiplication for an addition, of which a processor does more at once.
#[target_feature(enable = "avx2")]
fn pairs_in_avx2(product: &mut Product) {
    multiply::<__m256i, 4, 2>(product, |sums, &[a0, a1], [w0, w1]| {
        let first = _mm256_add_epi16(_mm256_set1_epi32(a0), w1);
        let second = _mm256_add_epi16(_mm256_set1_epi32(a1), w0);
        _mm256_add_epi32(sums, _mm256_madd_epi16(first, second))
    });
    let Product {
        values,
        weights,
        sums,
    } = product;
    let rows = values.chunks_exact(weights.steps);
    for (row, sums) in rows.zip(sums.chunks_exact_mut(weights.outputs)) {
        let own = crossed(row);
        for (sum, &theirs) in sums.iter_mut().zip(&weights.crossed) {
            *sum = sum.wrapping_sub(own).wrapping_sub(theirs);
        }
    }
}

/// See [`super::vectorised`].
#[inline(always)]
pub fn vectorised<T>(work: impl FnOnce() -> T) -> T {
    #[target_feature(enable = "avx512bw")]
    fn in_avx512<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[target_feature(enable = "avx2")]
    fn in_avx2<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    // SAFETY: the processor has the one feature that the function enables.
    if is_x86_feature_detected!("avx512bw") {
        unsafe { in_avx512(work) }
    } else if is_x86_feature_detected!("avx2") {
        unsafe { in_avx2(work) }
    } else {
        work()
    }
}
