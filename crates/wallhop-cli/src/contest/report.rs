//! A stress test's report, for people and as JSON.

use std::path::Path;
use std::time::Duration;

use anstyle::AnsiColor;
use serde_json::{Value, json};
use wallhop_judge::Problem;
use wallhop_judge::stress::{Failure, Report, Verdict};

use crate::output::printable;
use crate::screen::Screen;
use crate::units;

pub(super) struct Presentation<'a> {
    pub problem: &'a Problem,
    pub report: &'a Report,
    /// Where the failing input is.
    pub saved: Option<&'a Path>,
    pub repeat: String,
}

impl Presentation<'_> {
    pub fn json(&self) -> Value {
        let Report { cases, kinds, failure, .. } = self.report;
        let Some(failure) = failure else {
            let kinds: Value = kinds.iter().copied().collect();
            return json!({"passed": true, "cases": cases, "warnings": self.warnings(), "kinds": kinds});
        };
        json!({
            "passed": false,
            "verdict": failure.verdict.name(),
            "input": failure.input,
            "expected": failure.solved.answer,
            "actual": failure.actual,
            "cases": cases,
            "warnings": self.warnings(),
            "detail": self.detail(failure),
            "stderr": failure.stderr,
            "hints": failure.hints,
            "saved": self.saved.map(Path::to_string_lossy),
            "repeat": self.repeat,
        })
    }

    pub fn text(&self) -> String {
        let screen = Screen::stdout();
        self.report
            .failure
            .as_ref()
            .map_or_else(|| self.pass(&screen), |failure| self.failure(failure, &screen))
    }

    /// Passing the problem's own limits is no verdict, as this computer is not the judge's.
    pub fn warnings(&self) -> Vec<String> {
        let Report { most_time: time, most_memory: memory, .. } = self.report;
        let (allowed_time, allowed_memory) = (self.problem.time_limit(), self.problem.memory_limit());
        let warning = |kind, cells, took: String, allowed: String| {
            format!(
                "a {} {kind} case took {took} on this computer; the judge may allow only {allowed}",
                size(cells)
            )
        };
        let slow = (time.amount > allowed_time)
            .then(|| warning(time.kind, time.size, seconds(time.amount), seconds(allowed_time)));
        let greedy = (memory.amount > allowed_memory).then(|| {
            warning(memory.kind, memory.size, units::bytes(memory.amount), units::bytes(allowed_memory))
        });
        slow.into_iter().chain(greedy).collect()
    }

    fn pass(&self, screen: &Screen) -> String {
        let report = self.report;
        let kinds: Vec<_> = report.kinds.iter().map(|(kind, count)| format!("{count} {kind}")).collect();
        let headline = format!("Passed {}", units::count(report.cases, "case"));
        let mut text = format!(
            "{}: {}.\n",
            screen.paint(AnsiColor::Green.on_default().bold(), headline),
            kinds.join(", ")
        );
        text += &format!("The slowest took {}.\n", seconds(report.most_time.amount));
        if report.planned_cases_left > 0 {
            let left = units::count(report.planned_cases_left, "planned case");
            text +=
                &format!("The time ran out with {left} left, the largest among them: give more --seconds.\n");
        }
        text + "This is no proof that the solution is right. Another --seed tries other cases.\n"
    }

    fn failure(&self, failure: &Failure, screen: &Screen) -> String {
        let verdict = match failure.verdict {
            Verdict::WrongAnswer => "Wrong answer",
            Verdict::Crash => "Crash",
            Verdict::TimeLimit => "Time limit passed",
            Verdict::MemoryLimit => "Memory limit passed",
        };
        let verdict = screen.paint(AnsiColor::Red.on_default().bold(), verdict);
        let (first, now) = (failure.first_size, (failure.solved.grid.rows(), failure.solved.grid.cols()));
        let mut text = format!("{verdict} on case {} ({}, {})", self.report.cases, failure.kind, size(first));
        if now != first {
            text += &format!(", shrunk to {}", size(now));
        }
        text += if failure.is_shrunk {
            ".\n"
        } else {
            ".\nShrinking was cut short; more --seconds may get further.\n"
        };

        if is_printable(failure) {
            text += &format!("\nInput:\n{}", failure.input);
        }
        if let Some(path) = self.saved {
            text += &format!("\nThe input is saved in {}\n", printable(&path.to_string_lossy()));
        }
        text += &format!("\nExpected: {}\n", excerpt(&failure.solved.answer));
        if failure.verdict == Verdict::WrongAnswer || !failure.actual.is_empty() {
            text += &format!("Actual:   {}\n", excerpt(&failure.actual));
        }
        if let Some(detail) = self.detail(failure) {
            text += &format!("Why:      {detail}\n");
        }
        if !failure.stderr.is_empty()
            && (failure.verdict != Verdict::WrongAnswer || failure.actual.is_empty())
        {
            text += &format!("\nIts standard error ends with:\n{}\n", printable(&failure.stderr));
        }
        // A large map would push all else off the screen.
        let room = Screen { lines: screen.lines.min(32), ..*screen };
        text += &format!("\n{}", super::draw(&failure.solved, &room));
        for hint in &failure.hints {
            text += &format!("\nHint: {}\n", printable(hint));
        }
        text + &format!("\nRepeat with: {}\n", printable(&self.repeat))
    }

    fn detail(&self, failure: &Failure) -> Option<String> {
        match failure.verdict {
            Verdict::TimeLimit => Some(format!("still running after {}", seconds(self.report.time_limit))),
            Verdict::MemoryLimit => {
                Some(format!("needs more than {}", units::bytes(self.report.memory_limit)))
            }
            _ => failure.detail.clone(),
        }
    }
}

/// Whether the input fits on a screen.
pub(super) fn is_printable(failure: &Failure) -> bool {
    failure.input.len() <= 1500 && failure.input.lines().count() <= 42
}

pub(super) fn size((rows, cols): (usize, usize)) -> String {
    format!("{rows}x{cols}")
}

fn seconds(time: Duration) -> String {
    format!("{} s", units::decimal(time.as_secs_f64(), 3))
}

/// The first lines of an output, each cut to a line of the screen, and aligned under the first.
fn excerpt(output: &str) -> String {
    const LINES: usize = 6;
    const COLUMNS: usize = 68;
    let cut = |line: &str| match line.char_indices().nth(COLUMNS) {
        Some((at, _)) => format!("{}...", printable(&line[..at])),
        None => printable(line).into(),
    };
    let mut lines: Vec<_> = output.lines().take(LINES).map(cut).collect();
    lines.extend(output.lines().nth(LINES).map(|_| "...".into()));
    if lines.is_empty() { "(nothing)".into() } else { lines.join("\n          ") }
}
