//! A Lagrangian bound, which makes a large budget cost about what a small one does.
//!
//! Drop the caps, put a price p on each use, and flood the map with one key a cell. A route that has `left` uses to
//! spend can gain no more from them than their price, so from a cell at distance d the rest costs at least
//! d - p * left. It costs just that only if it spends them all, which bounds its uses too, and so keeps the model's
//! order. With a price at which the flood's own route about meets the caps, A* is left a few percent of its labels;
//! if that route meets them exactly, it is the best.
//!
//! Any price gives a true bound, so the guesses below decide only the speed.

use super::tour::Tour;
use super::{Engines, FEW_MIXES, first, solutions};
use crate::Result;
use crate::engines::flood::{Flood, KeyTable};
use crate::engines::{Arrival, Reached, Task};
use crate::graph::{Bound, NO_USES, Order, Packing, State, UNLIMITED, Uses, Way};
use crate::limits::Meter;
use crate::question::{Features, Outcome, Question, Solution};
use crate::route::{ABILITY_SLOTS, BY_WALKING, Stop};

/// In ticks, by ability. Zero for one with no cap.
type Prices = [u64; ABILITY_SLOTS];

const PILOTS: usize = 4;
const PILOT_SHARE: usize = 32;
const PILOT_ROUTES: usize = 12;
const MOST_FLOODS: usize = 7;

/// What one flood of the whole map found.
struct Priced {
    prices: Prices,
    table: KeyTable,
    /// The key at which it arrived. No cell that it left out is nearer.
    reach: u64,
    /// Its route's uses, and its ticks without their prices.
    uses: Uses,
    ticks: u64,
}

struct Lagrangian<'a> {
    floods: &'a [Priced],
    caps: Uses,
    packing: &'a Packing,
}

impl Bound for Lagrangian<'_> {
    #[inline]
    fn at(&self, cell: usize, state: &State) -> Option<u128> {
        let bound = |flood: &Priced| {
            let (mut rebate, mut uses) = (0, 0);
            for by in (0..ABILITY_SLOTS).filter(|&by| flood.prices[by] > 0) {
                let left = u128::from(self.caps[by] - state.uses[by]);
                (rebate, uses) = (rebate + left * u128::from(flood.prices[by]), uses + left);
            }
            let distance = flood.table.key(cell).map_or(flood.reach, |key| key.min(flood.reach));
            let ticks = u128::from(distance).checked_sub(rebate)?;
            Some((ticks << self.packing.cost_shift) + (uses << self.packing.uses_shift))
        };
        Some(self.floods.iter().filter_map(bound).max().unwrap_or(0))
    }
}

/// The question with no caps, every item in hand, and nothing else that a flood cannot follow.
struct Relaxed<'a> {
    question: Question<'a>,
    way: Way,
    /// Those of the abilities to be priced, and zero for the others.
    caps: Uses,
}

impl Relaxed<'_> {
    fn priced(&self) -> impl Iterator<Item = usize> + '_ {
        (0..ABILITY_SLOTS).filter(|&by| self.caps[by] > 0)
    }

    fn flood(
        &self,
        flood: &mut Flood,
        prices: Prices,
        allowance: usize,
        meter: &mut Meter,
    ) -> Result<(Packing, Outcome<Vec<Arrival>>)> {
        let packing = Packing::new(&self.question.graph, Order::Priced(prices))?;
        let outcome = flood.search(&Task::new(self.question, &packing, self.way), allowance, meter)?;
        Ok((packing, outcome))
    }

    /// Prices moved toward those at which a route would use just the caps, given what one uses at these.
    fn adjusted(&self, prices: Prices, uses: [f64; ABILITY_SLOTS]) -> Prices {
        let costs = self.question.graph.view.cost_range();
        let exponent =
            if costs.mean > super::pace::UNEVEN * costs.least { tune("EC", 0.45) } else { tune("EU", 1.25) };
        let mut adjusted = prices;
        for by in self.priced() {
            let factor = ((uses[by] + 0.5) / (f64::from(self.caps[by]) + 0.5)).powf(exponent).clamp(0.2, 8.0);
            adjusted[by] = (prices[by].max(1) as f64 * factor).round().min(1e15) as u64;
        }
        adjusted
    }

    /// A first guess, refined on floods over a small share of the map.
    fn first_prices(&self, flood: &mut Flood, packing: &Packing, meter: &mut Meter) -> Result<Prices> {
        let Self { question, way, .. } = *self;
        let (graph, distance) = (question.graph, question.distance().max(1) as f64);
        let straight =
            distance * graph.view.cost_range().mean.min(4.0 * packing.scale.least) * packing.scale.per_unit();
        let guess = (straight / 4.0 / f64::from(self.caps.iter().sum::<u32>())).clamp(1.0, 1e15) as u64;
        let mut prices = self.caps.map(|cap| if cap > 0 { guess } else { 0 });
        let source = if way == Way::Forward { question.starts[0] } else { question.goals[0] };
        for _ in self.priced().take(1).flat_map(|_| 0..PILOTS) {
            let allowance = (distance * distance / 4.0) as usize / PILOT_SHARE + 64;
            let (packing, outcome) = self.flood(flood, prices, allowance, meter)?;
            if matches!(outcome, Outcome::Answered(_)) || flood.settled < allowance {
                break;
            }
            let ends: Vec<usize> = flood.frontier().take(64 * PILOT_ROUTES).collect();
            let (mut uses, mut covered) = ([0.0; ABILITY_SLOTS], 1);
            for arrival in ends
                .iter()
                .step_by(ends.len() / PILOT_ROUTES + 1)
                .filter_map(|&cell| flood.table.best(cell, &NO_USES))
            {
                let used = count(&flood.table.stops(&graph, &packing, way, arrival)?);
                self.priced().for_each(|by| uses[by] += f64::from(used[by]));
                covered += source.distance(graph.layout().pos(arrival.cell));
            }
            let next = self.adjusted(prices, uses.map(|uses| uses * distance / covered as f64));
            if debug() {
                eprintln!(
                    "  pilot {prices:?} -> {:?} settled {}",
                    uses.map(|uses| (uses * distance / covered as f64) as u32),
                    flood.settled
                );
            }
            let is_steady = self.priced().all(|by| next[by].abs_diff(prices[by]) * 4 <= prices[by]);
            prices = next;
            if is_steady {
                break;
            }
        }
        Ok(prices)
    }

    /// With one cap, and routes on either side of it, the price at which those two tie. Or else a step toward it.
    fn next_prices(&self, floods: &[Priced]) -> Prices {
        let last = &floods[floods.len() - 1];
        if let ([a, b], [by]) = (floods, &self.priced().collect::<Vec<_>>()[..])
            && (a.uses[*by] > self.caps[*by]) != (b.uses[*by] > self.caps[*by])
        {
            let mut prices = last.prices;
            prices[*by] = (a.ticks.abs_diff(b.ticks) as f64 / f64::from(a.uses[*by].abs_diff(b.uses[*by])))
                .round() as u64;
            return prices;
        }
        self.adjusted(last.prices, last.uses.map(f64::from))
    }

    /// Whether a flood's route is within twice the square root of each cap, which leaves A* little to do.
    fn is_close(&self, flood: &Priced) -> bool {
        self.priced().all(|by| {
            u64::from(flood.uses[by].abs_diff(self.caps[by])).pow(2) <= 4 * u64::from(self.caps[by])
        })
    }

    fn overspends(&self, flood: &Priced) -> bool {
        self.priced().any(|by| flood.uses[by] > self.caps[by])
    }
}

fn debug() -> bool {
    std::env::var("WDEBUG").is_ok()
}
fn tune(name: &str, value: f64) -> f64 {
    std::env::var(name).map_or(value, |text| text.parse().unwrap())
}

fn count(stops: &[Stop]) -> Uses {
    let mut uses = NO_USES;
    stops.iter().filter(|stop| stop.by < BY_WALKING).for_each(|stop| uses[usize::from(stop.by)] += 1);
    uses
}

impl Engines {
    /// Runs the general engine with a bound from floods. If the flood could search all `mixes` of uses, it gives up
    /// once that would have been quicker.
    pub fn guided(
        &mut self,
        task: &Task,
        with_route: bool,
        mixes: Option<usize>,
        meter: &mut Meter,
    ) -> Result<Outcome<Option<Solution>>> {
        let graph = task.question.graph;
        if graph.takable & (graph.items.keys | graph.items.via) != 0 {
            match Tour::new(&mut self.flood, task, meter)? {
                Outcome::Answered(Some(tour)) => {
                    return meter.beside(tour.bytes(), |meter| {
                        self.by_bound(task, &tour, with_route, usize::MAX, meter)
                    });
                }
                Outcome::Answered(None) => return Ok(Outcome::Answered(None)),
                Outcome::GaveUp => {}
            }
        }
        let mut floods = Vec::new();
        let outcome = self.by_prices(task, with_route, mixes, &mut floods, meter);
        self.spare_tables.extend(floods.into_iter().map(|flood| flood.table));
        outcome
    }

    fn by_prices(
        &mut self,
        task: &Task,
        with_route: bool,
        mixes: Option<usize>,
        floods: &mut Vec<Priced>,
        meter: &mut Meter,
    ) -> Result<Outcome<Option<Solution>>> {
        let (question, graph) = (task.question, task.question.graph);
        // A flood is quicker along the moves than against them, but items can only be followed from the start.
        let task = &Task { way: if graph.takable == 0 { Way::Backward } else { Way::Forward }, ..*task };
        let relaxed = Relaxed {
            question: question
                .on(graph.holding(graph.items.all).uncapped())
                .ignoring(Features::TURNS | Features::HALTS),
            way: task.way.reversed(),
            caps: graph.ceilings.map(|cap| if cap != UNLIMITED && task.packing.cost_leads { cap } else { 0 }),
        };
        if !Flood::serves(&relaxed.question) {
            return Ok(Outcome::GaveUp);
        }
        let t0 = std::time::Instant::now();
        let (mut prices, mut tried) =
            (relaxed.first_prices(&mut self.flood, task.packing, meter)?, Vec::new());
        let bytes = |floods: &[Priced]| floods.iter().map(|flood| flood.table.bytes()).sum::<usize>();
        let mut attempts = 0;
        loop {
            let (packing, outcome) = meter
                .beside(bytes(floods), |meter| relaxed.flood(&mut self.flood, prices, usize::MAX, meter))?;
            let Outcome::Answered(arrivals) = outcome else { return Ok(Outcome::GaveUp) };
            let Some(&arrival) = arrivals.first() else { return Ok(Outcome::Answered(None)) };
            let stops = self.flood.table.stops(&relaxed.question.graph, &packing, relaxed.way, arrival)?;
            let (uses, reach) = (count(&stops), arrival.key as u64);
            if debug() {
                eprintln!(
                    "  flood {prices:?} -> {uses:?} settled {} at {:?}",
                    self.flood.settled,
                    t0.elapsed()
                );
            }
            let ticks = reach - relaxed.priced().map(|by| prices[by] * u64::from(uses[by])).sum::<u64>();
            let spends_all =
                graph.usable().map(usize::from).all(|by| prices[by] > 0 && uses[by] == graph.caps[by]);
            if spends_all && Flood::serves(&question.on(graph.uncapped())) {
                return Ok(Outcome::Answered(Some(Solution { cost: packing.cost(ticks.into()), stops })));
            }

            // Keep the latest flood on each side of the caps.
            let table = std::mem::replace(&mut self.flood.table, self.spare_tables.pop().unwrap_or_default());
            let flood = Priced { prices, table, reach, uses, ticks };
            let outdated =
                floods.extract_if(.., |older| relaxed.overspends(older) == relaxed.overspends(&flood));
            self.spare_tables.extend(outdated.map(|older| older.table));
            let is_close = relaxed.is_close(&flood);
            floods.push(flood);
            tried.push(prices);
            prices = relaxed.next_prices(floods);

            let is_last = tried.contains(&prices)
                || tried.len() == MOST_FLOODS.min(mixes.map_or(usize::MAX, |mixes| mixes * 2 / FEW_MIXES));
            if is_close || is_last {
                let flooded = self.flood.settled;
                let allowance = match mixes {
                    _ if !is_last => ((flooded as f64 * tune("SH", 0.5)) as usize) << attempts,
                    Some(mixes) => flooded.saturating_mul(mixes) / 8,
                    None => usize::MAX,
                };
                let bound = Lagrangian { floods, caps: graph.ceilings, packing: task.packing };
                let held = bytes(floods)
                    + self.flood.table.bytes()
                    + self.spare_tables.iter().map(KeyTable::bytes).sum::<usize>();
                let outcome =
                    meter.beside(held, |meter| self.by_bound(task, &bound, with_route, allowance, meter))?;
                if debug() {
                    eprintln!(
                        "  A* {} labels of {allowance} at {:?}",
                        self.general.labels.len(),
                        t0.elapsed()
                    );
                }
                if is_last || matches!(outcome, Outcome::Answered(_)) {
                    return Ok(outcome);
                }
                attempts += 1;
            }
        }
    }

    fn by_bound(
        &mut self,
        task: &Task,
        bound: &dyn Bound,
        with_route: bool,
        allowance: usize,
        meter: &mut Meter,
    ) -> Result<Outcome<Option<Solution>>> {
        self.general.begin(task, Some(bound), meter)?;
        Ok(match self.general.resume(task, Some(bound), allowance, meter)? {
            Outcome::Answered(arrivals) => {
                Outcome::Answered(first(solutions(task, &self.general.labels, &arrivals, with_route)?))
            }
            Outcome::GaveUp => Outcome::GaveUp,
        })
    }
}
