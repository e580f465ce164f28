//! One integer that orders routes: cost, uses and turns side by side, the most important in the top bits.

use super::{Edge, Key, Ratio, Scale};
use crate::grid::Costs;
use crate::route::{BY_WALKING, By};
use crate::rules::MAX_ABILITIES;
use crate::{Error, Grid, Minimize, Result, Rules};

/// The uses so far of each counted ability, by its index.
pub(crate) type Uses = [u32; MAX_ABILITIES];

pub(crate) const NO_USES: Uses = [0; MAX_ABILITIES];
pub(crate) const ANY_USES: Uses = [u32::MAX; MAX_ABILITIES];

/// What a search minimises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    /// The order of the rules.
    Best,
    /// Cost, with the uses of every ability told apart, capped or not.
    Pareto,
    /// The uses of one ability (of none, given `BY_WALKING`), whatever the cost.
    UsesOf(By),
}

/// Where each part lies in a key, and how wide a key must be.
#[derive(Clone, Debug)]
pub(crate) struct Packing {
    pub scale: Scale,
    /// The caps of the abilities whose uses a label must count.
    pub caps: [Option<u32>; MAX_ABILITIES],
    pub counts_cost: bool,
    pub counts_turns: bool,
    /// Whether cost is the most important part.
    pub cost_leads: bool,
    pub cost_shift: u32,
    cost_bits: u32,
    pub uses_shift: u32,
    /// What a use adds to a key, beside the cell's cost.
    pub extras: [u128; BY_WALKING as usize + 1],
    /// No move adds more to a key.
    pub heaviest: u128,
    pub bits: u32,
}

impl Packing {
    /// A packing for routes of up to `longest` moves. No best route enters a cell twice, so for a search that
    /// is the number of cells, and no sum can overflow.
    pub fn new(grid: &Grid, rules: &Rules, ratio: Ratio, order: Order, longest: usize) -> Result<Self> {
        let scale = Scale::new(grid.costs.range(), rules, ratio);
        let longest = longest as u128 + 2;
        let usable = || rules.abilities.iter().enumerate().filter(|(_, ability)| ability.is_usable());
        let cap =
            |index: usize| rules.abilities[index].cap().limit().map_or(longest, u128::from).min(longest);
        let mut caps = [None; MAX_ABILITIES];
        for (index, _) in usable().filter(|&(index, _)| order == Order::Pareto || cap(index) < longest) {
            caps[index] = Some(cap(index) as u32);
        }

        let counts_cost = !matches!(order, Order::UsesOf(_));
        let counts_turns = counts_cost && rules.fewest_turns;
        let cost_leads = order == Order::Pareto || (counts_cost && rules.minimize == Minimize::Cost);
        let price = |index: usize| scale.straight.ticks(rules.abilities[index].price_per_use());
        let dearest_step = scale.diagonal.ticks(scale.most);
        let dearest_move = dearest_step + usable().map(|(index, _)| price(index)).max().unwrap_or(0);
        // Doubled, for the estimate that A* adds.
        let cost_bits = dearest_move.checked_mul(2 * longest).ok_or(Error::Overflow)?.width();
        let turn_bits = if counts_turns { longest.width() } else { 0 };
        let counted = |index: usize| counts_cost || caps.get(index).is_some_and(Option::is_some);
        let most_uses: u128 =
            usable().filter(|&(index, _)| counted(index)).map(|(index, _)| cap(index)).sum();
        let uses_bits = most_uses.min(longest).width();
        let (cost_shift, uses_shift, bits) = match (counts_cost, cost_leads) {
            (true, true) => (turn_bits + uses_bits, turn_bits, turn_bits + uses_bits + cost_bits),
            (true, false) => (turn_bits, turn_bits + cost_bits, turn_bits + uses_bits + cost_bits),
            (false, _) => (0, uses_bits, uses_bits + longest.width()),
        };
        // Two bits stay free for the signed sums of `verify`.
        if bits > u128::BITS - 2 {
            return Err(Error::Overflow);
        }

        let mut extras = [0; BY_WALKING as usize + 1];
        for (index, _) in usable() {
            extras[index] = match order {
                Order::UsesOf(by) if usize::from(by) == index => 1 << uses_shift,
                Order::UsesOf(_) => u128::from(counted(index)),
                _ => (price(index) << cost_shift) + (1 << uses_shift),
            };
        }
        let heaviest_step = if counts_cost { dearest_step << cost_shift } else { 0 };
        let heaviest = heaviest_step + extras.iter().max().unwrap_or(&0) + u128::from(counts_turns);
        Ok(Self {
            scale,
            caps,
            counts_cost,
            counts_turns,
            cost_leads,
            cost_shift,
            cost_bits,
            uses_shift,
            extras,
            heaviest,
            bits,
        })
    }

    /// No move adds less than 2 to the power of this to a key that counts cost. So keys that differ only in the bits
    /// below cannot improve one another.
    pub fn lightest_bits(&self) -> u32 {
        (self.scale.straight.ticks(self.scale.least) << self.cost_shift).max(1).ilog2()
    }

    /// Whether a cell can need more than one label.
    pub fn needs_labels(&self) -> bool {
        self.counts_turns || self.caps.iter().any(Option::is_some)
    }

    #[inline]
    pub fn ticks(&self, key: u128) -> u128 {
        (key >> self.cost_shift) & ((1 << self.cost_bits) - 1)
    }

    #[inline]
    pub fn cost(&self, key: u128) -> f64 {
        self.scale.cost(self.ticks(key))
    }

    /// The greatest key worth searching for routes of up to `ticks`. When uses lead, a dear route can still be
    /// a cell's best, so nothing can be left out.
    pub fn last_key(&self, ticks: u128) -> u128 {
        if self.cost_leads && ticks >> self.cost_bits == 0 {
            ((ticks + 1) << self.cost_shift) - 1
        } else {
            u128::MAX
        }
    }
}

/// A `Packing` narrowed to the keys of one search.
#[derive(Clone, Debug)]
pub(crate) struct Weights<K> {
    /// For a straight move and for a diagonal one: what a cost of 1 adds.
    per_whole: [K; 2],
    /// The same for any cost: the factors before and after rounding.
    per_real: [(f64, K); 2],
    extras: [K; BY_WALKING as usize + 1],
}

impl<K: Key> Weights<K> {
    pub fn new(packing: &Packing) -> Self {
        let shifted =
            |ticks: u128| if packing.counts_cost { K::narrow(ticks << packing.cost_shift) } else { K::ZERO };
        let factors = [packing.scale.straight, packing.scale.diagonal];
        Self {
            per_whole: factors.map(|factor| shifted(factor.ticks(1.0))),
            per_real: factors.map(|factor| {
                (if packing.counts_cost { factor.before } else { 0.0 }, shifted(factor.after.into()))
            }),
            extras: packing.extras.map(K::narrow),
        }
    }

    /// What a move adds to a key, turns aside.
    #[inline(always)]
    pub fn of(&self, grid: &Grid, edge: &Edge) -> K {
        let entry = match &*grid.costs {
            Costs::Unit => self.whole(1, edge.slanted),
            Costs::Bytes(bytes, _) => self.whole(bytes[edge.entered], edge.slanted),
            Costs::Reals(reals, _) => self.real(reals[edge.entered], edge.slanted),
        };
        entry + self.extras[usize::from(edge.by)]
    }

    #[inline(always)]
    pub fn whole(&self, cost: u8, slanted: bool) -> K {
        self.per_whole[usize::from(slanted)] * K::from(cost.into())
    }

    #[inline(always)]
    pub fn real(&self, cost: f64, slanted: bool) -> K {
        let (before, after) = self.per_real[usize::from(slanted)];
        K::round(cost * before) * after
    }
}
