//! The one place that picks an engine for a route.
//!
//! The choice rests on the rules, the map and counts of the work done so far, never on a clock or the processor,
//! so the same question always gets the same route.

use std::ops::ControlFlow;

use super::ledger::{self, Ledger};
use super::mover::{Mover, Question};
use crate::engines::dominance::{Dominance, Finding};
use crate::engines::general::General;
use crate::engines::jump_points::JumpPoints;
use crate::engines::wave::{Tally, Trip, Wave};
use crate::engines::{Answer, Budget};
use crate::graph::Order;
use crate::limits::Meter;
use crate::{Ability, Cap, Diagonal, Grid, Pos, Result, Route};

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
            if plain_map
                && self.wants_jump_points(mover, grid)?
                && let Finding::Settled(answer) = self.jump(mover, question, with_route, meter)?
            {
                return Ok(answer);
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

    /// With four neighbours there are other fast engines, which win where corners keep the jumps short.
    fn wants_jump_points(&self, mover: &Mover, grid: &Grid) -> Result<bool> {
        let rules = &mover.rules;
        if rules.abilities.iter().any(Ability::is_usable)
            || rules.fewest_turns
            || !self.allows(Engine::JumpPoints)
        {
            return Ok(false);
        }
        Ok(match rules.diagonal {
            Diagonal::Strict => JumpPoints::suits(mover.ratio),
            Diagonal::Never => self.forced.is_some() || !grid.bit_rows()?.is_cluttered(),
            _ => false,
        })
    }

    /// Runs jump point search, with four neighbours only while it pays. Strict diagonals join just the cells that
    /// straight steps do, so under either rule the dominance search can tell that an end is sealed in.
    fn jump(
        &mut self,
        mover: &Mover,
        question: Question,
        with_route: bool,
        meter: &mut Meter,
    ) -> Result<Finding> {
        let Self { jump_points, dominance, last, forced, .. } = self;
        let Question { grid, starts, goals } = question;
        let diagonals = mover.moves.has_diagonals().then_some(mover.ratio);
        let mut watch = |scans: usize, meter: &mut Meter| {
            if forced.is_some() {
                return Ok(ControlFlow::Continue(()));
            }
            if diagonals.is_none() && !ledger::jumps_pay(scans, grid) {
                return Ok(ControlFlow::Break(Finding::OutOfPatience));
            }
            Ok(match dominance.search(question, Budget::NONE, false, ledger::probe_after(scans), meter)? {
                sealed @ Finding::Settled(None) => ControlFlow::Break(sealed),
                _ => ControlFlow::Continue(()),
            })
        };
        let outcome =
            jump_points.search(grid, (starts[0], goals[0]), diagonals, with_route, &mut watch, meter)?;
        Ok(credit(outcome, Engine::JumpPoints, last))
    }

    /// Runs the wave while it pays. Now and then a short dominance search looks whether an end is sealed in.
    fn wave(&mut self, question: Question, trip: Trip, meter: &mut Meter) -> Result<Finding> {
        let Self { wave, dominance, last, forced, .. } = self;
        let mut ledger = Ledger::new(&trip);
        let mut watch = |tally: &Tally, gap: &dyn Fn() -> usize, meter: &mut Meter| {
            if forced.is_some() {
                return Ok(ControlFlow::Continue(()));
            }
            if !ledger.wave_pays(tally, gap) {
                return Ok(ControlFlow::Break(Finding::OutOfPatience));
            }
            if let Some(patience) = ledger.probe_due(tally)
                && let settled @ Finding::Settled(_) =
                    dominance.search(question, trip.budget, trip.with_route, patience, meter)?
            {
                return Ok(ControlFlow::Break(settled));
            }
            Ok(ControlFlow::Continue(()))
        };
        Ok(credit(wave.search(trip, &mut watch, meter)?, Engine::Wave, last))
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

/// Notes who answered: the engine that was watched, or the probe that broke it off.
fn credit(outcome: ControlFlow<Finding, Option<Answer>>, watched: Engine, last: &mut Engine) -> Finding {
    *last = if outcome.is_continue() { watched } else { Engine::Dominance };
    match outcome {
        ControlFlow::Continue(answer) => Finding::Settled(answer),
        ControlFlow::Break(finding) => finding,
    }
}
