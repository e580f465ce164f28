//! The one place that picks engines. It calls them, and they never call it or each other.
//!
//! Two ideas run through it. *Try the relaxed question first:* drop a restriction, answer that quickly, and keep the
//! answer if it obeys the restriction, or else use it as a bound. *Stay local:* an engine that pays for the whole map
//! runs only after one that pays for its neighbourhood has spent a share of that.
//!
//! Every choice rests on the question and on counts of work, never on a clock, the processor or the memory limit, so
//! the same question always gets the same route.

mod bare_map;
mod closest;
mod lagrange;
mod pace;
mod tour;
mod two_ended;

use tour::Tour;

use crate::engines::dominance::Dominance;
use crate::engines::flood::{Flood, KeyTable};
use crate::engines::general::General;
use crate::engines::jump_points::JumpPoints;
use crate::engines::priced::Priced;
use crate::engines::wave::Wave;
use crate::engines::{Arrival, Reached, Task};
use crate::graph::{Bound, Order, Packing, Way};
use crate::limits::Meter;
use crate::question::{Features, Outcome, Question, Solution};
use crate::{Error, Limits, Pos, Result, Route};

/// Up to this many mixes of uses, searching them all is quicker than the two or three floods that price them.
const FEW_MIXES: usize = 4;
/// Caps are more likely to be generous than to bind above this many mixes, when they also allow a use in every so
/// many cells of the distance. Both are hunches.
const GENEROUS_MIXES: u64 = 64;
const GENEROUS_CELLS_PER_USE: u64 = 16;
/// Buffers that no running search uses may take this fraction of the memory limit.
const IDLE_SHARE: usize = 12;

type Found = Outcome<Option<Solution>>;

/// Returns from the caller with an engine's answer, if it has one.
macro_rules! answered {
    ($outcome:expr) => {
        answered!($outcome, |answer| answer)
    };
    ($outcome:expr, |$answer:ident| $result:expr) => {
        if let Outcome::Answered($answer) = $outcome {
            return Ok($result);
        }
    };
}
use answered;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Engine {
    #[default]
    General,
    Flood,
    Dominance,
    Wave,
    JumpPoints,
    /// The general engine, with a bound from floods.
    Guided,
}

impl Engine {
    pub fn name(self) -> &'static str {
        match self {
            Self::General => "general",
            Self::Flood => "flood",
            Self::Dominance => "dominance",
            Self::Wave => "bit wave",
            Self::JumpPoints => "jump points",
            Self::Guided => "guided",
        }
    }
}

/// The buffers of every engine.
#[derive(Default)]
pub(crate) struct Engines {
    general: General,
    /// Searches from the other end while `general` waits.
    probe: General,
    flood: Flood,
    priced: Priced,
    spare_tables: Vec<KeyTable>,
    dominance: Dominance,
    wave: Wave,
    jump_points: JumpPoints,
    /// By `Engine`: the most bytes that its buffers have grown to.
    kept: [usize; Engine::Guided as usize + 1],
    pub last: Engine,
}

impl Engines {
    /// Drops all buffers if they would crowd the next search.
    pub fn make_room(&mut self, limits: &Limits) {
        if self.kept.iter().fold(0, |sum: usize, &bytes| sum.saturating_add(bytes))
            > limits.memory / IDLE_SHARE
        {
            *self = Self { last: self.last, ..Self::default() };
        }
    }

    /// Gives an engine its turn. Nothing in the buffers outlasts it.
    fn turn<T>(
        &mut self,
        engine: Engine,
        meter: &mut Meter,
        search: impl FnOnce(&mut Self, &mut Meter) -> Result<T>,
    ) -> Result<T> {
        self.last = engine;
        let found = search(self, meter);
        self.kept[engine as usize] = self.kept[engine as usize].max(meter.take_peak());
        self.make_room(meter.limits());
        meter.hold(0).and(found)
    }

    pub fn route(&mut self, question: Question, meter: &mut Meter) -> Result<Option<Route>> {
        self.best(question, true, meter)?.map(|best| question.route(best)).transpose()
    }

    pub fn best(
        &mut self,
        question: Question,
        with_route: bool,
        meter: &mut Meter,
    ) -> Result<Option<Solution>> {
        let graph = question.graph;
        let can_enter = |&pos: &Pos| graph.can_stand_on(graph.view.site_at(pos).kind);
        if !question.goals.iter().any(can_enter) || !graph.mover.rules.edits.via.iter().all(can_enter) {
            return Ok(None);
        }
        answered!(self.on_bare_map(question, with_route, meter)?);
        answered!(self.without_barriers(question, meter)?);
        answered!(self.without_caps(question, meter)?);

        let question = question.on(graph.without_idle_caps());
        let packing = Packing::new(&question.graph, Order::Best)?;
        let mut task = Task { with_routes: with_route, ..Task::new(question, &packing, Way::Forward) };
        // The dominance search has had its trial on the bare map.
        let is_bare = Dominance::serves(&question);
        if !is_bare {
            answered!(self.by_labels(&task, trial(&task), meter)?, |all| first(all));
        }
        if let Some(cost) = self.walking_cost(question, meter)? {
            task.last_key = packing.last_key(packing.scale.ticks_within(cost, cost) as u128 + 1);
        }
        let mixes = if Flood::serves(&question) { Some(Flood::layers(&question)) } else { None };
        if mixes.map_or(Ok(true), |mixes| self.pricing_pays(question, mixes, meter))? {
            match self.turn(Engine::Guided, meter, |engines, meter| engines.guided(&task, mixes, meter)) {
                // A cost is the same whoever finds it, and the dominance search takes far less memory.
                Err(Error::MemoryLimit { .. }) if is_bare && !with_route => {}
                outcome => answered!(outcome?),
            }
        }
        if is_bare {
            answered!(self.by_dominance(question, with_route, usize::MAX, meter)?);
        }
        self.exhaustively(&task, meter).map(first)
    }

    /// Every option of a trade-off, cheapest first.
    pub fn options(&mut self, mut question: Question, meter: &mut Meter) -> Result<Vec<Route>> {
        // With one ability, no option has more uses than the cheapest route. That may leave few enough for the flood.
        let graph = question.graph;
        if let ([by], false) = (
            &graph.usable().collect::<Vec<_>>()[..],
            question.uses_any(Features::USES_FIRST | Features::PICKUPS),
        ) && u64::from(graph.caps[usize::from(*by)]) > GENEROUS_MIXES
        {
            let Some(cheapest) = self.route(question, meter)? else { return Ok(Vec::new()) };
            question = question.on(graph.with_cap(*by, cheapest.total_uses() as u32));
        }
        let packing = Packing::new(&question.graph, Order::Pareto)?;
        let task = Task::new(question, &packing, Way::Forward);
        let options = match self.by_labels(&task, trial(&task), meter)? {
            Outcome::Answered(options) => options,
            Outcome::GaveUp => self.exhaustively(&task, meter)?,
        };
        options.into_iter().map(|option| question.route(option)).collect()
    }

    /// Searches all that the sources reach, and gives away what it found.
    pub fn survey(&mut self, task: &Task, meter: &mut Meter) -> Result<Box<dyn Reached>> {
        let by_labels = |engines: &mut Self, allowance, meter: &mut Meter| {
            engines.turn(Engine::General, meter, |Self { general, .. }, meter| {
                general.begin(task, None, meter)?;
                answered!(general.resume(task, None, allowance, meter)?, |_none| Some(
                    general.labels.detach()?
                ));
                Ok(None)
            })
        };
        if Flood::serves(&task.question) {
            if let Some(labels) = by_labels(self, trial(task), meter)? {
                return Ok(Box::new(labels));
            }
            let table = self.turn(Engine::Flood, meter, |Self { flood, .. }, meter| {
                answered!(flood.search(task, usize::MAX, meter)?, |_none| Some(std::mem::take(
                    &mut flood.table
                )));
                Ok(None)
            })?;
            if let Some(table) = table {
                return Ok(Box::new(table));
            }
        }
        Ok(Box::new(by_labels(self, usize::MAX, meter)?.expect("there is no end to the allowance")))
    }

    /// With generous caps the best route with none usually fits, and needs one label a cell. When uses lead, it
    /// spends the least that any can.
    fn without_caps(&mut self, question: Question, meter: &mut Meter) -> Result<Found> {
        let graph = question.graph;
        let caps = graph.capped().map(|by| u64::from(graph.caps[usize::from(by)]));
        let mixes = caps.clone().fold(1, |mixes: u64, cap| mixes.saturating_mul(cap + 1));
        let is_generous = mixes > GENEROUS_MIXES
            && caps.sum::<u64>() * GENEROUS_CELLS_PER_USE >= question.distance() as u64;
        if !(is_generous || (mixes > 1 && question.uses_any(Features::USES_FIRST))) {
            return Ok(Outcome::GaveUp);
        }
        Ok(match self.best(question.on(graph.uncapped()), true, meter)? {
            Some(best) if !graph.allows(&best.stops) => Outcome::GaveUp,
            best => Outcome::Answered(best),
        })
    }

    /// Runs the general engine for `allowance` labels, and on while it is on course. Now and then a search from the goals looks
    /// whether they are sealed in.
    fn by_labels(
        &mut self,
        task: &Task,
        allowance: usize,
        meter: &mut Meter,
    ) -> Result<Outcome<Vec<Solution>>> {
        self.turn(Engine::General, meter, |Self { general, probe, .. }, meter| {
            general.begin(task, None, meter)?;
            let most_probed =
                pace::FIRST_LABELS + task.question.graph.layout().len() / pace::CELLS_PER_PROBED;
            let (mut labels, mut probed) = (pace::FIRST_LABELS, 0);
            loop {
                answered!(general.resume(task, None, labels, meter)?, |arrivals| {
                    Outcome::Answered(solutions(task, &general.labels, &arrivals)?)
                });
                let goes_on = labels < allowance
                    || (task.packing.order == Order::Best && pace::is_on_course(&task.question, general));
                if probed < most_probed {
                    probed = if labels < allowance { most_probed.min(labels / 2) } else { most_probed };
                    if meter.beside(meter.held(), |meter| {
                        two_ended::is_sealed(probe, task.question, probed, meter)
                    })? {
                        return Ok(Outcome::Answered(Vec::new()));
                    }
                }
                if !goes_on {
                    return Ok(Outcome::GaveUp);
                }
                labels = if labels < allowance {
                    labels.saturating_mul(4).min(allowance)
                } else {
                    labels + labels / 2
                };
            }
        })
    }

    /// A* with a bound from floods. If the flood could search all `mixes` of uses, it gives up once that looks quicker.
    pub fn guided(&mut self, task: &Task, mixes: Option<usize>, meter: &mut Meter) -> Result<Found> {
        let graph = task.question.graph;
        if graph.takable & (graph.items.keys | graph.items.via) != 0 {
            answered!(Tour::new(&mut self.flood, task, meter)?, |tour| match tour {
                Some(tour) =>
                    meter.beside(tour.bytes(), |meter| self.by_bound(task, &tour, usize::MAX, meter))?,
                None => Outcome::Answered(None),
            });
        }
        self.by_pricing(task, mixes, meter)
    }

    fn by_bound(
        &mut self,
        task: &Task,
        bound: &dyn Bound,
        allowance: usize,
        meter: &mut Meter,
    ) -> Result<Found> {
        self.general.begin(task, Some(bound), meter)?;
        answered!(self.general.resume(task, Some(bound), allowance, meter)?, |arrivals| {
            Outcome::Answered(first(solutions(task, &self.general.labels, &arrivals)?))
        });
        Ok(Outcome::GaveUp)
    }

    /// The flood if it serves the task, or else the general engine.
    fn exhaustively(&mut self, task: &Task, meter: &mut Meter) -> Result<Vec<Solution>> {
        let counts_all =
            task.packing.order != Order::Pareto || !task.question.uses_any(Features::UNLIMITED_USES);
        if Flood::serves(&task.question) && counts_all {
            answered!(self.turn(Engine::Flood, meter, |Self { flood, .. }, meter| {
                answered!(flood.search(task, usize::MAX, meter)?, |arrivals| {
                    Outcome::Answered(solutions(task, &flood.table, &arrivals)?)
                });
                Ok(Outcome::GaveUp)
            })?);
        }
        answered!(self.by_labels(task, usize::MAX, meter)?);
        unreachable!("there is no end to the allowance")
    }
}

/// The labels that the general engine may make before the engines that pay for the whole map.
fn trial(task: &Task) -> usize {
    let (question, costs) = (&task.question, task.question.graph.view.cost_range());
    let cells = question.graph.layout().len();
    let may_stay_small = if task.targets().is_empty() {
        task.last_key != u128::MAX
    } else {
        costs.mean < pace::UNEVEN * costs.least
    };
    // Over uneven costs a far goal takes a label for most cells that are nearer.
    let is_hopeless = !may_stay_small && question.distance() / 2 > (cells / pace::CELLS_PER_LABEL).isqrt();
    let share = (if is_hopeless { 0 } else { cells })
        / if may_stay_small { pace::CELLS_PER_HOPEFUL_LABEL } else { pace::CELLS_PER_LABEL };
    // With many mixes, most are often never needed: let the labels grow toward the size of the flood's table.
    let is_exhaustive = task.targets().is_empty() || task.packing.order == Order::Pareto;
    let mixes = if is_exhaustive && Flood::serves(question) { Flood::layers(question) } else { 1 };
    pace::FIRST_LABELS + share + (cells * mixes / 4096).saturating_mul(mixes - 1)
}

fn solutions(task: &Task, reached: &impl Reached, arrivals: &[Arrival]) -> Result<Vec<Solution>> {
    let solution = |&arrival: &Arrival| {
        let stops = if task.with_routes {
            reached.stops(&task.question.graph, task.packing, task.way, arrival)?
        } else {
            Vec::new()
        };
        Ok(Solution { cost: task.packing.cost(arrival.key), stops })
    };
    arrivals.iter().map(solution).collect()
}

fn first(solutions: Vec<Solution>) -> Option<Solution> {
    solutions.into_iter().next()
}
