//! `wallhop verify`

use std::io::{self, Write};
use std::path::PathBuf;

use anstyle::Style;
use clap::{Args, ValueHint};
use serde::Serialize;
use wallhop::{Flaw, Plan, Pos, Route, Verdict};
use wallhop_io::read_plan;
use wallhop_picture::Picture;

use super::level::{End, Level, prepare, search_failure};
use super::{files, words};
use crate::draw::Drawing;
use crate::failure::{Exit, Failure, Outcome};
use crate::flags::{EndFlags, QuestionFlags};
use crate::output::{Output, printable};
use crate::screen::Screen;
use crate::{json, units};

pub(crate) const EXAMPLES: &str = "\
The start and the goal come from the flags, else from the map's markers, else from the plan.

Examples:
  wallhop verify level.txt plan.json --breaks 1
  echo '[[0,0], [0,1], [0,3]]' | wallhop verify level.txt - --jumps 1";

#[derive(Args)]
pub(crate) struct Flags {
    /// The output of route --json, or a JSON list of positions with the start first; - for standard input
    #[arg(index = 2, value_hint = ValueHint::FilePath)]
    plan: PathBuf,
    #[command(flatten)]
    question: QuestionFlags,
}

pub(crate) fn run(Flags { plan, question: flags }: Flags) -> Outcome {
    files::check_one_stdin(&flags.map.path, &plan, "PLAN")?;
    let (mut solver, level) = prepare(&flags, flags.rules())?;
    let plan = read_plan(&files::read(&plan)?, &level.positions.coordinates())?;
    let (starts, goals) = &ends(&level, &flags.ends, &plan)?;

    let verdict = solver.verify(level.grid(), starts, goals, &plan).map_err(search_failure)?;
    let finding = match verdict {
        Verdict::Legal { route, best, .. } => Finding::Legal { route, best },
        Verdict::Illegal { move_number, why, .. } => {
            let hint = match why {
                Flaw::WrongStart => format!(" ({})", level.positions.spell_any(starts, "start")),
                Flaw::WrongEnd => format!(" ({})", level.positions.spell_any(goals, "goal")),
                Flaw::UnknownAbility(_) => "; give verify the rules flags that the plan was made with".into(),
                _ => String::new(),
            };
            let why = format!("{}: {why}{hint}", place(&level, &plan, move_number));
            Finding::Illegal { plan, move_number, why }
        }
        _ => return Err(Failure::input("this version cannot tell whether the plan is legal")),
    };
    if let Some(path) = &flags.output.picture {
        files::save_picture(
            &finding.picture(&level).title(finding.headline()).starts(starts).goals(goals),
            path,
        )?;
    }
    let mut out = Output::new();
    if flags.output.json {
        finding.write_json(&mut out)?;
    } else {
        finding.write_text(&mut out, &level, starts, goals)?;
    }
    out.flush()?;
    Ok(if matches!(finding, Finding::Legal { .. }) { Exit::Done } else { Exit::No })
}

fn cells(plan: &Plan) -> impl Iterator<Item = Pos> {
    std::iter::once(plan.start()).chain(plan.steps().map(|(to, _)| to))
}

fn ends(level: &Level, flags: &EndFlags, plan: &Plan) -> Result<(Vec<Pos>, Vec<Pos>), Failure> {
    let starts = if !flags.from.is_empty() || !level.map.info.starts.is_empty() {
        level.ends(End::Start, &flags.from)?
    } else if let Some(fault) = level.fault(End::Start, plan.start(), &level.positions) {
        return Err(Failure::input(format!("the plan's {fault}")));
    } else {
        vec![plan.start()]
    };
    let goals = if !flags.to.is_empty() || !level.map.info.goals.is_empty() {
        level.ends(End::Goal, &flags.to)?
    } else {
        // A plan that ends off the map has an illegal move to report, which any goal on the map allows.
        vec![cells(plan).filter(|&pos| level.grid().contains(pos)).last().unwrap_or(starts[0])]
    };
    Ok((starts, goals))
}

/// Where the fault is. Move 0 is the start, and the move after the last one is the end.
fn place(level: &Level, plan: &Plan, move_number: usize) -> String {
    let mut cells = cells(plan).skip(move_number.saturating_sub(1)).map(|pos| level.positions.spell(pos));
    match (move_number, cells.next().unwrap_or_default(), cells.next()) {
        (0, start, _) => format!("at {start}"),
        (_, from, Some(to)) => format!("from {from} to {to}"),
        (_, end, None) => format!("at {end}"),
    }
}

enum Finding {
    Legal { route: Route, best: f64 },
    Illegal { plan: Plan, move_number: usize, why: String },
}

impl Finding {
    fn headline(&self) -> String {
        match self {
            Self::Legal { route, .. } => format!("Legal: {}", words::totals(route)),
            Self::Illegal { move_number: 0, why, .. } => format!("Illegal start, {why}"),
            Self::Illegal { plan, move_number, why } if *move_number > plan.moves() => {
                format!("Illegal end, {why}")
            }
            Self::Illegal { move_number, why, .. } => format!("Illegal move {move_number}, {why}"),
        }
    }

    fn picture<'a>(&'a self, level: &'a Level) -> Picture<'a> {
        match self {
            Self::Legal { route, .. } => Picture::route(level.grid(), route),
            Self::Illegal { plan, move_number, .. } => Picture::illegal(level.grid(), plan, *move_number),
        }
    }

    fn write_json(&self, out: &mut Output) -> io::Result<()> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Answer<'a> {
            Legal { legal: bool, cost: json::Cost, best: json::Cost },
            Illegal { legal: bool, r#move: usize, why: &'a str },
        }
        let answer = match self {
            Self::Legal { route, best } => {
                Answer::Legal { legal: true, cost: json::Cost(route.cost()), best: json::Cost(*best) }
            }
            Self::Illegal { move_number, why, .. } => {
                Answer::Illegal { legal: false, r#move: *move_number, why }
            }
        };
        json::write_line(out, &answer)
    }

    fn write_text(&self, out: &mut Output, level: &Level, starts: &[Pos], goals: &[Pos]) -> io::Result<()> {
        let screen = Screen::stdout();
        let drawing = Drawing::new(level.grid()).starts(starts).goals(goals).rulers();
        let map = match self {
            Self::Legal { route, .. } => drawing.route(route).render(&screen),
            Self::Illegal { plan, move_number, .. } => {
                drawing.plan(plan).illegal_move(*move_number).render(&screen)
            }
        };
        writeln!(out, "{map}\n{}.", screen.paint(Style::new().bold(), printable(&self.headline())))?;
        match self {
            Self::Legal { route, best } if route.cost() > *best => {
                let (best, saved) = (units::cost(*best), units::cost(route.cost() - best));
                writeln!(out, "The best route costs {best}, which is {saved} less.")
            }
            Self::Legal { .. } => writeln!(out, "No route costs less."),
            Self::Illegal { .. } => Ok(()),
        }
    }
}
