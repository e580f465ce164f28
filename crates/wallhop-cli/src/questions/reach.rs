//! `wallhop reach`

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, ValueHint};
use serde::Serialize;
use wallhop::{Field, Pos};
use wallhop_io::{FieldFormat, write_field};
use wallhop_picture::Picture;

use super::files;
use super::level::{End, Level, prepare, search_failure};
use crate::draw::Heat;
use crate::failure::{Exit, Failure, Outcome};
use crate::flags::QuestionFlags;
use crate::output::Output;
use crate::screen::Screen;
use crate::{json, units};

pub(crate) const EXAMPLES: &str = "\
Give --from for the cost to every cell, or --to for the cost from every open cell. With neither, the \
costs are from the map's start.

Examples:
  wallhop reach level.txt --from 4,7 --breaks 1 --within 6
  wallhop reach level.txt --to 0,0 --out costs.npy --picture heat.png";

#[derive(Args)]
pub(crate) struct Flags {
    /// Leave out the cells that cost more than this
    #[arg(long, value_name = "COST", allow_negative_numbers = true)]
    within: Option<f64>,
    /// Also save the costs, as .csv or .npy
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    out: Option<PathBuf>,
    #[command(flatten)]
    question: QuestionFlags,
}

pub(crate) fn run(Flags { within, out: out_file, question: flags }: Flags) -> Outcome {
    let (end, given) = match (&flags.ends.from[..], &flags.ends.to[..]) {
        (from, []) => (End::Start, from),
        ([], to) => (End::Goal, to),
        _ => {
            return Err(Failure::input("reach takes --from or --to, not both; between two cells, use route"));
        }
    };
    if let Some(path) = &out_file {
        FieldFormat::of(path)?;
        files::check_output("--out", path, &flags.map.path)?;
    }
    let (mut solver, level) = prepare(&flags, flags.rules())?;
    let (grid, ends) = (level.grid(), &level.ends(end, given)?[..]);

    let field = match end {
        End::Start => solver.reach_from(grid, ends, within),
        End::Goal => solver.reach_to(grid, ends, within),
    };
    let field = field.map_err(search_failure)?;
    drop(solver);
    let summary = || summary(&level, &field, end, ends, within);
    if out_file.is_some() || flags.output.picture.is_some() {
        let costs = field.costs();
        if let Some(path) = &out_file {
            write_field(path, grid.rows(), grid.cols(), &costs)?;
        }
        if let Some(path) = &flags.output.picture {
            let picture = Picture::reach(grid, &costs).title(summary());
            files::save_picture(
                &if end == End::Start { picture.starts(ends) } else { picture.goals(ends) },
                path,
            )?;
        }
    }
    let mut out = Output::new();
    if flags.output.json {
        write_json(&mut out, &field)?;
    } else {
        let symbol = if end == End::Start { ('S', "start") } else { ('G', "goal") };
        let heat = Heat { grid, field: &field, ends, symbol };
        writeln!(out, "{}\n{}.", heat.render(&Screen::stdout()), summary())?;
    }
    out.flush()?;
    Ok(Exit::Done)
}

/// "From 0,0: 11 of 15 cells in reach; the farthest, 2,4, costs 10"
fn summary(level: &Level, field: &Field, end: End, ends: &[Pos], within: Option<f64>) -> String {
    let (mut reached, mut farthest) = (0, None::<(Pos, f64)>);
    for pos in (0..field.rows()).flat_map(|row| (0..field.cols()).map(move |col| Pos::new(row, col))) {
        if let Some(cost) = field.cost(pos) {
            reached += 1;
            if farthest.is_none_or(|(_, most)| cost > most) {
                farthest = Some((pos, cost));
            }
        }
    }
    let mut text = match end {
        End::Start => format!("From {}", level.positions.spell_any(ends, "start")),
        End::Goal => format!("To {}", level.positions.spell_any(ends, "goal")),
    };
    text += &format!(": {reached} of {} ", units::count(field.rows() * field.cols(), "cell"));
    text += &within.map_or("in reach".into(), |cost| format!("within {}", units::cost(cost)));
    if let Some((pos, cost)) = farthest {
        text += &format!("; the farthest is {}, at {}", level.positions.spell(pos), units::cost(cost));
    }
    text
}

fn write_json(out: &mut Output, field: &Field) -> io::Result<()> {
    #[derive(Serialize)]
    struct Answer<T> {
        costs: T,
    }
    let row = |row| {
        json::List(move || (0..field.cols()).map(move |col| field.cost(Pos::new(row, col)).map(json::Cost)))
    };
    json::write_line(out, &Answer { costs: json::List(|| (0..field.rows()).map(row)) })
}
