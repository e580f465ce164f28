//! When a warm runner is worth having.

use super::build::Program;
use super::run::{Limits, Runner};

/// Keeps a runner going, until it has failed too many right cases: the solution then does something that the
/// runner cannot imitate, and each try only adds to the cost of a process.
pub(super) struct Warm<'a> {
    program: &'a Program,
    limits: Limits,
    runner: Option<Runner>,
    runs: usize,
    false_alarms: usize,
}

impl<'a> Warm<'a> {
    pub fn new(program: &'a Program, limits: Limits) -> Self {
        Self { program, limits, runner: None, runs: 0, false_alarms: 0 }
    }

    /// A busy machine may cause an alarm now and then.
    pub fn is_trusted(&self) -> bool {
        self.false_alarms <= 2 + self.runs / 100
    }

    /// The solution's output, if it ends well.
    pub fn run(&mut self, input: &str) -> Option<Vec<u8>> {
        self.runs += 1;
        let mut runner = self.runner.take().or_else(|| self.program.start_runner(self.limits).ok())?;
        let output = self.program.run_warm(&mut runner, input).ok()?;
        self.runner = Some(runner);
        output
    }

    /// The last case failed here, and passed in a process of its own.
    pub fn note_false_alarm(&mut self) {
        self.false_alarms += 1;
        self.runner = None;
    }
}
