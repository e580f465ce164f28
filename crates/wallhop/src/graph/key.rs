//! The integers that routes are compared by.

use std::fmt::Debug;
use std::ops::{Add, BitAnd, BitXor, Mul, Not, Shl, Shr, Sub};

/// An unsigned integer that packs a route's cost, uses and turns. A search takes the narrowest that cannot
/// overflow.
pub(crate) trait Key:
    Copy
    + Debug
    + Default
    + Ord
    + Send
    + Sync
    + bytemuck::Pod
    + From<u32>
    + Into<u128>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const ZERO: Self;
    const MAX: Self;
    const BITS: u32;

    /// Drops the bits that do not fit.
    fn narrow(wide: u128) -> Self;
    /// Rounds a value that is not negative to the nearest.
    fn round(value: f64) -> Self;
    fn to_f64(self) -> f64;
    /// The number of bits up to the highest that is set.
    fn width(self) -> u32;
}

macro_rules! key {
    ($($int:ty),+) => {$(
        impl Key for $int {
            const ZERO: Self = 0;
            const MAX: Self = <$int>::MAX;
            const BITS: u32 = <$int>::BITS;

            #[inline]
            fn narrow(wide: u128) -> Self {
                wide as Self
            }

            #[inline]
            fn round(value: f64) -> Self {
                // The sum holds the rounded value in its low bits, for a fraction of what a cast takes.
                const WHOLE: f64 = (1_u64 << 52) as f64;
                if value < WHOLE { ((value + WHOLE).to_bits() - WHOLE.to_bits()) as Self } else { value as Self }
            }

            #[inline]
            fn to_f64(self) -> f64 {
                self as f64
            }

            #[inline]
            fn width(self) -> u32 {
                Self::BITS - self.leading_zeros()
            }
        }
    )+};
}

key!(u32, u64, u128);
