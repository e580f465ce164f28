//! Rules made ready for searching.

use std::sync::Arc;

use crate::engines::general::{Arrival, General, Task};
use crate::engines::{Answer, Budget};
use crate::graph::{Moves, Order, Packing, Ratio, Way};
use crate::limits::Meter;
use crate::route::Stop;
use crate::{Grid, Pos, Result, Route, Rules};

/// Rules, and what follows from them whatever the map.
#[derive(Clone, Debug)]
pub(crate) struct Mover {
    pub rules: Rules,
    pub moves: Moves,
    pub ratio: Ratio,
    pub budget: Option<Budget>,
    pub names: Arc<[String]>,
}

/// The ends of a question, on the map, sorted and without repeats.
#[derive(Clone, Copy)]
pub(crate) struct Question<'a> {
    pub grid: &'a Grid,
    pub starts: &'a [Pos],
    pub goals: &'a [Pos],
}

impl Mover {
    pub fn new(rules: Rules) -> Self {
        let names = rules.abilities.iter().map(|ability| ability.name().to_owned()).collect();
        Self { moves: Moves::new(&rules), ratio: Ratio::of(&rules), budget: Budget::of(&rules), names, rules }
    }

    pub fn packing(&self, grid: &Grid, order: Order) -> Result<Packing> {
        Packing::new(grid, &self.rules, self.ratio, order, grid.layout.cells())
    }

    /// A search from the starts that ends at the first goal.
    pub fn task<'a>(&'a self, question: Question<'a>, packing: &'a Packing) -> Task<'a> {
        Task {
            grid: question.grid,
            moves: &self.moves,
            packing,
            way: Way::Forward,
            sources: question.starts,
            goals: question.goals,
            last_key: u128::MAX,
            every_option: false,
        }
    }

    pub fn route(&self, cost: f64, stops: Vec<Stop>) -> Route {
        Route::new(cost, stops, &self.names)
    }

    /// The best route, or with `Order::Pareto` every option, by the general engine.
    pub fn answers(
        &self,
        engine: &mut General,
        question: Question,
        order: Order,
        with_route: bool,
        meter: &mut Meter,
    ) -> Result<Vec<Answer>> {
        let packing = self.packing(question.grid, order)?;
        let task = Task { every_option: order == Order::Pareto, ..self.task(question, &packing) };
        let (arrivals, reached) = engine.search(&task, meter)?;
        let answer = |arrival: Arrival| Answer {
            cost: packing.cost(arrival.key),
            stops: if with_route {
                reached.stops(question.grid, &self.moves, Way::Forward, arrival)
            } else {
                Vec::new()
            },
        };
        Ok(arrivals.into_iter().map(answer).collect())
    }

    pub fn routes(
        &self,
        engine: &mut General,
        question: Question,
        order: Order,
        meter: &mut Meter,
    ) -> Result<Vec<Route>> {
        let answers = self.answers(engine, question, order, true, meter)?;
        Ok(answers.into_iter().map(|answer| self.route(answer.cost, answer.stops)).collect())
    }
}
