//! Runs a sweep with the widest vectors that the processor has. Every path is the same source code.

use super::layer::{Layer, Sweep, Tally};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Vectors {
    #[default]
    Widest,
    #[cfg(test)]
    Portable,
}

// A function that is compiled for AVX2 can only be called through `unsafe`. The gain is in docs/performance.md.
#[allow(unsafe_code)]
pub(super) fn sweep<const LANES: usize, const ROUTE: bool>(
    vectors: Vectors,
    layer: &mut Layer,
    sweep: Sweep,
    tally: &mut Tally,
) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;

        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<const LANES: usize, const ROUTE: bool>(
            layer: &mut Layer,
            sweep: Sweep,
            tally: &mut Tally,
        ) {
            layer.sweep::<LANES, ROUTE>(sweep, tally);
        }

        let wanted = vectors == Vectors::Widest && !cfg!(wallhop_portable);
        if wanted && has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt") {
            // SAFETY: the processor has every feature that the function is compiled for.
            return unsafe { with_avx2::<LANES, ROUTE>(layer, sweep, tally) };
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = vectors;
    layer.sweep::<LANES, ROUTE>(sweep, tally);
}
