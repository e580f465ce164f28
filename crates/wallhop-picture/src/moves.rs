//! A route or a plan, borrowed: either may be too long to copy.

use wallhop::{Cell, Grid, Plan, Pos, Route};

/// The moves that a picture shows. Both `&Route` and `&Plan` convert into it.
#[derive(Clone, Copy)]
pub enum Moves<'a> {
    Route(&'a Route),
    Plan(&'a Plan),
}

impl<'a> Moves<'a> {
    pub fn start(self) -> Pos {
        match self {
            Self::Route(route) => route.start(),
            Self::Plan(plan) => plan.start(),
        }
    }

    /// Each move's landing, and its name if it has one.
    pub fn steps(self) -> Box<dyn Iterator<Item = (Pos, Option<&'a str>)> + 'a> {
        match self {
            Self::Route(route) => Box::new(route.steps().map(|step| (step.to, Some(step.by.name())))),
            Self::Plan(plan) => Box::new(plan.steps()),
        }
    }
}

impl<'a> From<&'a Route> for Moves<'a> {
    fn from(route: &'a Route) -> Self {
        Self::Route(route)
    }
}

impl<'a> From<&'a Plan> for Moves<'a> {
    fn from(plan: &'a Plan) -> Self {
        Self::Plan(plan)
    }
}

/// The cells between the ends of a move that runs along a row or a column over open ground, as a slide or a dash
/// does. A jump or a link never runs.
pub fn cells_run_over(
    grid: &Grid,
    from: Pos,
    to: Pos,
    by: &str,
) -> Option<impl Iterator<Item = Pos> + use<>> {
    let toward = |from: usize, to: usize| if to > from { from + 1 } else { from - usize::from(to < from) };
    let next = move |at: &Pos| Some(Pos::new(toward(at.row, to.row), toward(at.col, to.col)));
    let cells = std::iter::successors(Some(from), next).take_while(move |&pos| pos != to);
    let is_clear = |at: Pos| {
        next(&at).is_some_and(|next| grid.cell(next) == Some(Cell::Open) && !grid.is_fenced(at, next))
    };
    let is_straight = (from.row == to.row) != (from.col == to.col);
    (is_straight && !matches!(by, "jump" | "link") && cells.clone().all(is_clear)).then(|| cells.skip(1))
}
