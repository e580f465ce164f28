//! A route or a plan, borrowed: either may be too long to copy.

use wallhop::{Plan, Pos, Route};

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
