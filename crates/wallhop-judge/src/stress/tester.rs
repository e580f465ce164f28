//! Runs the solution on one board and gives the verdict.
//!
//! A warm runner can only pass a case. Every failure, time and size comes from a process of its own.

use std::time::{Duration, Instant};

use super::build::Program;
use super::complaints;
use super::run::{Ending, Limits, MOST_OUTPUT};
use super::warm::Warm;
use crate::generate::Board;
use crate::{Problem, Result};

/// On a larger map, starting a process is not what takes the time.
const MOST_WARM_CELLS: usize = 2000;

/// So many inputs, up to this length, are kept, so that a hint can try other rules on them.
const MOST_KEPT_INPUTS: usize = 10_000;
const LONGEST_KEPT_INPUT: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    WrongAnswer,
    Crash,
    TimeLimit,
    MemoryLimit,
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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// Runs to its verdict, also past the deadline.
    Hunt,
    /// As in a hunt, and never warm.
    Measure,
    Shrink,
    Evidence,
}

#[derive(Default)]
pub(super) struct Trial {
    pub input: String,
    pub expected: String,
    pub actual: String,
    /// None for a pass.
    pub verdict: Option<Verdict>,
    pub detail: Option<String>,
    pub stderr: String,
    pub has_ignored_input: bool,
    /// These two are zero for a warm run.
    pub time: Duration,
    pub memory: usize,
}

/// What hints need to know of a trial.
pub(super) struct Record {
    pub size: (usize, usize),
    pub budget: usize,
    pub purpose: Purpose,
    pub verdict: Option<Verdict>,
    pub expected: Option<i64>,
    pub actual: Option<i64>,
    /// The input and the output, if they are kept.
    pub texts: Option<(String, String)>,
}

pub(super) struct Tester<'a> {
    pub problem: &'static Problem,
    pub program: &'a Program,
    pub history: Vec<Record>,
    pub deadline: Instant,
    limits: Limits,
    warm: Option<Warm<'a>>,
}

impl<'a> Tester<'a> {
    pub fn new(program: &'a Program, limits: Limits, deadline: Instant, process_each: bool) -> Self {
        let warm = (program.has_runner() && !process_each).then(|| Warm::new(program, limits));
        Self { problem: program.problem, program, history: Vec::new(), deadline, limits, warm }
    }

    pub fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// None when the deadline cut the run short.
    pub fn test(&mut self, board: &Board, purpose: Purpose) -> Result<Option<Trial>> {
        let input = self.problem.write(board);
        let suits_warm = purpose != Purpose::Measure && board.cells() <= MOST_WARM_CELLS;
        let mut warm = self.warm.as_mut().filter(|warm| suits_warm && warm.is_trusted());
        let output = warm.as_mut().and_then(|warm| warm.run(&input));
        let warm_trial = output.map(|output| check(self.problem, &input, &output)).transpose()?;
        let trial = match warm_trial.filter(|trial| trial.verdict.is_none()) {
            Some(pass) => pass,
            None => {
                let deadline =
                    matches!(purpose, Purpose::Shrink | Purpose::Evidence).then_some(self.deadline);
                let Some(trial) = run_alone(self.program, &input, self.limits, deadline)? else {
                    return Ok(None);
                };
                if let (Some(warm), None) = (warm, trial.verdict) {
                    warm.note_false_alarm();
                }
                trial
            }
        };
        self.record(&trial, board, purpose);
        Ok(Some(trial))
    }

    fn record(&mut self, trial: &Trial, board: &Board, purpose: Purpose) {
        let is_kept = trial.input.len().max(trial.actual.len()) <= LONGEST_KEPT_INPUT
            && (self.history.len() < MOST_KEPT_INPUTS || trial.verdict.is_some());
        self.history.push(Record {
            size: board.size(),
            budget: board.budget,
            purpose,
            verdict: trial.verdict,
            expected: trial.expected.parse().ok(),
            actual: trial.actual.trim().parse().ok(),
            texts: is_kept.then(|| (trial.input.clone(), trial.actual.clone())),
        });
    }
}

/// The trial of a run that ended well. The right answer comes from the text that the solution saw.
fn check(problem: &Problem, input: &str, output: &[u8]) -> Result<Trial> {
    let actual = tidy(output);
    let checked = problem.check(input, &actual)?;
    Ok(Trial {
        input: input.into(),
        expected: checked.expected,
        actual,
        verdict: (!checked.is_right).then_some(Verdict::WrongAnswer),
        detail: checked.why,
        ..Trial::default()
    })
}

fn run_alone(
    program: &Program,
    input: &str,
    limits: Limits,
    deadline: Option<Instant>,
) -> Result<Option<Trial>> {
    let run = program.run(input, limits, deadline)?;
    let mut trial = Trial {
        stderr: program.with_own_file_name(&last_lines(&run.stderr_end)),
        has_ignored_input: !program.has_read_input(),
        time: run.time,
        memory: run.memory,
        ..check(program.problem, input, &run.stdout)?
    };
    let (verdict, detail) = match run.ending {
        Ending::Done => return Ok(Some(trial)),
        Ending::Abandoned => return Ok(None),
        Ending::TimeLimit => (Verdict::TimeLimit, None),
        Ending::Asleep(age) => {
            (Verdict::TimeLimit, Some(format!("still asleep or waiting after {} s", age.as_secs())))
        }
        Ending::MemoryLimit => (Verdict::MemoryLimit, None),
        Ending::Failed(_) if complaints::is_out_of_memory(&tidy(&run.stderr_end)) => {
            (Verdict::MemoryLimit, None)
        }
        Ending::Failed(how) => (Verdict::Crash, Some(how)),
        Ending::Flood => {
            trial.actual = trial.actual.chars().take(200).collect();
            (Verdict::WrongAnswer, Some(format!("stopped after {} MiB of output", MOST_OUTPUT >> 20)))
        }
    };
    Ok(Some(Trial { verdict: Some(verdict), detail, ..trial }))
}

/// The output without a BOM, carriage returns or blanks at the ends of lines.
fn tidy(output: &[u8]) -> String {
    let text = String::from_utf8_lossy(output);
    text.trim_start_matches('\u{feff}').trim_end().lines().map(str::trim_end).collect::<Vec<_>>().join("\n")
}

fn last_lines(output: &[u8]) -> String {
    const SHOWN: usize = 15;
    let text = tidy(output);
    text.rmatch_indices('\n').nth(SHOWN - 1).map_or(&text[..], |(at, _)| &text[at + 1..]).into()
}
