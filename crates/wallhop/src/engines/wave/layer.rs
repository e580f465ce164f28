//! The cells reached with one number of jumps, and the sweep that takes them one detour further.

use std::array::from_fn;

use super::window::{BORDER, Terrain, Window};

/// The two bits that say from where a cell was entered.
pub(super) const FROM_ABOVE: u8 = 0;
pub(super) const FROM_LEFT: u8 = 1;
pub(super) const FROM_BELOW: u8 = 2;
pub(super) const FROM_RIGHT: u8 = 3;

/// A half-open range of columns, words or steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub start: i32,
    pub end: i32,
}

impl Span {
    /// Stays empty when widened by a little.
    pub const EMPTY: Self = Self { start: i32::MAX / 2, end: i32::MIN / 2 };

    #[inline(always)]
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as i32, end: end as i32 }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.start >= self.end
    }

    #[inline(always)]
    pub fn with(self, other: Self) -> Self {
        Self { start: self.start.min(other.start), end: self.end.max(other.end) }
    }

    #[inline(always)]
    pub fn widened(self, before: i32, after: i32) -> Self {
        Self { start: self.start - before, end: self.end + after }
    }

    /// The words that hold these columns.
    #[inline(always)]
    pub fn words(self, words: usize) -> Self {
        Self { start: self.start.max(0) >> 6, end: ((self.end + 63) >> 6).min(words as i32) }
    }

    #[inline(always)]
    pub fn range(self) -> std::ops::Range<usize> {
        if self.is_empty() { 0..0 } else { self.start as usize..self.end as usize }
    }
}

impl Default for Span {
    fn default() -> Self {
        Self::EMPTY
    }
}

/// The tables are indexed by step, then word (with one to spare), then lane.
#[derive(Default)]
pub(super) struct Layer {
    pub reached: Vec<u64>,
    /// The cells first reached by a jump. Empty in the first layer.
    pub landed: Vec<u64>,
    /// The low and high bit of each cell's `FROM_`. Empty when only the cost is asked for. A wall's are in the lane
    /// from which it was broken into.
    pub from: [Vec<u64>; 2],
    /// By step, the columns that the last sweep changed.
    pub changed: Vec<Span>,
    /// By step, the columns with landings that no sweep has seen.
    pub landings: Vec<Span>,
    /// The steps that the last sweep changed.
    pub active: Span,
    /// The steps with such landings.
    pub awaited: Span,
}

/// What one sweep needs beside its layer.
pub(super) struct Sweep<'a> {
    pub window: &'a Window,
    pub terrain: &'a Terrain,
    /// For each word, the walls that the step before broke into, already moved up a lane.
    pub broken: &'a mut [u64],
    /// In the first sweep of the first layer: the lowest lane in use. The start is put in it and all above.
    pub seed: Option<usize>,
}

/// What sweeps have done.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub steps: usize,
    pub words: usize,
    /// Columns gained, counting a step's lanes as one.
    pub gained: usize,
}

#[inline(always)]
pub(super) fn lanes_at<const LANES: usize>(table: &[u64], at: usize) -> [u64; LANES] {
    *table[at..].first_chunk().expect("tables are padded for every lane")
}

impl Layer {
    /// Spreads the reached cells by one move up or left, then by any number down and right.
    #[inline(always)]
    pub fn sweep<const LANES: usize, const ROUTE: bool>(&mut self, sweep: Sweep, tally: &mut Tally) {
        let Sweep { window, terrain, broken, seed } = sweep;
        let (words, pitch, last_step) = (window.words, window.words + 1, window.steps(LANES) - BORDER);
        let (breaks, lands) = (LANES > 1, !self.landed.is_empty());
        let broken = &mut broken.as_chunks_mut::<LANES>().0[..words];
        let first_seed = BORDER + window.rows.start;
        let seeds = seed.map_or(Span::EMPTY, |lane| Span::new(first_seed + lane, first_seed + LANES));
        let due = self.active.widened(1, 1).with(seeds).with(std::mem::take(&mut self.awaited));
        self.active = Span::EMPTY;

        // What changed in the last sweep at the step before; what in this one at the two before; what it visited.
        let (mut stale, mut fresh, mut visited) = (Span::EMPTY, [Span::EMPTY; 2], Span::EMPTY);
        for step in due.range().start.max(BORDER)..last_step {
            let (own, below) = (self.changed[step], self.changed[step + 1]);
            let mut columns = below.with(own.widened(1, 0)).with(fresh[0]);
            if breaks {
                columns = columns.with(stale.widened(1, 0)).with(fresh[0].widened(0, 1)).with(fresh[1]);
            }
            if lands {
                columns = columns.with(std::mem::take(&mut self.landings[step]));
            }
            let mut start_bit = [0; LANES];
            if seeds.range().contains(&step) {
                columns = columns.with(Span::new(window.cols.start, window.cols.start + 1));
                start_bit[step - first_seed] = 1 << (window.cols.start % 64);
                let word = window.cols.start / 64;
                let kept = if visited.range().contains(&word) { broken[word] } else { [0; LANES] };
                broken[word] = from_fn(|lane| kept[lane] | start_bit[lane]);
                visited = visited.with(Span::new(word, word + 1));
            }
            stale = own;
            tally.steps += 1;
            if columns.is_empty() {
                if step as i32 >= due.end {
                    break;
                }
                (fresh, visited) = ([Span::EMPTY, fresh[0]], Span::EMPTY);
                continue;
            }

            let lines = &mut self.reached.as_chunks_mut::<LANES>().0[(step - 1) * pitch..(step + 2) * pitch];
            let (above, lines) = lines.split_at_mut(pitch);
            let (here, below) = lines.split_at_mut(pitch);
            let mut span = columns.words(words);
            let (mut word, mut carry, mut changed) = (span.start as usize, [0; LANES], Span::EMPTY);
            while word < span.end as usize {
                let (old, above, below, right) = (here[word], above[word], below[word], here[word + 1]);
                let (cell, kind) =
                    ((step * pitch + word) * LANES, word * terrain.height + terrain.offset(step));
                let open = lanes_at::<LANES>(&terrain.open, kind);
                let landed = if lands { lanes_at(&self.landed, cell) } else { [0; LANES] };
                let valid = if (visited.start..visited.end).contains(&(word as i32)) { !0 } else { 0 };

                let (mut new, mut entered, mut from_left, mut gain) = ([0; LANES], [0; LANES], [0; LANES], 0);
                for lane in 0..LANES {
                    let standing = old[lane] | landed[lane] | broken[word][lane] & valid;
                    let back = below[lane] | old[lane] >> 1 | right[lane] << 63;
                    let entering = above[lane] | back | standing << 1 | carry[lane];
                    let seeds = entering & open[lane];
                    // The carry of this addition runs to the end of each seed's stretch of open cells.
                    new[lane] = standing | seeds | (open[lane].wrapping_add(seeds) ^ open[lane]) & open[lane];
                    from_left[lane] = new[lane] << 1 | carry[lane];
                    entered[lane] = entering | from_left[lane];
                    carry[lane] = new[lane] >> 63;
                    gain |= new[lane] ^ old[lane];
                }
                here[word] = new;
                if breaks {
                    let wall = lanes_at::<LANES>(&terrain.wall, kind);
                    broken[word] =
                        from_fn(|lane| if lane == 0 { 0 } else { entered[lane - 1] & wall[lane - 1] });
                }
                if ROUTE {
                    let settled: [u64; LANES] = from_fn(|lane| {
                        let broken_before = if lane + 1 < LANES { below[lane + 1] } else { 0 };
                        (old[lane] | landed[lane]) & open[lane] | broken_before & !open[lane]
                    });
                    let low: [u64; LANES] = from_fn(|lane| !above[lane] & (from_left[lane] | !below[lane]));
                    let high: [u64; LANES] = from_fn(|lane| !(above[lane] | from_left[lane]));
                    for (table, bits) in self.from.iter_mut().zip([low, high]) {
                        let kept = lanes_at::<LANES>(table, cell);
                        let merged: [u64; LANES] =
                            from_fn(|lane| kept[lane] & settled[lane] | bits[lane] & !settled[lane]);
                        table[cell..cell + LANES].copy_from_slice(&merged);
                    }
                }

                let gained = Span::new(
                    64 * word + gain.trailing_zeros() as usize,
                    64 * word + 64 - gain.leading_zeros() as usize,
                );
                changed = changed.with(if gain == 0 { Span::EMPTY } else { gained });
                tally.gained += gain.count_ones() as usize;
                word += 1;
                span.end = span.end.max((word + (gain >> 63) as usize).min(words) as i32);
            }
            tally.words += (span.end - span.start) as usize;
            self.changed[step] = changed;
            if !changed.is_empty() {
                self.active = self.active.with(Span::new(step, step + 1));
            }
            (fresh, visited) = ([changed, fresh[0]], if breaks { span } else { Span::EMPTY });
        }
    }
}
