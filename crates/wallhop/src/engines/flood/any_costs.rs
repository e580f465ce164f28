//! A flood under any diagonal rule and any costs. A cell is queued again each time that its key falls.

use super::Spread;
use crate::Cell;
use crate::engines::general::Task;
use crate::graph::{Key, Way, Weights};
use crate::grid::Costs;

/// Calls `run` with a spread whose inner loop knows the map's table of costs.
pub(super) fn with<K: Key, T>(task: &Task, keys: &mut [K], run: impl FnOnce(&mut dyn Spread) -> T) -> T {
    let (weights, shift) = (Weights::<K>::new(task.packing), task.packing.lightest_bits());
    match &*task.grid.costs {
        Costs::Unit => {
            run(&mut AnyCosts { task, keys, shift, weight: |_, slanted| weights.whole(1, slanted) })
        }
        Costs::Bytes(bytes, _) => {
            let weight = |index: usize, slanted| weights.whole(bytes[index], slanted);
            run(&mut AnyCosts { task, keys, shift, weight })
        }
        Costs::Reals(reals, _) => {
            let weight = |index: usize, slanted| weights.real(reals[index], slanted);
            run(&mut AnyCosts { task, keys, shift, weight })
        }
    }
}

struct AnyCosts<'a, K, Weight> {
    task: &'a Task<'a>,
    /// Each with its bits flipped.
    keys: &'a mut [K],
    /// A key's bucket is its bits above these.
    shift: u32,
    /// What a straight or a slanted step into a cell adds to a key.
    weight: Weight,
}

impl<K: Key, Weight: Fn(usize, bool) -> K> Spread for AnyCosts<'_, K, Weight> {
    fn begin(&mut self, index: usize) -> Option<usize> {
        self.keys[index] = !K::ZERO;
        (self.task.grid.kinds[index] == Cell::Open).then_some(0)
    }

    fn expand(&mut self, now: usize, cells: &[u32], found: &mut [(u32, u32)]) -> usize {
        let Task { grid, moves, way, .. } = *self.task;
        let (stride, shift, weight) = (grid.layout.stride(), self.shift, &self.weight);
        let (kinds, keys) = (&grid.kinds[..], &mut self.keys[..grid.kinds.len()]);
        let bucket = |key: K| (key >> shift).into() as usize;

        // The cells that have not since moved to an earlier bucket wait at the far end of `found`.
        let (found, current) = found.split_at_mut(8 * cells.len());
        let mut kept = 0;
        for &cell in cells {
            current[kept].0 = cell;
            kept += usize::from(bucket(!keys[cell as usize]) == now);
        }
        let mut count = 0;
        for here in current[..kept].iter().map(|entry| entry.0 as usize) {
            let key = !keys[here];
            let mut step = |to: usize, slanted: bool, allowed: bool| {
                let key = key + weight(if way == Way::Forward { to } else { here }, slanted);
                // A step that is not allowed offers the greatest key, which improves nothing.
                let offer = !key * K::from(u32::from(allowed));
                found[count] = (to as u32, bucket(key) as u32);
                count += usize::from(offer > keys[to]);
                keys[to] = offer.max(keys[to]);
            };
            let sides = [here - stride, here + 1, here + stride, here - 1];
            let is_open = |side: usize| kinds[sides[side]] == Cell::Open;
            let open = [is_open(0), is_open(1), is_open(2), is_open(3)];
            for side in 0..4 {
                step(sides[side], false, open[side]);
            }
            if let Some(needed) = moves.open_sides() {
                for (side, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
                    let to = sides[side] + sides[next] - here;
                    let has_room = u8::from(open[side]) + u8::from(open[next]) >= needed;
                    step(to, true, has_room & (kinds[to] == Cell::Open));
                }
            }
        }
        count
    }

    fn settled(&self, index: usize, now: usize) -> Option<u128> {
        let key = (!self.keys[index]).into();
        (self.keys[index] != K::ZERO && key >> self.shift <= now as u128).then_some(key)
    }
}
