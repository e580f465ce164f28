//! A list of moves that nothing has checked yet.

use crate::memory::reserve;
use crate::{Pos, Result, Route};

/// Moves from any source, legal or not, for [`Solver::verify`](crate::Solver::verify).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    start: Pos,
    /// Each move's landing, and its index in `names` if it has a name.
    steps: Vec<(Pos, Option<u32>)>,
    names: Vec<String>,
}

impl Plan {
    /// A plan with no moves yet.
    pub fn new(start: Pos) -> Self {
        Self { start, steps: Vec::new(), names: Vec::new() }
    }

    /// Makes room for so many more moves, or fails if the system refuses the memory.
    pub fn reserve(&mut self, moves: usize) -> Result<()> {
        reserve(&mut self.steps, moves)
    }

    /// Adds a move. `by` is `walk`, `link` or an ability's name; with `None` the verifier chooses.
    pub fn push(&mut self, to: Pos, by: Option<&str>) {
        // A sound plan has at most six names, so the search stays short even among junk.
        const SHARED_NAMES: usize = 8;
        let name = by.map(|by| {
            let known = self.names.iter().take(SHARED_NAMES).position(|name| name == by);
            known.unwrap_or_else(|| {
                self.names.push(by.to_owned());
                self.names.len() - 1
            }) as u32
        });
        self.steps.push((to, name));
    }

    /// Where it begins.
    pub fn start(&self) -> Pos {
        self.start
    }

    /// The number of moves.
    pub fn moves(&self) -> usize {
        self.steps.len()
    }

    /// Each move's landing, and its name if it has one.
    pub fn steps(&self) -> impl ExactSizeIterator<Item = (Pos, Option<&str>)> + DoubleEndedIterator + Clone {
        self.steps.iter().map(|&(to, name)| (to, name.map(|index| self.names[index as usize].as_str())))
    }
}

impl From<&Route> for Plan {
    fn from(route: &Route) -> Self {
        let mut plan = Self::new(route.start());
        route.steps().for_each(|step| plan.push(step.to, Some(step.by.name())));
        plan
    }
}
