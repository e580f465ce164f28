//! The estimate that steers A*: what the rest of a route costs at least.
//!
//! It is the cost of crossing an empty map of the cheapest cells to the box around the goals. Leaps beat that,
//! so it takes the greater of two corrections: every use left saves its most, or the whole way goes at the
//! rate of the best leap. Neither drops by more than a move costs, so the first label taken at a goal is best.

use super::{Key, Moves, Packing, Uses};
use crate::Pos;
use crate::rules::MAX_ABILITIES;

const RATE_BITS: u32 = 16;

#[derive(Clone, Debug)]
pub(crate) struct Bound<K> {
    first: Pos,
    last: Pos,
    straight: K,
    /// What a diagonal step saves on two straight ones.
    saving: K,
    shift: u32,
    leaps: Option<Leaps>,
}

#[derive(Clone, Debug)]
struct Leaps {
    /// The least cost of a leap as a fraction of the walk that it replaces.
    rate: u128,
    /// Each ability's cap and the most that one use saves. `None` if one that saves has no cap.
    gains: Option<[(u32, u128); MAX_ABILITIES]>,
}

impl<K: Key> Bound<K> {
    /// With no goals, or when cost does not count, the estimate is zero.
    pub fn new(goals: &[Pos], moves: &Moves, packing: &Packing) -> Self {
        let (mut first, mut last) = (Pos::new(usize::MAX, usize::MAX), Pos::new(0, 0));
        for goal in goals {
            first = Pos::new(first.row.min(goal.row), first.col.min(goal.col));
            last = Pos::new(last.row.max(goal.row), last.col.max(goal.col));
        }
        let mut bound =
            Self { first, last, straight: K::ZERO, saving: K::ZERO, shift: packing.cost_shift, leaps: None };
        if goals.is_empty() || !packing.counts_cost {
            return bound;
        }
        let scale = &packing.scale;
        let straight = scale.straight.ticks(scale.least);
        bound.straight = K::narrow(straight);
        if moves.has_diagonals() {
            bound.saving =
                K::narrow((2 * straight).saturating_sub(scale.diagonal.ticks(scale.least)).min(straight));
        }
        for leap in moves.leaps() {
            let by = usize::from(leap.by);
            let cost = straight + packing.ticks(packing.extras[by]);
            let [rows, cols] = [leap.offset.0, leap.offset.1].map(|cells| u128::from(cells.unsigned_abs()));
            let walk = straight * (rows + cols) - bound.saving.into() * rows.min(cols);
            if walk > cost {
                let leaps =
                    bound.leaps.get_or_insert(Leaps { rate: u128::MAX, gains: Some(Default::default()) });
                leaps.rate = leaps.rate.min((cost << RATE_BITS) / walk);
                match (&mut leaps.gains, packing.caps[by]) {
                    (Some(gains), Some(cap)) => gains[by] = (cap, gains[by].1.max(walk - cost)),
                    _ => leaps.gains = None,
                }
            }
        }
        bound
    }

    pub fn is_zero(&self) -> bool {
        self.straight == K::ZERO
    }

    pub fn depends_on_uses(&self) -> bool {
        self.leaps.as_ref().is_some_and(|leaps| leaps.gains.is_some())
    }

    /// Whether `pos` lies in the box around the goals.
    #[inline]
    pub fn surrounds(&self, pos: Pos) -> bool {
        (self.first.row..=self.last.row).contains(&pos.row)
            && (self.first.col..=self.last.col).contains(&pos.col)
    }

    #[inline(always)]
    pub fn at(&self, pos: Pos, uses: &Uses) -> K {
        if self.is_zero() {
            return K::ZERO;
        }
        let gap = |at: usize, first: usize, last: usize| {
            (first.saturating_sub(at) + at.saturating_sub(last)) as u32
        };
        let (rows, cols) =
            (gap(pos.row, self.first.row, self.last.row), gap(pos.col, self.first.col, self.last.col));
        let walk = self.straight * K::from(rows + cols) - self.saving * K::from(rows.min(cols));
        match &self.leaps {
            None => walk << self.shift,
            Some(leaps) => K::narrow(leaps.correct(walk.into(), uses)) << self.shift,
        }
    }
}

impl Leaps {
    fn correct(&self, walk: u128, uses: &Uses) -> u128 {
        let saved = |gains: &[(u32, u128); MAX_ABILITIES]| {
            gains
                .iter()
                .zip(uses)
                .map(|(&(cap, gain), &used)| u128::from(cap.saturating_sub(used)) * gain)
                .sum()
        };
        ((walk * self.rate) >> RATE_BITS)
            .max(self.gains.as_ref().map_or(0, |gains| walk.saturating_sub(saved(gains))))
    }
}
