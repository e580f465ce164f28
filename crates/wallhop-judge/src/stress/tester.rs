//! Runs the solution on one board and gives the verdict.

use std::time::{Duration, Instant};

use super::Verdict;
use super::build::Program;
use super::run::{Ending, Limits, MOST_OUTPUT};
use crate::generate::Board;
use crate::input::Text;
use crate::{Problem, Result};

/// What Java, Python and C++ say when they die for want of memory.
const OUT_OF_MEMORY: [&str; 3] = ["java.lang.OutOfMemoryError", "\nMemoryError", "std::bad_alloc"];

/// Inputs up to this length are kept, so that a hint can try other rules on them.
const LONGEST_KEPT_INPUT: usize = 2000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    /// Runs to its verdict, also past the deadline.
    Hunt,
    Shrink,
    Evidence,
}

pub(super) struct Trial {
    pub input: String,
    pub expected: String,
    pub actual: String,
    /// None for a pass.
    pub verdict: Option<Verdict>,
    pub detail: Option<String>,
    pub stderr: String,
    pub time: Duration,
    pub memory: usize,
}

/// What hints need to know of a trial.
pub(super) struct Record {
    pub size: (usize, usize),
    pub purpose: Purpose,
    pub verdict: Option<Verdict>,
    pub expected: Option<i64>,
    pub actual: Option<i64>,
    /// The input and the output, if they are short.
    pub texts: Option<(String, String)>,
}

pub(super) struct Tester<'a> {
    pub problem: &'static Problem,
    pub program: &'a Program,
    pub history: Vec<Record>,
    limits: Limits,
    deadline: Instant,
}

impl<'a> Tester<'a> {
    pub fn new(problem: &'static Problem, program: &'a Program, limits: Limits, deadline: Instant) -> Self {
        Self { problem, program, history: Vec::new(), limits, deadline }
    }

    pub fn has_time(&self) -> bool {
        Instant::now() < self.deadline
    }

    /// None when the deadline cut the run short.
    pub fn test(&mut self, board: &Board, purpose: Purpose) -> Result<Option<Trial>> {
        let problem = self.problem;
        let input = (problem.write)(board);
        let deadline = (purpose != Purpose::Hunt).then_some(self.deadline);
        let run = self.program.run(&input, self.limits, deadline)?;
        // The answer comes from the text that the solution saw, by the same way as `judge` takes.
        let case = (problem.read)(&Text::decode(input.as_bytes())?)?;
        let found = problem.search(&case, false, &wallhop::Limits::new())?;
        let expected = (problem.print)(&found);
        let mut actual = tidy(&run.stdout);
        let stderr = self.program.with_own_file_name(&last_lines(&run.stderr_end));
        let (verdict, detail) = match run.ending {
            Ending::Abandoned => return Ok(None),
            Ending::TimeLimit => (Some(Verdict::TimeLimit), None),
            Ending::MemoryLimit => (Some(Verdict::MemoryLimit), None),
            Ending::Failed(_) if OUT_OF_MEMORY.iter().any(|words| stderr.contains(words)) => {
                (Some(Verdict::MemoryLimit), None)
            }
            Ending::Failed(how) => (Some(Verdict::Crash), Some(how)),
            Ending::Flood => {
                actual = actual.chars().take(200).collect();
                (
                    Some(Verdict::WrongAnswer),
                    Some(format!("stopped after {} MiB of output", MOST_OUTPUT >> 20)),
                )
            }
            Ending::Done => match problem.check {
                Some(check) => check(&case, &found, &actual).map(|why| (Verdict::WrongAnswer, why)).unzip(),
                None => ((actual.trim_start() != expected).then_some(Verdict::WrongAnswer), None),
            },
        };
        let trial =
            Trial { input, expected, actual, verdict, detail, stderr, time: run.time, memory: run.memory };
        self.history.push(Record::of(&trial, board.size(), purpose));
        Ok(Some(trial))
    }
}

impl Record {
    fn of(trial: &Trial, size: (usize, usize), purpose: Purpose) -> Self {
        let is_short = trial.input.len().max(trial.actual.len()) <= LONGEST_KEPT_INPUT;
        Self {
            size,
            purpose,
            verdict: trial.verdict,
            expected: trial.expected.parse().ok(),
            actual: trial.actual.trim().parse().ok(),
            texts: is_short.then(|| (trial.input.clone(), trial.actual.clone())),
        }
    }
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
