//! A running count of a map's costs, from which a search takes its scale and its bound.
//!
//! An edit updates it at once, and it depends only on the costs now on the map, so an edited grid is searched
//! exactly as a fresh one is.

use super::{MAX_COST, MIN_COST};

/// The most decimal places that are summed exactly.
const MOST_DECIMALS: u32 = 6;
/// A bin keeps the exponent and seven bits of a cost: enough to tell all whole numbers up to 256 apart.
const DROPPED_BITS: u32 = 52 - 7;
const FIRST_BIN: u64 = MIN_COST.to_bits() >> DROPPED_BITS;
const BINS: usize = bin(MAX_COST) + 1;
/// Adding 2^52 leaves the rounded value in the low bits, which is quicker than a cast and vectorises.
pub(super) const SHIFTER: f64 = (1_u64 << 52) as f64;

#[derive(Clone, Debug)]
pub(crate) struct Census {
    by_size: Vec<u32>,
    /// The last entry counts costs that are not short decimals.
    by_decimals: [u32; MOST_DECIMALS as usize + 2],
    lowest: usize,
    highest: usize,
    cells: u32,
    /// The sum of the costs in whole millionths, which no order of edits can change.
    total: u128,
}

/// What a search needs to know of all costs together.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CostRange {
    /// No cost is below this, and one is within 1% of it.
    pub least: f64,
    /// No cost is above this, and one is within 1% of it.
    pub most: f64,
    /// The mean cost, to a millionth.
    pub mean: f64,
    /// The places that every cost can be written with, if they are few.
    pub decimals: Option<u32>,
    /// The share of costs within 1% above 1.
    pub ones: f64,
}

impl CostRange {
    pub const UNIT: Self = Self { least: 1.0, most: 1.0, mean: 1.0, decimals: Some(0), ones: 1.0 };
}

impl Census {
    pub fn new() -> Self {
        Self {
            by_size: vec![0; BINS],
            by_decimals: Default::default(),
            lowest: BINS,
            highest: 0,
            cells: 0,
            total: 0,
        }
    }

    #[inline]
    pub fn add(&mut self, cost: f64, cells: u32) {
        let bin = bin(cost);
        self.by_size[bin] += cells;
        self.by_decimals[class(cost)] += cells;
        self.cells += cells;
        self.total += u128::from(millionths(cost)) * u128::from(cells);
        self.lowest = self.lowest.min(bin);
        self.highest = self.highest.max(bin);
    }

    /// Adds whole costs. A zero is no cell.
    pub fn add_bytes(&mut self, bytes: &[u8]) {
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
                self.add(f64::from(cost), cells);
            }
        }
    }

    pub fn remove(&mut self, old: f64) {
        if self.cells == 1 {
            *self = Self::new();
            return;
        }
        self.cells -= 1;
        self.total -= u128::from(millionths(old));
        self.by_size[bin(old)] -= 1;
        self.by_decimals[class(old)] -= 1;
        while self.by_size[self.lowest] == 0 {
            self.lowest += 1;
        }
        while self.by_size[self.highest] == 0 {
            self.highest -= 1;
        }
    }

    pub fn range(&self) -> Option<CostRange> {
        let floor = |bin: usize| f64::from_bits((bin as u64 + FIRST_BIN) << DROPPED_BITS);
        let places = self.by_decimals.iter().rposition(|&cells| cells > 0).unwrap_or(0) as u32;
        let most = floor(self.highest + 1).next_down();
        (self.cells > 0).then(|| CostRange {
            least: floor(self.lowest),
            most: if places == 0 { most.floor() } else { most },
            mean: self.total as f64 / 1e6 / f64::from(self.cells),
            decimals: (places <= MOST_DECIMALS).then_some(places),
            ones: f64::from(self.by_size[bin(1.0)]) / f64::from(self.cells),
        })
    }
}

const fn bin(cost: f64) -> usize {
    (cost.to_bits() >> DROPPED_BITS).saturating_sub(FIRST_BIN) as usize
}

#[inline]
fn millionths(value: f64) -> u64 {
    (value * 1e6 + SHIFTER).to_bits() - SHIFTER.to_bits()
}

#[inline]
fn class(cost: f64) -> usize {
    decimals(cost).unwrap_or(MOST_DECIMALS + 1) as usize
}

/// The places that so many thousandths take.
const PLACES: [u8; 1000] = {
    let (mut places, mut number) = ([0; 1000], 1);
    while number < 1000 {
        places[number] = 1 + (number % 100 != 0) as u8 + (number % 10 != 0) as u8;
        number += 1;
    }
    places
};

/// The fewest decimal places that write `value` (0 to 1e9), if they are few.
#[inline]
pub(crate) fn decimals(value: f64) -> Option<u32> {
    let millionths = millionths(value);
    if millionths as i64 as f64 / 1e6 != value {
        return None;
    }
    let fraction = (millionths % 1_000_000) as usize;
    let (first, last) = (PLACES[fraction / 1000], PLACES[fraction % 1000]);
    // A `max` in place of a branch, which costs of mixed lengths would mispredict.
    Some(first.max(last + 3 * u8::from(last > 0)).into())
}

#[cfg(test)]
mod tests {
    use super::decimals;
    use crate::{Grid, Pos};

    #[test]
    fn decimals_are_the_places_that_a_number_is_written_with() {
        for millionths in (0..3000_u64).chain((1..200).map(|step| step * 5000)).chain([999_999_999_999_999]) {
            let value = millionths as f64 / 1e6;
            let written = value.to_string().split_once('.').map_or(0, |(_, places)| places.len() as u32);
            assert_eq!(decimals(value), Some(written), "{value}");
        }
        assert_eq!((decimals(1e-7), decimals(1.0 / 3.0), decimals(1e9)), (None, None, Some(0)));
    }

    #[test]
    fn rows_count_as_single_edits_do_wherever_the_first_fraction_comes() -> crate::Result<()> {
        for odd in 0..9 {
            let cost = |row: usize, col| if row * 3 + col == odd { 0.25 } else { (2 + row + col) as f64 };
            let (mut whole, mut edited) = (Grid::new(3, 3)?, Grid::new(3, 3)?);
            whole.set_costs(|row, costs| (0..3).for_each(|col| costs[col] = cost(row, col)))?;
            (0..9).try_for_each(|at| edited.set_cost(Pos::new(at / 3, at % 3), cost(at / 3, at % 3)))?;
            assert_eq!((&whole, whole.costs.range()), (&edited, edited.costs.range()));
        }
        Ok(())
    }
}
