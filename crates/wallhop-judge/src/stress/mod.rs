//! Hunts for an input that a solution gets wrong, shrinks it, and looks for a pattern in the failures.

mod build;
mod hints;
mod report;
mod run;
mod shrink;
mod tester;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::{Duration, Instant};

pub use report::{Failure, Peak, Report, Verdict};
pub use run::take_over_process;

use crate::generate::{Board, Recipe, Schedule};
use crate::{Error, Problem, Result};
use tester::{Purpose, Tester, Trial};

/// The user's computer is not the judge's, so without a flag a verdict takes this many times its limit.
const LENIENCY: u32 = 10;

/// What is tested. It runs with the caller's rights, in no sandbox.
pub enum Solution {
    /// A Java, Python or C++ file, as it would be submitted.
    Source(PathBuf),
    /// A program and its arguments. It reads a case from standard input and prints the answer.
    Command(Vec<OsString>),
}

pub struct Settings {
    pub seed: u64,
    /// For hunting and shrinking together, from the end of compiling.
    pub duration: Duration,
    /// Ends the hunt early, so that what is tried does not depend on the machine's speed.
    pub most_cases: Option<usize>,
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<usize>,
}

/// What is being done, for a progress display.
#[derive(Clone, Copy)]
pub enum Progress {
    Compiling,
    Hunting { case: usize, kind: &'static str, size: (usize, usize) },
    Shrinking { size: (usize, usize) },
}

/// Tests `solution` until it fails or the time is up.
pub fn run(
    problem: &'static Problem,
    solution: &Solution,
    settings: &Settings,
    mut progress: impl FnMut(Progress),
) -> Result<Report> {
    progress(Progress::Compiling);
    let program = build::prepare(problem, solution)?;
    let limits = run::Limits {
        time: settings.time_limit.unwrap_or(problem.time_limit() * LENIENCY),
        memory: settings.memory_limit.unwrap_or(problem.memory_limit().saturating_mul(LENIENCY as usize)),
    };
    let mut tester = Tester::new(problem, &program, limits, Instant::now() + settings.duration);
    let mut schedule = Schedule::new(problem, settings.seed);
    let mut report = Report::new(limits.time, limits.memory);
    while report.cases == 0 || tester.has_time() && settings.most_cases.is_none_or(|most| report.cases < most)
    {
        let (recipe, board) = schedule.next_case();
        progress(Progress::Hunting { case: report.cases + 1, kind: recipe.kind.name(), size: board.size() });
        let Some(trial) = tester.test(&board, Purpose::Hunt)? else { break };
        report.count(recipe.kind.name(), board.size(), &trial);
        report.planned_cases_left = schedule.planned();
        if trial.verdict.is_some() {
            report.failure = Some(examine(&mut tester, recipe, board, trial, &mut progress)?);
            break;
        }
    }
    Ok(report)
}

fn examine(
    tester: &mut Tester,
    recipe: Recipe,
    board: Board,
    trial: Trial,
    progress: &mut dyn FnMut(Progress),
) -> Result<Failure> {
    let first_size = board.size();
    let mut shrinker = shrink::Shrinker::new(tester, board, trial, progress);
    let ending = shrinker.shrink(recipe);
    let (board, trial) = shrinker.into_smallest();
    let is_shrunk = ending.is_ok() && tester.has_time();
    match ending.and_then(|()| hints::gather_evidence(tester, &board, &trial, recipe.seed)) {
        // Ctrl-C after a find means "show me what you have".
        Ok(()) | Err(Error::Interrupted) => {}
        Err(error) => return Err(error),
    }
    Ok(Failure {
        hints: hints::find(tester, &trial),
        solved: tester.problem.explain(trial.input.as_bytes(), &wallhop::Limits::new())?,
        verdict: trial.verdict.unwrap_or(Verdict::WrongAnswer),
        input: trial.input,
        actual: trial.actual,
        detail: trial.detail,
        stderr: trial.stderr,
        kind: recipe.kind.name(),
        first_size,
        is_shrunk,
    })
}
