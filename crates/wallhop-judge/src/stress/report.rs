//! What a stress test found.

use std::time::Duration;

use super::tester::Trial;
use crate::Solved;

#[non_exhaustive]
pub struct Report {
    /// The cases of the hunt, the failing one included.
    pub cases: usize,
    /// How many there were of each kind, in the order of first use.
    pub kinds: Vec<(&'static str, usize)>,
    /// Above 0 when the hunt ended before all the tiny and extreme cases had run.
    pub planned_cases_left: usize,
    /// The longest that a case which passed took.
    pub most_time: Peak<Duration>,
    /// The most resident memory, in bytes, of a case which passed.
    pub most_memory: Peak<usize>,
    /// The limits at which a run was stopped.
    pub time_limit: Duration,
    pub memory_limit: usize,
    pub failure: Option<Failure>,
}

/// A record, and the case that holds it.
#[derive(Clone, Copy, Default)]
#[non_exhaustive]
pub struct Peak<T> {
    pub amount: T,
    pub kind: &'static str,
    pub size: (usize, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    Crash,
    TimeLimit,
    MemoryLimit,
}

/// The smallest input found with the first failure's verdict.
#[non_exhaustive]
pub struct Failure {
    pub verdict: Verdict,
    pub input: String,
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

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::Crash => "crash",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
        }
    }

    /// Whether each run that ends so has used up a limit, and so costs a long wait.
    pub(super) fn is_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

impl Report {
    pub(super) fn new(time_limit: Duration, memory_limit: usize) -> Self {
        Self {
            cases: 0,
            kinds: Vec::new(),
            planned_cases_left: 0,
            most_time: Peak::default(),
            most_memory: Peak::default(),
            time_limit,
            memory_limit,
            failure: None,
        }
    }

    pub(super) fn count(&mut self, kind: &'static str, size: (usize, usize), trial: &Trial) {
        self.cases += 1;
        match self.kinds.iter_mut().find(|(name, _)| *name == kind) {
            Some((_, count)) => *count += 1,
            None => self.kinds.push((kind, 1)),
        }
        if trial.verdict.is_none() && trial.time > self.most_time.amount {
            self.most_time = Peak { amount: trial.time, kind, size };
        }
        if trial.verdict.is_none() && trial.memory > self.most_memory.amount {
            self.most_memory = Peak { amount: trial.memory, kind, size };
        }
    }
}
