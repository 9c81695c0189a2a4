//! Vector instructions (SIMD), chosen when the program runs.
//!
//! A release has to run on any x86-64 processor, so the compiler may assume only SSE2. Most have
//! AVX2, whose vectors are twice as wide. The nets are written once, as plain loops that the
//! compiler vectorises, and [`with_simd`] has them compiled for both.

use multiversion::multiversion;

/// Runs `work` with the widest vector instructions that this processor has.
///
/// Only code that is inlined here gets those instructions, so `work` and the loops that it calls
/// are marked `#[inline(always)]`. The result is the same either way, because the compiler neither
/// reorders nor fuses floating-point arithmetic.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(crate) fn with_simd<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Returns the dot product of two vectors whose length is a multiple of eight. It keeps a sum for
/// each lane, because the compiler may not reorder one floating-point sum to vectorise it.
#[inline(always)]
pub(crate) fn dot_product<const LENGTH: usize>(left: &[f32; LENGTH], right: &[f32; LENGTH]) -> f32 {
    const LANES: usize = 8;
    let (left, _) = left.as_chunks::<LANES>();
    let (right, _) = right.as_chunks::<LANES>();
    let mut sums = [0.0; LANES];
    for (left, right) in left.iter().zip(right) {
        for lane in 0..LANES {
            sums[lane] += left[lane] * right[lane];
        }
    }
    sums.iter().sum()
}
