//! The costs of a map's cells, in the smallest table that holds them.

use super::census::{Census, CostRange};
use super::{Layout, MAX_COST, MIN_COST};
use crate::memory::{TryClone, filled, zeroed};
use crate::{Error, Pos, Result};

#[derive(Debug)]
pub(crate) enum Costs {
    /// Every cost is 1.
    Unit,
    /// Whole costs up to 255: an eighth of the memory, and no conversion in a search.
    Bytes(Vec<u8>, Census),
    Reals(Vec<f64>, Census),
}

impl Costs {
    pub fn from_rows(layout: &Layout, mut fill: impl FnMut(usize, &mut [f64])) -> Result<Self> {
        let mut costs = Self::Bytes(zeroed(layout.len())?, Census::new());
        let mut line = filled(1.0, layout.cols)?;
        for row in 0..layout.rows {
            line.fill(1.0);
            fill(row, &mut line);
            if let Self::Bytes(bytes, _) = &mut costs
                && narrow(&line, &mut bytes[layout.row(row)])
            {
                continue;
            }
            for (col, &cost) in line.iter().enumerate() {
                check(Pos::new(row, col), cost)?;
            }
            costs.widen()?;
            if let Self::Reals(reals, _) = &mut costs {
                reals[layout.row(row)].copy_from_slice(&line);
            }
        }
        costs.count(layout);
        Ok(costs)
    }

    #[inline]
    pub fn get(&self, index: usize) -> f64 {
        match self {
            Self::Unit => 1.0,
            Self::Bytes(bytes, _) => f64::from(bytes[index]),
            Self::Reals(reals, _) => reals[index],
        }
    }

    pub fn set(&mut self, layout: &Layout, pos: Pos, cost: f64) -> Result<()> {
        check(pos, cost)?;
        let index = layout.index(pos);
        let old = self.get(index);
        if old == cost {
            return Ok(());
        }
        if matches!(self, Self::Unit) {
            *self = Self::from_rows(layout, |_, _| {})?;
        }
        let mut byte = [0];
        if !narrow(&[cost], &mut byte) {
            self.widen()?;
        }
        match self {
            Self::Unit => {}
            Self::Bytes(bytes, census) => {
                bytes[index] = byte[0];
                census.add(cost, 1);
                census.remove(old);
            }
            Self::Reals(reals, census) => {
                reals[index] = cost;
                census.add(cost, 1);
                census.remove(old);
            }
        }
        Ok(())
    }

    pub fn range(&self) -> CostRange {
        match self {
            Self::Unit => CostRange::UNIT,
            Self::Bytes(_, census) | Self::Reals(_, census) => census.range().unwrap_or(CostRange::UNIT),
        }
    }

    fn widen(&mut self) -> Result<()> {
        if let Self::Bytes(bytes, census) = self {
            let mut reals = zeroed(bytes.len())?;
            for (real, &byte) in reals.iter_mut().zip(&*bytes) {
                *real = f64::from(byte);
            }
            *self = Self::Reals(reals, census.clone());
        }
        Ok(())
    }

    fn count(&mut self, layout: &Layout) {
        match self {
            Self::Unit => {}
            Self::Bytes(bytes, census) => {
                // Four tallies, so that equal neighbours do not wait on one counter.
                let mut tallies = [[0_u32; 256]; 4];
                let (quads, rest) = bytes.as_chunks::<4>();
                for quad in quads {
                    for (tally, &byte) in tallies.iter_mut().zip(quad) {
                        tally[usize::from(byte)] += 1;
                    }
                }
                for &byte in rest {
                    tallies[0][usize::from(byte)] += 1;
                }
                for cost in 1..=u8::MAX {
                    let cells = tallies.iter().map(|tally| tally[usize::from(cost)]).sum();
                    if cells > 0 {
                        census.add(f64::from(cost), cells);
                    }
                }
            }
            Self::Reals(reals, census) => {
                for row in 0..layout.rows {
                    reals[layout.row(row)].iter().for_each(|&cost| census.add(cost, 1));
                }
            }
        }
    }
}

impl TryClone for Costs {
    fn try_clone(&self) -> Result<Self> {
        Ok(match self {
            Self::Unit => Self::Unit,
            Self::Bytes(bytes, census) => Self::Bytes(bytes.try_clone()?, census.clone()),
            Self::Reals(reals, census) => Self::Reals(reals.try_clone()?, census.clone()),
        })
    }
}

fn check(pos: Pos, cost: f64) -> Result<()> {
    if (MIN_COST..=MAX_COST).contains(&cost) { Ok(()) } else { Err(Error::Cost { pos, cost }) }
}

/// Stores `costs` as bytes, and says whether all are whole numbers from 1 to 255.
fn narrow(costs: &[f64], bytes: &mut [u8]) -> bool {
    // Adding 2^52 leaves the rounded value in the low bits; unlike a cast, this vectorises.
    const SHIFTER: f64 = (1_u64 << 52) as f64;
    let mut fits = true;
    for (byte, &cost) in bytes.iter_mut().zip(costs) {
        let shifted = cost + SHIFTER;
        *byte = shifted.to_bits() as u8;
        fits &= (shifted - SHIFTER == cost) & (1.0..=255.0).contains(&cost);
    }
    fits
}
