//! The one place that picks an engine for a route.
//!
//! The choice rests on the rules, the map and counts of the work done so far, never on a clock or the processor,
//! so the same question always gets the same route.

use std::ops::ControlFlow;

use super::mover::{Mover, Question};
use crate::engines::dominance::{Dominance, Finding};
use crate::engines::general::General;
use crate::engines::jump_points::JumpPoints;
use crate::engines::wave::{Tally, Trip, Wave};
use crate::engines::{Answer, Budget};
use crate::graph::Order;
use crate::limits::Meter;
use crate::{Cap, Diagonal, Pos, Result, Route};

/// Above this many mixes of uses, the caps are more likely to be generous than to bind.
const GENEROUS_MIXES: u64 = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Engine {
    #[default]
    General,
    Dominance,
    Wave,
    JumpPoints,
}

impl Engine {
    pub fn name(self) -> &'static str {
        match self {
            Self::General => "general",
            Self::Dominance => "dominance",
            Self::Wave => "bit wave",
            Self::JumpPoints => "jump points",
        }
    }
}

/// The buffers of every engine.
#[derive(Default)]
pub(crate) struct Engines {
    pub general: General,
    dominance: Dominance,
    pub wave: Wave,
    jump_points: JumpPoints,
    pub last: Engine,
    /// Set by tests: the only engine to use, beside the general one for what it does not serve.
    pub forced: Option<Engine>,
}

impl Engines {
    pub fn release_buffers(&mut self) {
        *self = Self { last: self.last, forced: self.forced, ..Self::default() };
    }

    pub fn route(&mut self, mover: &Mover, question: Question, meter: &mut Meter) -> Result<Option<Route>> {
        Ok(self.answer(mover, question, true, meter)?.map(|answer| mover.route(answer.cost, answer.stops)))
    }

    pub fn cost(&mut self, mover: &Mover, question: Question, meter: &mut Meter) -> Result<Option<f64>> {
        Ok(self.answer(mover, question, false, meter)?.map(|answer| answer.cost))
    }

    fn allows(&self, engine: Engine) -> bool {
        self.forced.is_none_or(|forced| forced == engine)
    }

    fn answer(
        &mut self,
        mover: &Mover,
        question: Question,
        with_route: bool,
        meter: &mut Meter,
    ) -> Result<Option<Answer>> {
        let Question { grid, starts, goals } = question;
        let enterable = |&goal: &Pos| grid.cell(goal).is_some_and(|kind| mover.moves.can_stand_on(kind));
        if !goals.iter().any(enterable) {
            return Ok(None);
        }
        let plain_map = !grid.has_costs();
        let budget = mover.budget.filter(|_| plain_map);
        if let (&[start], &[goal]) = (starts, goals) {
            if plain_map && walks_strictly(mover) && self.allows(Engine::JumpPoints) {
                self.last = Engine::JumpPoints;
                return self.jump_points.search(grid, (start, goal), mover.ratio, with_route, meter);
            }
            if let Some(budget) =
                budget.filter(|&budget| Wave::suits(grid, budget) && self.allows(Engine::Wave))
                && let Finding::Settled(answer) =
                    self.wave(question, Trip { grid, start, goal, budget, with_route }, meter)?
            {
                return Ok(answer);
            }
        }
        if self.forced.is_none()
            && let Finding::Settled(answer) = self.without_caps(mover, question, meter)?
        {
            return Ok(answer);
        }
        if let Some(budget) =
            budget.filter(|&budget| Dominance::suits(budget) && self.allows(Engine::Dominance))
            && let Finding::Settled(answer) =
                self.dominance.search(question, budget, with_route, usize::MAX, meter)?
        {
            self.last = Engine::Dominance;
            return Ok(answer);
        }
        self.last = Engine::General;
        Ok(mover.answers(&mut self.general, question, Order::Best, with_route, meter)?.pop())
    }

    /// Runs the wave while it pays. Now and then a short dominance search looks whether an end is sealed in.
    fn wave(&mut self, question: Question, trip: Trip, meter: &mut Meter) -> Result<Finding> {
        let Self { wave, dominance, last, forced, .. } = self;
        let mut ledger = Ledger::new(trip.budget, question.grid.layout.cells());
        let mut watch = |tally: &Tally, meter: &mut Meter| {
            if forced.is_some() {
                return Ok(ControlFlow::Continue(()));
            }
            if let Some(patience) = ledger.probe_due(tally).filter(|_| Dominance::suits(trip.budget))
                && let settled @ Finding::Settled(_) =
                    dominance.search(question, trip.budget, trip.with_route, patience, meter)?
            {
                return Ok(ControlFlow::Break(settled));
            }
            Ok(if ledger.wave_pays(tally) {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(Finding::OutOfPatience)
            })
        };
        let (engine, finding) = match wave.search(trip, &mut watch, meter)? {
            ControlFlow::Continue(answer) => (Engine::Wave, Finding::Settled(answer)),
            ControlFlow::Break(finding) => (Engine::Dominance, finding),
        };
        *last = engine;
        Ok(finding)
    }

    /// With generous caps, the best route with no caps at all usually fits, and needs one label a cell.
    fn without_caps(&mut self, mover: &Mover, question: Question, meter: &mut Meter) -> Result<Finding> {
        let abilities = mover.rules.abilities();
        let caps = || abilities.iter().map(|ability| ability.cap().limit());
        if caps().flatten().fold(1, |mixes: u64, cap| mixes.saturating_mul(u64::from(cap) + 1))
            <= GENEROUS_MIXES
        {
            return Ok(Finding::OutOfPatience);
        }
        let usable = (0..abilities.len()).filter(|&index| abilities[index].is_usable());
        let freed = Mover::new(
            usable.fold(mover.rules.clone(), |rules, index| rules.with_cap(index, Cap::Unlimited)),
        );
        let answer = freed.answers(&mut self.general, question, Order::Best, true, meter)?.pop();
        let fits = |answer: &Answer| {
            let uses = |index: u8| answer.stops.iter().filter(|stop| stop.by == index).count();
            caps().zip(0..).all(|(cap, index)| cap.is_none_or(|cap| uses(index) <= cap as usize))
        };
        self.last = Engine::General;
        Ok(if answer.iter().all(fits) { Finding::Settled(answer) } else { Finding::OutOfPatience })
    }
}

fn walks_strictly(mover: &Mover) -> bool {
    let rules = &mover.rules;
    let walks = !rules.abilities.iter().any(|ability| ability.is_usable());
    walks && rules.diagonal == Diagonal::Strict && !rules.fewest_turns && JumpPoints::suits(mover.ratio)
}

/// Weighs the wave's work against what the dominance search would have spent, in rough nanoseconds.
struct Ledger {
    lanes: usize,
    states_per_gain: usize,
    allowance: usize,
    next_probe: usize,
}

impl Ledger {
    const PER_STEP: usize = 4;
    const PER_STATE: usize = 2;
    const FIRST_PROBE: usize = 50_000;

    fn new(budget: Budget, cells: usize) -> Self {
        let lanes = Wave::lanes(budget).unwrap_or(1);
        let states_per_gain = 1 + budget.breaks as usize / 8;
        let states = cells * (budget.breaks as usize + 2) * (budget.jumps as usize + 1) / 2;
        let allowance = if Dominance::suits(budget) { states / 16 } else { states * 8 };
        Self { lanes, states_per_gain, allowance, next_probe: Self::FIRST_PROBE }
    }

    fn spent(&self, tally: &Tally) -> usize {
        tally.steps * Self::PER_STEP + tally.words * (3 + self.lanes / 2)
    }

    fn wave_pays(&self, tally: &Tally) -> bool {
        self.spent(tally)
            <= Self::FIRST_PROBE / 4 + self.allowance + tally.gained * self.states_per_gain * Self::PER_STATE
    }

    /// The states to spend on a probe, each time that the wave's work has grown fourfold.
    fn probe_due(&mut self, tally: &Tally) -> Option<usize> {
        let spent = self.spent(tally);
        (spent >= self.next_probe).then(|| {
            self.next_probe = 4 * spent;
            spent / 32 / Self::PER_STATE
        })
    }
}
