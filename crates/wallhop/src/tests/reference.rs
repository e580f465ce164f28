//! The model by brute force, sharing no code with the engines: Dijkstra over every (cell, uses, heading).

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashSet};

use crate::{Cell, Diagonal, Pos, Shape};

/// Costs are thousandths times this, which leaves the square root of 2 right to twelve places.
pub const FINE: u128 = 1_000_000_000_000;

#[derive(Clone, Debug)]
pub struct Power {
    pub name: &'static str,
    /// `None` for `break`.
    pub shape: Option<Shape>,
    pub over: Vec<Cell>,
    pub cap: Option<u32>,
    pub price_thousandths: u64,
}

/// A map and rules as plain data.
#[derive(Clone, Debug)]
pub struct World {
    pub kinds: Vec<Vec<Cell>>,
    pub cost_thousandths: Vec<Vec<u64>>,
    pub powers: Vec<Power>,
    pub diagonal: Diagonal,
    pub diagonal_cost: f64,
    pub uses_first: bool,
    pub turns: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score {
    pub cost: u128,
    pub uses: usize,
    pub turns: usize,
}

impl Score {
    pub fn real_cost(&self) -> f64 {
        self.cost as f64 / (1000 * FINE) as f64
    }
}

#[derive(Clone, Debug)]
pub struct Visit {
    pub pos: Pos,
    pub score: Score,
    pub uses: Vec<usize>,
}

pub fn heading(from: Pos, to: Pos) -> (i64, i64) {
    let (rows, cols) = (to.row as i64 - from.row as i64, to.col as i64 - from.col as i64);
    let divisor = (1..=rows.abs().max(cols.abs())).rfind(|n| rows % n == 0 && cols % n == 0).unwrap();
    (rows / divisor, cols / divisor)
}

impl World {
    pub fn cells(&self) -> Vec<Pos> {
        (0..self.kinds.len())
            .flat_map(|row| (0..self.kinds[0].len()).map(move |col| Pos::new(row, col)))
            .collect()
    }

    pub fn kind(&self, pos: Pos) -> Cell {
        self.kinds[pos.row][pos.col]
    }

    fn look(&self, from: Pos, rows: i32, cols: i32) -> Option<(Pos, Cell)> {
        let pos = Pos::new(
            from.row.checked_add_signed(rows as isize)?,
            from.col.checked_add_signed(cols as isize)?,
        );
        Some((pos, *self.kinds.get(pos.row)?.get(pos.col)?))
    }

    /// Every legal move from a cell, caps aside: where to, by which power (`None` is walking), at what cost.
    pub fn moves(&self, from: Pos) -> Vec<(Pos, Option<usize>, u128)> {
        let entry = |to: Pos, factor: f64| {
            u128::from(self.cost_thousandths[to.row][to.col]) * (factor * FINE as f64).round() as u128
        };
        let is_open = |rows, cols| self.look(from, rows, cols).is_some_and(|(_, kind)| kind == Cell::Open);
        let mut steps = vec![(0, 1, 1.0), (1, 0, 1.0), (0, -1, 1.0), (-1, 0, 1.0)];
        for (rows, cols) in [(1, 1), (1, -1), (-1, 1), (-1, -1)] {
            let allowed = match self.diagonal {
                Diagonal::Never => false,
                Diagonal::Strict => is_open(rows, 0) && is_open(0, cols),
                Diagonal::Loose => is_open(rows, 0) || is_open(0, cols),
                Diagonal::Always => true,
            };
            steps.extend(allowed.then_some((rows, cols, self.diagonal_cost)));
        }
        let landings = |offsets: &[(i32, i32, f64)], wanted: Cell| -> Vec<(Pos, u128)> {
            let seen = offsets
                .iter()
                .filter_map(|&(rows, cols, factor)| Some((self.look(from, rows, cols)?, factor)));
            seen.filter(|((_, kind), _)| *kind == wanted)
                .map(|((to, _), factor)| (to, entry(to, factor)))
                .collect()
        };
        let mut moves: Vec<_> =
            landings(&steps, Cell::Open).into_iter().map(|(to, cost)| (to, None, cost)).collect();
        for (index, power) in self.powers.iter().enumerate() {
            let found = match &power.shape {
                None => landings(&steps, Cell::Wall),
                Some(shape) => landings(&self.leaps(from, shape, &power.over), Cell::Open),
            };
            let price = u128::from(power.price_thousandths) * FINE;
            moves.extend(found.into_iter().map(|(to, cost)| (to, Some(index), cost + price)));
        }
        moves
    }

    fn leaps(&self, from: Pos, shape: &Shape, over: &[Cell]) -> Vec<(i32, i32, f64)> {
        let lands = |rows: i32, cols: i32| match shape {
            Shape::Knight => (rows * cols).abs() == 2,
            Shape::Square(size) => (1..=*size as i32).contains(&rows.abs().max(cols.abs())),
            Shape::Offsets(list) => list.contains(&(rows, cols)),
            Shape::Line(longest) => {
                let length = (rows + cols).abs();
                let passes = |n| {
                    self.look(from, rows.signum() * n, cols.signum() * n)
                        .is_some_and(|(_, kind)| over.contains(&kind))
                };
                rows * cols == 0 && (2..=*longest as i32).contains(&length) && (1..length).all(passes)
            }
        };
        let far = if *shape == Shape::Line(2) { 2 } else { 4 };
        let offsets = (-far..=far).flat_map(|rows| (-far..=far).map(move |cols| (rows, cols)));
        offsets.filter(|&(rows, cols)| lands(rows, cols)).map(|(rows, cols)| (rows, cols, 1.0)).collect()
    }

    pub fn rank(&self, score: Score) -> (u128, u128, usize) {
        if self.uses_first {
            (score.uses as u128, score.cost, score.turns)
        } else {
            (score.cost, score.uses as u128, score.turns)
        }
    }

    /// The best arrival in each state, best first by `rank`. An unlimited power is counted, but is no part of the state.
    pub fn visits<R: Ord>(
        &self,
        starts: &[Pos],
        rank: impl Fn(Score, &[usize]) -> R,
    ) -> impl Iterator<Item = Visit> {
        let none = vec![0; self.powers.len()];
        // No best route enters a cell twice, so it cannot reach a cap this large.
        let cells = self.cells().len() as u32;
        let start =
            |&pos: &Pos| Reverse((rank(Score::default(), &none), Score::default(), none.clone(), pos, None));
        let mut queue: BinaryHeap<_> = starts.iter().map(start).collect();
        let (mut seen, mut known_moves) = (HashSet::new(), BTreeMap::new());
        std::iter::from_fn(move || {
            loop {
                let Reverse((_, score, uses, pos, facing)) = queue.pop()?;
                let capped: Vec<usize> = uses
                    .iter()
                    .zip(&self.powers)
                    .filter_map(|(&n, power)| power.cap.filter(|&cap| cap < cells).and(Some(n)))
                    .collect();
                if !seen.insert((pos, facing, capped)) {
                    continue;
                }
                for &(to, by, cost) in known_moves.entry(pos).or_insert_with(|| self.moves(pos)).iter() {
                    let mut uses = uses.clone();
                    by.into_iter().for_each(|by: usize| uses[by] += 1);
                    if self.allows(&uses) {
                        let way = self.turns.then(|| heading(pos, to));
                        let turns = score.turns + usize::from(facing.is_some() && facing != way);
                        let score = Score { cost: score.cost + cost, uses: uses.iter().sum(), turns };
                        queue.push(Reverse((rank(score, &uses), score, uses, to, way)));
                    }
                }
                return Some(Visit { pos, score, uses });
            }
        })
    }

    pub fn allows(&self, uses: &[usize]) -> bool {
        uses.iter().zip(&self.powers).all(|(&used, power)| power.cap.is_none_or(|cap| used <= cap as usize))
    }

    pub fn best(&self, starts: &[Pos], goals: &[Pos]) -> Option<Score> {
        self.visits(starts, |score, _| self.rank(score))
            .find(|visit| goals.contains(&visit.pos))
            .map(|visit| visit.score)
    }

    pub fn reach(&self, starts: &[Pos]) -> BTreeMap<Pos, Score> {
        let mut scores = BTreeMap::new();
        for visit in self.visits(starts, |score, _| self.rank(score)) {
            scores.entry(visit.pos).or_insert(visit.score);
        }
        scores
    }
}
