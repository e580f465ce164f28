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
        self.total += millionths(cost) as u128 * u128::from(cells);
        self.lowest = self.lowest.min(bin);
        self.highest = self.highest.max(bin);
    }

    pub fn remove(&mut self, old: f64) {
        if self.cells == 1 {
            *self = Self::new();
            return;
        }
        self.cells -= 1;
        self.total -= millionths(old) as u128;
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
fn millionths(value: f64) -> i64 {
    (value * 1e6 + 0.5) as i64
}

fn class(cost: f64) -> usize {
    decimals(cost).unwrap_or(MOST_DECIMALS + 1) as usize
}

/// The fewest decimal places that write `value` (0 to 1e9), if they are few.
#[inline]
pub(crate) fn decimals(value: f64) -> Option<u32> {
    let millionths = millionths(value);
    if millionths as f64 / 1e6 != value {
        return None;
    }
    Some(
        [1_000_000, 100_000, 10_000, 1000, 100, 10]
            .iter()
            .map(|unit| u32::from(millionths % unit != 0))
            .sum(),
    )
}
