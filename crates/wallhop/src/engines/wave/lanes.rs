//! Words of a few neighbouring lanes, in a form that the compiler keeps in one vector register.

use std::array::from_fn;
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

#[derive(Clone, Copy)]
pub(super) struct Lanes<const N: usize>([u64; N]);

impl<const N: usize> Lanes<N> {
    pub const ZERO: Self = Self([0; N]);

    #[inline(always)]
    pub fn from_fn(lane: impl FnMut(usize) -> u64) -> Self {
        Self(from_fn(lane))
    }

    #[inline(always)]
    pub fn read(table: &[u64], at: usize) -> Self {
        Self(lanes_at(table, at))
    }

    #[inline(always)]
    pub fn write(self, table: &mut [u64], at: usize) {
        table[at..at + N].copy_from_slice(&self.0);
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self::from_fn(|lane| self.0[lane].wrapping_add(other.0[lane]))
    }

    /// The bits that any lane has.
    #[inline(always)]
    pub fn merged(self) -> u64 {
        self.0.into_iter().fold(0, BitOr::bitor)
    }
}

#[inline(always)]
pub(super) fn lanes_at<const N: usize>(table: &[u64], at: usize) -> [u64; N] {
    *table[at..].first_chunk().expect("tables are padded for every lane")
}

macro_rules! lane_by_lane {
    ($($name:ident $method:ident $operand:ty: $pick:expr;)*) => {$(
        impl<const N: usize> $name<$operand> for Lanes<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: $operand) -> Self {
                Self::from_fn(|lane| self.0[lane].$method($pick(other, lane)))
            }
        }
    )*};
}

lane_by_lane! {
    BitAnd bitand Self: |other: Self, lane: usize| other.0[lane];
    BitOr bitor Self: |other: Self, lane: usize| other.0[lane];
    BitXor bitxor Self: |other: Self, lane: usize| other.0[lane];
    Shl shl u32: |bits, _| bits;
    Shr shr u32: |bits, _| bits;
}

impl<const N: usize> Not for Lanes<N> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_fn(|lane| !self.0[lane])
    }
}
