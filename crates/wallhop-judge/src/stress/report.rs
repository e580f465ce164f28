//! What a stress test is doing, and what it found.

use std::time::Duration;

use super::build::Program;
use super::plan::{Case, Plan, Stage};
use super::run::Limits;
use super::tester::{Trial, Verdict};
use crate::Solved;

/// For a progress display.
#[derive(Clone, Copy)]
pub enum Progress {
    Hunting { case: usize, planned: usize, kind: &'static str, size: (usize, usize) },
    Shrinking { size: (usize, usize) },
}

#[non_exhaustive]
pub struct Report {
    /// The cases of the hunt, the failing one included.
    pub cases: usize,
    /// How many there were of each kind, in the order of first use.
    pub kinds: Vec<(&'static str, usize)>,
    /// The cases of the whole plan, and how many of them did not run.
    pub planned: usize,
    pub planned_cases_left: usize,
    pub shown: Shown,
    /// The most CPU time of a case that passed in a process of its own.
    pub most_time: Peak<Duration>,
    /// The most resident bytes of such a case.
    pub most_memory: Peak<usize>,
    /// What the site allows the solution's language.
    pub allowance: Limits,
    /// Where a run was stopped.
    pub limits: Limits,
    /// What to try if the solution is only too slow.
    pub speed_advice: Option<&'static str>,
    pub failure: Option<Failure>,
}

/// The cases that the solution got right.
#[derive(Default)]
#[non_exhaustive]
pub struct Shown {
    /// Every legal map of up to so many cells was among them. 0 where none was.
    pub every_map_to: usize,
    /// The cases of the small stage.
    pub small: usize,
    pub extremes: usize,
    pub planned_extremes: usize,
    /// The rows and columns of the extreme with the most cells.
    pub largest: (usize, usize),
}

/// A record, and the case that holds it.
#[derive(Clone, Copy, Default)]
#[non_exhaustive]
pub struct Peak<T> {
    pub amount: T,
    pub kind: &'static str,
    pub size: (usize, usize),
}

/// The smallest input found with the first failure's verdict.
#[non_exhaustive]
pub struct Failure {
    pub verdict: Verdict,
    pub input: String,
    /// Its rows and columns.
    pub size: (usize, usize),
    /// The right answer and its route.
    pub solved: Solved,
    pub actual: String,
    /// How the run ended or what is wrong with its output, where `actual` does not tell.
    pub detail: Option<String>,
    /// The end of the solution's standard error.
    pub stderr: String,
    pub hints: Vec<String>,
    /// The kind, rows and columns of the case that failed first.
    pub kind: &'static str,
    pub first_size: (usize, usize),
    /// False when the time ran out, or a signal came, while shrinking.
    pub is_shrunk: bool,
}

impl Report {
    pub(super) fn new(program: &Program, limits: Limits, plan: &Plan) -> Self {
        Self {
            cases: 0,
            kinds: Vec::new(),
            planned: plan.left(),
            planned_cases_left: plan.left(),
            shown: Shown { planned_extremes: plan.extremes_left(), ..Shown::default() },
            most_time: Peak::default(),
            most_memory: Peak::default(),
            allowance: program.allowance(),
            limits,
            speed_advice: program.speed_advice(),
            failure: None,
        }
    }

    /// Whether every planned case ran.
    pub fn is_complete(&self) -> bool {
        self.planned_cases_left == 0
    }

    pub(super) fn count(&mut self, case: &Case, trial: &Trial, plan: &Plan) {
        let (kind, size, cells) = (case.kind(), case.board.size(), case.board.cells());
        self.cases += 1;
        self.planned_cases_left = plan.left();
        match self.kinds.iter_mut().find(|(name, _)| *name == kind) {
            Some((_, count)) => *count += 1,
            None => self.kinds.push((kind, 1)),
        }
        if trial.verdict.is_some() {
            return;
        }
        if trial.time > self.most_time.amount {
            self.most_time = Peak { amount: trial.time, kind, size };
        }
        if trial.memory > self.most_memory.amount {
            self.most_memory = Peak { amount: trial.memory, kind, size };
        }
        let shown = &mut self.shown;
        match case.stage {
            Stage::Tiny if plan.has_exhausted(cells) => shown.every_map_to = cells,
            Stage::Tiny => {}
            Stage::Small => shown.small += 1,
            Stage::Extreme => {
                shown.extremes += 1;
                shown.largest = std::cmp::max_by_key(size, shown.largest, |(rows, cols)| rows * cols);
            }
        }
    }
}
