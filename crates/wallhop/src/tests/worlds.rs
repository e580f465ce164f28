//! Random worlds, their grids and rules, and the replay of a route.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::reference::{Power, Score, World, heading};
use crate::{Ability, Cap, Cell, Diagonal, Grid, Minimize, Pos, Route, Rules, Shape, Solver};

/// Runs `check` on the same `cases` every time, and shrinks a failure.
pub fn for_all<S: Strategy>(cases: u32, strategy: S, check: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(14442),
        failure_persistence: None,
        max_shrink_time: 3000,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&strategy, |case| {
        check(case);
        Ok(())
    });
    if let Err(failure) = outcome {
        panic!("{failure}");
    }
}

#[derive(Clone, Debug)]
pub struct Case {
    pub world: World,
    pub starts: Vec<Pos>,
    pub goals: Vec<Pos>,
}

pub fn power(name: &'static str, shape: Option<Shape>, cap: Option<u32>) -> Power {
    Power { name, shape, over: vec![Cell::Open, Cell::Wall, Cell::Pit], cap, price_thousandths: 0 }
}

pub fn breaks_and_jumps(breaks: Option<u32>, jumps: Option<u32>) -> Vec<Power> {
    vec![power("break", None, breaks), power("jump", Some(Shape::Line(2)), jumps)]
}

/// Maps of these sizes with unit costs and no abilities, and up to `ends` starts and goals.
pub fn plain_cases(sizes: impl Strategy<Value = (usize, usize)>, ends: usize) -> impl Strategy<Value = Case> {
    (sizes, prop::sample::select(&[1_u32, 10, 25, 35, 45, 60][..]), any::<bool>()).prop_flat_map(
        move |((rows, cols), blocked, mixed)| {
            let kind = (0..100_u32, 0..5_usize).prop_map(move |(roll, pick)| match roll < blocked {
                true if mixed => [Cell::Wall, Cell::Wall, Cell::Wall, Cell::Pit, Cell::Rock][pick],
                true => Cell::Wall,
                false => Cell::Open,
            });
            let places = || prop::collection::vec((0..rows, 0..cols).prop_map(Pos::from), 1..=ends);
            let kinds = prop::collection::vec(prop::collection::vec(kind, cols), rows);
            (kinds, places(), places()).prop_map(move |(mut kinds, starts, goals)| {
                starts.iter().for_each(|start| kinds[start.row][start.col] = Cell::Open);
                Case { world: World::plain(kinds), starts, goals }
            })
        },
    )
}

fn powers(unlimited: bool) -> impl Strategy<Value = Vec<Power>> {
    let shapes = || {
        let offsets = Shape::Offsets(vec![(0, 3), (2, -1), (-1, 0)]);
        prop::sample::select(vec![Shape::Line(3), Shape::Line(4), Shape::Knight, Shape::Square(2), offsets])
    };
    let terms = (prop::sample::select(&[0, 1, 1, 2, 3, 4][..]), prop::sample::select(&[0, 0, 500, 3000][..]));
    let order = prop::sample::subsequence(&[0, 1, 2, 3][..], 0..=4).prop_shuffle();
    (shapes(), shapes(), 0..3_usize, prop::array::uniform4(terms), order, any::<bool>()).prop_map(
        move |(dash, blink, over, terms, order, priced)| {
            let mut all = breaks_and_jumps(None, None);
            all.extend([power("dash", Some(dash), None), power("blink", Some(blink), None)]);
            all[2].over =
                [&[Cell::Open][..], &[Cell::Open, Cell::Pit], &[Cell::Wall, Cell::Rock]][over].to_vec();
            for (power, (cap, price)) in all.iter_mut().zip(terms) {
                power.cap = if cap < 4 { Some(cap) } else { (!unlimited).then_some(1) };
                power.price_thousandths = if priced { price } else { 0 };
            }
            order.into_iter().map(|index| all[index].clone()).collect()
        },
    )
}

/// Small worlds under any rules. `exact` leaves out diagonals and unlimited caps.
pub fn any_cases(exact: bool) -> impl Strategy<Value = Case> {
    let palettes: &[&[u64]] =
        &[&[1000], &[1000], &[1000, 2000, 9000], &[100, 200, 300, 2500], &[1, 1000, 999_999_999_999]];
    let costs = prop::sample::select(palettes)
        .prop_flat_map(|palette| prop::collection::vec(prop::sample::select(palette), 42));
    let rules = [Diagonal::Never, Diagonal::Never, Diagonal::Strict, Diagonal::Loose, Diagonal::Always];
    let diagonal = prop::sample::select(rules[..if exact { 1 } else { 5 }].to_vec());
    let factor = prop::sample::select(&[std::f64::consts::SQRT_2, 1.0, 1.5, 2.0][..]);
    let order = (prop::bool::weighted(0.25), prop::bool::weighted(0.25));
    (plain_cases((1..=6_usize, 1..=7_usize), 2), costs, powers(!exact), diagonal, factor, order).prop_map(
        |(mut case, costs, powers, diagonal, diagonal_cost, (uses_first, turns))| {
            case.world.cost_thousandths.iter_mut().flatten().zip(costs).for_each(|(slot, cost)| *slot = cost);
            Case { world: World { powers, diagonal, diagonal_cost, uses_first, turns, ..case.world }, ..case }
        },
    )
}

#[track_caller]
pub fn assert_close(actual: Option<f64>, wanted: Option<f64>) {
    let close = actual.zip(wanted).is_some_and(|(actual, wanted)| (actual - wanted).abs() <= 1e-6 * wanted);
    assert!(close || actual == wanted, "{actual:?} should be {wanted:?}");
}

impl World {
    pub fn plain(kinds: Vec<Vec<Cell>>) -> Self {
        Self {
            cost_thousandths: vec![vec![1000; kinds[0].len()]; kinds.len()],
            kinds,
            powers: Vec::new(),
            diagonal: Diagonal::Never,
            diagonal_cost: std::f64::consts::SQRT_2,
            uses_first: false,
            turns: false,
        }
    }

    pub fn cost(&self, pos: Pos) -> f64 {
        self.cost_thousandths[pos.row][pos.col] as f64 / 1000.0
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::from_fn(self.kinds.len(), self.kinds[0].len(), |pos| self.kind(pos)).unwrap();
        let fill = |row, costs: &mut [f64]| {
            (0..costs.len()).for_each(|col| costs[col] = self.cost(Pos::new(row, col)))
        };
        if self.cost_thousandths.iter().flatten().any(|&cost| cost != 1000) {
            grid.set_costs(fill).unwrap();
        }
        grid
    }

    pub fn rules(&self) -> Rules {
        let minimize = if self.uses_first { Minimize::Uses } else { Minimize::Cost };
        let rules = Rules::new().diagonal(self.diagonal).diagonal_cost(self.diagonal_cost);
        self.powers.iter().fold(rules.minimize(minimize).fewest_turns(self.turns), |rules, power| {
            let (cap, price) =
                (power.cap.map_or(Cap::Unlimited, Cap::AtMost), power.price_thousandths as f64 / 1000.0);
            match (power.name, power.shape.clone()) {
                (_, None) => rules.breaks(cap).break_price(price),
                ("jump", _) => rules.jumps(cap).jump_price(price),
                (name, Some(line @ Shape::Line(_))) => {
                    rules.ability(Ability::new(name, line).over(&power.over).uses(cap).price(price))
                }
                (name, Some(shape)) => rules.ability(Ability::new(name, shape).uses(cap).price(price)),
            }
        })
    }

    pub fn solver(&self) -> Solver {
        Solver::new(self.rules()).unwrap()
    }

    /// Checks that every move is legal and every total true, and returns the score.
    pub fn replay(&self, route: &Route) -> Score {
        let (mut score, mut uses) = (Score::default(), vec![0; self.powers.len()]);
        let (mut at, mut facing) = (route.start(), None);
        for step in route.steps() {
            let name = |by: Option<usize>| by.map_or("walk", |by| self.powers[by].name);
            let legal =
                self.moves(at).into_iter().find(|&(to, by, _)| to == step.to && name(by) == step.by.name());
            let (_, by, cost) = legal.unwrap_or_else(|| panic!("{step:?} from {at} is illegal"));
            by.into_iter().for_each(|by| uses[by] += 1);
            let way = self.turns.then(|| heading(at, step.to));
            score.cost += cost;
            score.turns += usize::from(facing.is_some() && facing != way);
            (at, facing) = (step.to, way);
        }
        assert!(self.allows(&uses), "the route passes a cap: {uses:?}");
        let names = self.powers.iter().map(|power| power.name);
        assert_eq!(route.uses().collect::<Vec<_>>(), names.zip(uses.clone()).collect::<Vec<_>>());
        assert_close(Some(route.cost()), Some(score.real_cost()));
        Score { uses: uses.iter().sum(), ..score }
    }

    /// Checks a route, or the lack of one, against the best score.
    pub fn expect_best(&self, route: Option<&Route>, starts: &[Pos], goals: &[Pos], wanted: Option<Score>) {
        assert_close(route.map(Route::cost), wanted.map(|score| score.real_cost()));
        let (Some(route), Some(wanted)) = (route, wanted) else { return };
        assert!(
            starts.contains(&route.start()) && goals.contains(&route.end()),
            "{route:?} has the wrong ends"
        );
        let score = self.replay(route);
        let whole_costs = self.cost_thousandths.iter().flatten().all(|cost| cost % 1000 == 0);
        if self.diagonal == Diagonal::Never || whole_costs {
            assert_eq!(score, wanted);
        } else if self.uses_first {
            assert_eq!(score.uses, wanted.uses);
        }
    }
}
