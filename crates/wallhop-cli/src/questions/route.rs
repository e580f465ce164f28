//! `wallhop route`

use std::io::{self, Write};
use std::time::Instant;

use anstyle::Style;
use clap::Args;
use wallhop::{Need, Pos, Route, Rules, Solver};
use wallhop_picture::Picture;

use super::level::{End, Level, prepare, search_failure};
use super::{files, words};
use crate::draw::Drawing;
use crate::failure::{Exit, Failure, Outcome};
use crate::flags::{OrderFlags, QuestionFlags};
use crate::json;
use crate::output::{self, Output};
use crate::screen::Screen;

pub(crate) const EXAMPLES: &str = "\
Examples:
  wallhop route level.txt --breaks 1
  wallhop route level.csv --from 0,0 --to 9,14 --jumps 1 --diagonal strict --json
  wallhop route floor.yaml --world --from -1.5,0 --to 2,0.5 --picture route.png";

#[derive(Args)]
pub(crate) struct Flags {
    /// When no goal can be reached, go as close to one as possible
    #[arg(long)]
    nearest: bool,
    #[command(flatten)]
    order: OrderFlags,
    #[command(flatten)]
    question: QuestionFlags,
}

pub(crate) fn run(Flags { nearest, order, question: flags }: Flags) -> Outcome {
    let (mut solver, level) = prepare(&flags, order.apply(flags.rules()))?;
    let starts = &level.ends(End::Start, &flags.ends.from)?;
    let goals = &level.ends(End::Goal, &flags.ends.to)?;

    let began = Instant::now();
    let route = if nearest {
        solver.nearest(level.grid(), starts, goals).map(Some)
    } else {
        solver.route(level.grid(), starts, goals)
    };
    let route = route.map_err(search_failure)?;
    let found = route.as_ref().is_some_and(|route| goals.contains(&route.end()));
    solver.set_limits(flags.limits.after(began.elapsed()));
    let needs = if found { None } else { needs_within_limits(&mut solver, &level, starts, goals)? };

    let answer = Answer { level: &level, rules: solver.rules(), starts, goals, found, route, needs };
    if let Some(path) = &flags.output.picture {
        files::save_picture(&answer.picture(), path)?;
    }
    let mut out = Output::new();
    if flags.output.json {
        answer.write_json(&mut out)?;
    } else {
        answer.write_text(&mut out)?;
    }
    out.flush()?;
    Ok(if found { Exit::Done } else { Exit::No })
}

/// "No route" is already the answer, so a limit that stops this extra search is no failure.
pub(super) fn needs_within_limits(
    solver: &mut Solver,
    level: &Level,
    starts: &[Pos],
    goals: &[Pos],
) -> Result<Option<Vec<Need>>, Failure> {
    match solver.needs(level.grid(), starts, goals) {
        Ok(needs) => Ok(Some(needs)),
        Err(error) if error.is_limit() => {
            output::note("the search for what would be enough passed the memory or time limit");
            Ok(None)
        }
        Err(error) => Err(error.into()),
    }
}

struct Answer<'a> {
    level: &'a Level,
    rules: &'a Rules,
    starts: &'a [Pos],
    goals: &'a [Pos],
    found: bool,
    /// When none was found, the route to the nearest cell, if that was asked for.
    route: Option<Route>,
    needs: Option<Vec<Need>>,
}

impl Answer<'_> {
    fn picture(&self) -> Picture<'_> {
        let grid = self.level.grid();
        let picture = match &self.route {
            Some(route) if self.found => Picture::route(grid, route).title(words::totals(route)),
            Some(route) => Picture::route(grid, route)
                .title(format!("no route; to the nearest cell: {}", words::totals(route))),
            None => Picture::map(grid).title("no route"),
        };
        picture.starts(self.starts).goals(self.goals)
    }

    fn write_json(&self, out: &mut Output) -> io::Result<()> {
        let positions = &self.level.positions;
        let route = self.route.as_ref().map(|route| json::RouteJson { route, positions, with_steps: true });
        let needs = self.needs.as_deref().map(json::Needs);
        json::write_line(out, &json::Answer { found: self.found, needs, route })
    }

    fn write_text(&self, out: &mut Output) -> io::Result<()> {
        let (screen, positions) = (Screen::stdout(), &self.level.positions);
        let drawing = Drawing::new(self.level.grid()).starts(self.starts).goals(self.goals).rulers();
        writeln!(out, "{}", self.route.iter().fold(drawing, Drawing::route).render(&screen))?;
        let bold = |text| screen.paint(Style::new().bold(), text);
        if !self.found {
            writeln!(out, "{}", bold(words::no_route(self.level, self.rules, self.starts, self.goals)))?;
        }
        if let Some(needs) = &self.needs {
            writeln!(out, "{}", words::remedy(self.level, needs, self.goals))?;
        }
        if let Some(route) = &self.route {
            let (from, to) = (positions.spell(route.start()), positions.spell(route.end()));
            let which = if self.found { "From" } else { "Nearest, from" };
            writeln!(out, "{which} {from} to {to}: {}.", bold(words::totals(route)))?;
            write!(out, "{}", words::spending(route, positions))?;
        }
        Ok(())
    }
}
