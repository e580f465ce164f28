//! `wallhop batch`

use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use serde::Serialize;
use wallhop::{Batch, Diagonal, Route};
use wallhop_io::{Query, QueryLine, read_queries};

use super::files;
use super::level::{End, Level, search_failure, search_message};
use super::stream::Stream;
use crate::failure::{Exit, Outcome};
use crate::flags::{LimitFlags, MapFlags, OrderFlags, PositionFlags, RuleFlags};
use crate::positions::Positions;
use crate::{json, output, units};

pub(crate) const EXAMPLES: &str = "\
Examples:
  wallhop batch level.txt queries.csv --breaks 2 --steps > routes.jsonl
  wallhop batch arena.map arena.map.scen --threads 4";

#[derive(Args)]
pub(crate) struct Flags {
    /// A table of from_row,from_col,to_row,to_col, or a Moving AI .scen; - for standard input
    #[arg(index = 2, value_hint = ValueHint::FilePath)]
    queries: PathBuf,
    /// How many threads search [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    #[arg(allow_negative_numbers = true)]
    threads: Option<u16>,
    /// Add each route's start and steps
    #[arg(long)]
    steps: bool,
    /// Changes nothing: the output is always JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    order: OrderFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    positions: PositionFlags,
    #[command(flatten)]
    limits: LimitFlags,
    #[command(flatten)]
    map: MapFlags,
}

pub(crate) fn run(mut flags: Flags) -> Outcome {
    files::check_one_stdin(&flags.map.path, &flags.queries, "QUERIES")?;
    let level = Level::load(&flags.map, flags.positions)?;
    let queries = read_queries(&files::read(&flags.queries)?, level.grid(), &level.positions.coordinates())?;
    files::show_notes(&queries.notes);
    let compares = queries.scenario && flags.rules == RuleFlags::default();
    if queries.scenario {
        flags.rules.diagonal.get_or_insert(Diagonal::Strict);
    }
    let batch = Batch::new(flags.order.apply(flags.rules.rules(flags.positions.xy)))?;
    level.review(&flags.rules);

    let written_as = if queries.scenario { Positions::SCENARIO } else { level.positions };
    let sound = queries.lines.iter().filter_map(|line| check(&level, line, &written_as).ok());
    let ends: Vec<_> = sound.map(|query| (query.start, query.goal)).collect();
    let stream = Stream::new(queries.lines.len());
    let mut report = Report {
        level: &level,
        lines: queries.lines.iter(),
        written_as,
        with_steps: flags.steps,
        stream: stream.clone(),
        tally: Tally { queries: queries.lines.len(), ..Tally::default() },
    };
    // The searches poll this hook, so an answer never waits in the buffer behind a slow query.
    let limits = flags.limits.limits().cancel_when(move || stream.pass_on().is_break());
    let batch = flags.threads.map(usize::from).into_iter().fold(batch, Batch::threads).limits(limits);
    let searched = batch.run(level.grid(), &ends, |_, answer| report.answer(answer));
    if searched.is_ok() {
        // Only bad lines are left.
        let _ = report.next_query();
    }
    let is_read = report.stream.finish()?;
    if is_read {
        searched.map_err(search_failure)?;
        report.tally.show(compares);
    }
    Ok(report.tally.exit())
}

/// A line's query, or the text of its error.
fn check<'a>(level: &Level, line: &'a QueryLine, written_as: &Positions) -> Result<&'a Query, String> {
    let query = line.query.as_ref().map_err(ToString::to_string)?;
    let fault = level.fault(End::Start, query.start, written_as);
    match fault.or_else(|| level.fault(End::Goal, query.goal, written_as)) {
        Some(fault) => Err(format!("line {}: {fault}", line.line)),
        None => Ok(query),
    }
}

/// Writes a line for each query, merging the bad ones back in among the answers.
struct Report<'a> {
    level: &'a Level,
    lines: std::slice::Iter<'a, QueryLine>,
    written_as: Positions,
    with_steps: bool,
    stream: Stream,
    tally: Tally,
}

impl<'a> Report<'a> {
    /// Writes the errors up to the next sound query, and returns that with its line number.
    fn next_query(&mut self) -> ControlFlow<(), (usize, &'a Query)> {
        while let Some(line) = self.lines.next() {
            match check(self.level, line, &self.written_as) {
                Ok(query) => return ControlFlow::Continue((line.line, query)),
                Err(message) => self.error(message, Exit::BadInput)?,
            }
        }
        ControlFlow::Break(())
    }

    fn answer(&mut self, answer: wallhop::Result<Option<Route>>) -> ControlFlow<()> {
        let (line, query) = self.next_query()?;
        match answer {
            Ok(route) => {
                self.tally.compare(line, query, route.as_ref().map(Route::cost));
                let (positions, with_steps) = (&self.level.positions, self.with_steps);
                let route = route.as_ref().map(|route| json::RouteJson { route, positions, with_steps });
                self.stream.write(&json::Answer { found: route.is_some(), needs: None, route })
            }
            Err(error) => {
                let kind = if error.is_limit() { Exit::Limit } else { Exit::BadInput };
                self.error(format!("line {line}: {}", search_message(&error)), kind)
            }
        }
    }

    fn error(&mut self, error: String, kind: Exit) -> ControlFlow<()> {
        #[derive(Serialize)]
        struct Line<'a> {
            error: &'a str,
        }
        self.tally.errors += 1;
        self.tally.has_bad_input |= kind == Exit::BadInput;
        self.tally.first_error.get_or_insert_with(|| error.clone());
        self.stream.write(&Line { error: &error })
    }
}

#[derive(Default)]
struct Tally {
    queries: usize,
    errors: usize,
    has_bad_input: bool,
    first_error: Option<String>,
    published: usize,
    matched: usize,
    first_mismatch: Option<usize>,
}

impl Tally {
    fn compare(&mut self, line: usize, query: &Query, cost: Option<f64>) {
        let Some(matches) = query.matches_published(cost) else { return };
        self.published += 1;
        if matches {
            self.matched += 1;
        } else {
            self.first_mismatch.get_or_insert(line);
        }
    }

    fn show(&self, compares: bool) {
        if compares {
            let matched =
                format!("{} of {} matched", self.matched, units::count(self.published, "published length"));
            match self.first_mismatch {
                Some(line) => output::warn(format!("{matched}; the first that differs is on line {line}")),
                None => output::note(matched),
            }
        }
        if let Some(first) = &self.first_error {
            output::error(format!(
                "{} of {} queries got no answer; the first is on {first}",
                self.errors, self.queries
            ));
        }
    }

    fn exit(&self) -> Exit {
        match self.errors {
            0 => Exit::Done,
            _ if self.has_bad_input => Exit::BadInput,
            _ => Exit::Limit,
        }
    }
}
