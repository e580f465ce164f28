//! `wallhop tradeoff`

use std::io::{self, Write};
use std::time::Instant;

use anstyle::{AnsiColor, Style};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;
use wallhop::{Cap, Route};
use wallhop_io::printable;
use wallhop_picture::Picture;

use super::level::{End, Level, prepare, search_failure};
use super::route::needs_within_limits;
use super::{files, words};
use crate::failure::{Exit, Outcome};
use crate::flags::QuestionFlags;
use crate::output::Output;
use crate::screen::Screen;
use crate::{json, units};

pub(crate) const EXAMPLES: &str = "\
Examples:
  wallhop tradeoff level.txt
  wallhop tradeoff level.txt --breaks 5 --jumps 2 --picture options.svg";

const LONGEST_BAR: usize = 40;

pub(crate) fn run(mut flags: QuestionFlags) -> Outcome {
    if flags.rules().abilities().is_empty() {
        // The solver assumes this too, but the messages should name it.
        flags.rules.breaks = Some(Cap::Unlimited);
    }
    let (mut solver, level) = prepare(&flags, flags.rules())?;
    let starts = &level.ends(End::Start, &flags.ends.from)?;
    let goals = &level.ends(End::Goal, &flags.ends.to)?;

    let began = Instant::now();
    let options = solver.tradeoff(level.grid(), starts, goals).map_err(search_failure)?;
    if let Some(path) = &flags.output.picture {
        files::save_picture(&picture(&level, &options).starts(starts).goals(goals), path)?;
    }
    let mut out = Output::new();
    if flags.output.json {
        write_json(&mut out, &options)?;
    } else if options.is_empty() {
        solver.set_limits(flags.limits.after(began.elapsed()));
        let needs = needs_within_limits(&mut solver, &level, starts, goals)?;
        writeln!(out, "{}", words::no_route(&level, solver.rules(), starts, goals))?;
        if let Some(needs) = needs {
            writeln!(out, "{}", words::remedy(&level, &needs, goals))?;
        }
    } else {
        write_table(&mut out, &options)?;
    }
    out.flush()?;
    Ok(if options.is_empty() { Exit::No } else { Exit::Done })
}

fn picture<'a>(level: &'a Level, options: &'a [Route]) -> Picture<'a> {
    if options.is_empty() {
        return Picture::map(level.grid()).title("no route");
    }
    let caption = |route| format!("{}: cost {}", words::uses(route), units::cost(route.cost()));
    let plans = options.iter().map(|route| (caption(route), route)).collect();
    Picture::tradeoff(level.grid(), plans).title(units::count(options.len(), "option"))
}

fn write_json(out: &mut Output, options: &[Route]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Choice<'a> {
        uses: json::Uses<'a>,
        cost: json::Cost,
    }
    #[derive(Serialize)]
    struct Answer<'a> {
        options: Vec<Choice<'a>>,
    }
    let options =
        options.iter().map(|route| Choice { uses: json::Uses(route), cost: json::Cost(route.cost()) });
    json::write_line(out, &Answer { options: options.collect() })
}

/// A row for each option: its uses, its cost, what it saves on the dearest one, and a bar for the cost.
fn write_table(out: &mut Output, options: &[Route]) -> io::Result<()> {
    let screen = Screen::stdout();
    let dearest = options.iter().map(Route::cost).fold(0.0, f64::max);
    let names = options[0].uses().map(|(name, _)| match name {
        "break" | "jump" => format!("{name}s"),
        _ => printable(name).into_owned(),
    });
    let header: Vec<String> = names.chain(["cost".into(), "saves".into()]).collect();
    let row = |route: &Route| {
        let costs = [route.cost(), dearest - route.cost()].map(units::cost);
        route.uses().map(|(_, uses)| uses.to_string()).chain(costs).collect()
    };
    let rows: Vec<Vec<String>> = options.iter().map(row).collect();
    let widths: Vec<usize> = (0..header.len())
        .map(|n| rows.iter().map(|row| row[n].len()).fold(header[n].width(), usize::max))
        .collect();
    let aligned = |row: &[String]| {
        let pad = |(text, width): (&String, &usize)| " ".repeat(width - text.width()) + text;
        row.iter().zip(&widths).map(pad).collect::<Vec<_>>().join("  ")
    };
    let room =
        screen.columns.saturating_sub(widths.iter().map(|width| width + 2).sum()).clamp(1, LONGEST_BAR);

    writeln!(out, "{}", screen.paint(Style::new().bold(), aligned(&header)))?;
    for (row, route) in rows.iter().zip(options) {
        write!(out, "{}", aligned(row))?;
        if route.cost() > 0.0 {
            let length = (route.cost() / dearest * room as f64).round().max(1.0) as usize;
            write!(out, "  {}", screen.paint(AnsiColor::Cyan.on_default(), "#".repeat(length)))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
