//! Whether the bit wave, or jump point search, is still the better buy than the dominance search. Work
//! is counted in rough nanoseconds.

use crate::Grid;
use crate::engines::dominance::Dominance;
use crate::engines::wave::{Tally, Trip, Wave};

const PER_STEP: usize = 3;
const PER_STATE: usize = 4;
const PER_SCAN: usize = 10;
/// One detour of the wave costs about what the dominance search spends to get this many cells nearer the goal.
const CELLS_PER_DETOUR: usize = 8;
/// A probe takes this share of the wave's work, and is not worth starting for less than `LEAST_PROBE` states.
const PROBE_SHARE: usize = 32;
const LEAST_PROBE: usize = 512;

/// Scattered pillars make the scans cover the same ground many times. They may cost a third of a full search.
pub(super) fn jumps_pay(scans: usize, grid: &Grid) -> bool {
    scans < grid.layout.cells() * PER_STATE / 3 / PER_SCAN
}

/// The states to spend on a probe after this many scans.
pub(super) fn probe_after(scans: usize) -> usize {
    scans / (2 * PROBE_SHARE) * PER_SCAN / PER_STATE
}

/// The account of one wave.
pub(super) struct Ledger {
    per_word: usize,
    distance: usize,
    /// What the wave may spend before it must show anything for it.
    allowance: usize,
    first_sweep: usize,
    next_probe: usize,
    /// The detours, and the gap left to the goal, at the last review.
    reviewed: (usize, usize),
}

impl Ledger {
    pub fn new(trip: &Trip) -> Self {
        let Trip { grid, budget, .. } = trip;
        let (per_word, distance) = (12 + Wave::lanes(*budget).unwrap_or(1), trip.distance());
        let layers = (budget.breaks as usize / 2 + 1) * (budget.jumps as usize + 1);
        let states = grid.cols() * grid.rows().min(distance + 32) * layers;
        let has_rival = Dominance::suits(*budget);
        let boxed = trip.start.row.abs_diff(trip.goal.row) * trip.start.col.abs_diff(trip.goal.col);
        Self {
            per_word,
            distance,
            allowance: 10_000 + states.saturating_mul(if has_rival { 1 } else { 64 }) / 4,
            first_sweep: boxed / 64 * per_word,
            next_probe: if has_rival { LEAST_PROBE * PER_STATE * PROBE_SHARE } else { usize::MAX },
            reviewed: (0, distance),
        }
    }

    fn spent(&self, tally: &Tally) -> usize {
        (tally.steps.saturating_mul(PER_STEP)).saturating_add(tally.words.saturating_mul(self.per_word))
    }

    /// The wave goes on while it gains cells more cheaply than its rival would. Failing that, each time that its
    /// detours double, it must have closed in fast enough to arrive before a rival that starts afresh.
    pub fn wave_pays(&mut self, tally: &Tally, gap: &dyn Fn() -> usize) -> bool {
        let (detours_then, gap_then) = self.reviewed;
        if self.spent(tally) <= self.allowance.saturating_add(tally.gained.saturating_mul(PER_STATE))
            || tally.detours < 2 * detours_then
        {
            return true;
        }
        let gap = gap().min(gap_then);
        self.reviewed = (tally.detours.max(1), gap);
        let [gap, closed, detours, distance] =
            [gap, gap_then - gap, tally.detours - detours_then, self.distance].map(|count| count as u64);
        gap * detours * (CELLS_PER_DETOUR as u64) < closed * distance
    }

    /// The states to spend on a look whether an end is sealed in: before a large wave begins, and each time that
    /// its work has grown fourfold.
    pub fn probe_due(&mut self, tally: &Tally) -> Option<usize> {
        let spent = self.spent(tally).max(self.first_sweep);
        (spent >= self.next_probe).then(|| {
            self.next_probe = spent.saturating_mul(4);
            spent / PROBE_SHARE / PER_STATE
        })
    }
}
