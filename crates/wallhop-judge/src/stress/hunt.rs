//! A stress test from its first case to its report.

use std::time::{Duration, Instant};

use super::build::Program;
use super::hints;
use super::plan::{Case, MOST_TINY_CASES, Plan, Stage};
use super::report::{Failure, Progress, Report};
use super::run::Limits;
use super::shrink::Shrinker;
use super::tester::{Purpose, Tester, Trial, Verdict};
use crate::{Error, Result};

/// The user's computer is not the judge's, so without a flag a verdict takes this many times its limit.
const LENIENCY: u32 = 10;

pub struct Settings {
    pub seed: u64,
    /// For hunting and shrinking together, or in a full run for shrinking alone.
    pub duration: Duration,
    /// Runs the whole plan and no more, so that what is tried does not depend on the machine's speed.
    pub full: bool,
    /// Ends the hunt early.
    pub most_cases: Option<usize>,
    /// The room for the plan's first stage, which is the same on every seed.
    pub most_tiny_cases: usize,
    /// CPU time.
    pub time_limit: Option<Duration>,
    pub memory_limit: Option<usize>,
    /// Uses no warm runner.
    pub process_each: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            seed: 1,
            duration: Duration::from_secs(30),
            full: false,
            most_cases: None,
            most_tiny_cases: MOST_TINY_CASES,
            time_limit: None,
            memory_limit: None,
            process_each: false,
        }
    }
}

/// Tests `program` until it fails, or the plan or the time is over.
pub fn run(program: &Program, settings: &Settings, mut progress: impl FnMut(Progress)) -> Result<Report> {
    let allowance = program.allowance();
    let limits = Limits {
        time: settings.time_limit.unwrap_or(allowance.time * LENIENCY),
        memory: settings.memory_limit.unwrap_or(allowance.memory.saturating_mul(LENIENCY as usize)),
    };
    let duration = (!settings.full).then_some(settings.duration);
    let mut plan = Plan::new(program.problem, settings.seed, settings.most_tiny_cases, duration);
    let mut report = Report::new(program, limits, &plan);
    let mut tester = Tester::new(program, limits, Instant::now() + settings.duration, settings.process_each);
    let mut began = Instant::now();
    while let Some(case) = plan.next_case() {
        let (kind, size) = (case.kind(), case.board.size());
        progress(Progress::Hunting { case: report.cases + 1, planned: report.planned, kind, size });
        let purpose = if case.stage == Stage::Extreme { Purpose::Measure } else { Purpose::Hunt };
        let Some(trial) = tester.test(&case.board, purpose)? else { break };
        plan.charge(case.stage, std::mem::replace(&mut began, Instant::now()).elapsed());
        report.count(&case, &trial, &plan);
        if let Some(verdict) = trial.verdict {
            if settings.full {
                tester.deadline = Instant::now() + settings.duration;
            }
            report.failure = Some(examine(&mut tester, case, trial, verdict, settings.seed, &mut progress)?);
            break;
        }
        if !(settings.full || tester.has_time()) || settings.most_cases == Some(report.cases) {
            break;
        }
    }
    Ok(report)
}

fn examine(
    tester: &mut Tester,
    case: Case,
    trial: Trial,
    verdict: Verdict,
    seed: u64,
    progress: &mut dyn FnMut(Progress),
) -> Result<Failure> {
    let (kind, first_size) = (case.kind(), case.board.size());
    let mut shrinker = Shrinker::new(tester, case.board, trial, progress);
    let ending = shrinker.shrink(case.recipe);
    let (board, trial) = shrinker.into_smallest();
    let is_shrunk = ending.is_ok() && tester.has_time();
    match ending.and_then(|()| hints::gather_evidence(tester, &board, verdict, seed)) {
        // Ctrl-C after a find means "show me what you have".
        Ok(()) | Err(Error::Interrupted) => {}
        Err(error) => return Err(error),
    }
    Ok(Failure {
        hints: hints::find(tester, &trial),
        solved: tester.problem.explain(trial.input.as_bytes(), &wallhop::Limits::new())?,
        verdict,
        input: trial.input,
        actual: trial.actual,
        detail: trial.detail,
        stderr: trial.stderr,
        kind,
        first_size,
        size: board.size(),
        is_shrunk,
    })
}
