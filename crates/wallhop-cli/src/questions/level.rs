//! A loaded map together with the way the user writes positions on it.

use wallhop::{Cell, Error, Grid, Pos, Rules, Solver};
use wallhop_io::{Coordinates, Format, Map};

use super::files;
use crate::failure::Failure;
use crate::flags::{MapFlags, PositionFlags, QuestionFlags, RuleFlags};
use crate::output;
use crate::positions::Positions;

pub(super) struct Level {
    pub(super) map: Map,
    pub(super) positions: Positions,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Start,
    Goal,
}

impl End {
    fn noun(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Goal => "goal",
        }
    }

    fn flag(self) -> &'static str {
        match self {
            Self::Start => "--from",
            Self::Goal => "--to",
        }
    }
}

/// Checks all that can be checked without the map, and only then reads it.
pub(super) fn prepare(flags: &QuestionFlags, rules: Rules) -> Result<(Solver, Level), Failure> {
    files::check_picture(flags.output.picture.as_deref(), &flags.map.path)?;
    let mut solver = Solver::new(rules)?;
    solver.set_limits(flags.limits.limits());
    let level = Level::load(&flags.map, flags.positions)?;
    for image in &level.map.files {
        files::check_picture(flags.output.picture.as_deref(), image)?;
    }
    level.review(&flags.rules);
    Ok((solver, level))
}

impl Level {
    pub(super) fn load(flags: &MapFlags, positions: PositionFlags) -> Result<Self, Failure> {
        let source = files::read(&flags.path)?;
        let map = wallhop_io::load(&source, &flags.options())?;
        files::show_notes(&map.notes);
        let world = positions.world.then(|| map.info.world()).transpose()?;
        Ok(Self { map, positions: Positions { xy: positions.xy, world } })
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.map.grid
    }

    /// Warns of rules that can have no effect.
    pub(super) fn review(&self, rules: &RuleFlags) {
        if rules.gives_breaks() {
            files::show_notes(&self.map.breaks_warning());
        }
        if rules.has_idle_diagonal_cost() {
            output::warn("--diagonal-cost changes nothing without --diagonal strict, loose or always");
        }
    }

    /// The cells that the flags name, else the map's markers, else its corner.
    pub(super) fn ends(&self, end: End, flags: &[String]) -> Result<Vec<Pos>, Failure> {
        let mut cells = Vec::new();
        for text in flags {
            let named = self.map.locate(text, &self.positions.coordinates());
            cells.extend(named.map_err(|error| Failure::input(format!("{}: {error}", end.flag())))?);
        }
        if flags.is_empty() {
            let unasked = match end {
                End::Start => self.map.default_starts(),
                End::Goal => self.map.default_goals(),
            };
            let pattern = if self.positions.coordinates() == Coordinates::RowCol { "ROW,COL" } else { "X,Y" };
            cells =
                unasked.map_err(|error| Failure::input(error.to_string().replacen("ROW,COL", pattern, 1)))?;
        }
        match cells.iter().find_map(|&pos| self.fault(end, pos, &self.positions)) {
            Some(fault) if flags.is_empty() => Err(Failure::input(format!("{fault}; --from sets the start"))),
            Some(fault) => Err(Failure::input(fault)),
            None => Ok(cells),
        }
    }

    /// Why a cell cannot be this end, with the likely cures. The solver would refuse it too, but it knows
    /// neither the flags nor how the position was written.
    pub(super) fn fault(&self, end: End, pos: Pos, positions: &Positions) -> Option<String> {
        let grid = self.grid();
        let is_fit = |pos| grid.cell(pos).is_some_and(|cell| end == End::Goal || cell == Cell::Open);
        if is_fit(pos) {
            return None;
        }
        let mut message = format!("{} {} ", end.noun(), positions.spell(pos));
        message += &match grid.cell(pos) {
            Some(cell) => format!("is a {cell}, and a start must be open"),
            None => {
                let (last_row, last_col) = (grid.rows() - 1, grid.cols() - 1);
                if positions.xy {
                    format!("is off the map: x runs from 0 to {last_col}, y from 0 to {last_row}")
                } else {
                    format!("is off the map: rows run from 0 to {last_row}, columns from 0 to {last_col}")
                }
            }
        };
        if let Some(hint) = grid.cell(pos).and_then(|cell| self.reading_hint(cell)) {
            message += &format!("; {hint}");
        }
        if positions.world.is_none() && grid.cell(Pos::new(pos.col, pos.row)) == Some(Cell::Open) {
            match (positions.xy, self.positions.xy) {
                (false, _) => message += "; if you meant x,y, give --xy",
                (true, true) => message += "; if you meant row,col, leave out --xy",
                // A scenario is x,y whatever the flags say.
                (true, false) => {}
            }
        }
        Some(message)
    }

    /// The flag that would have read a blocked cell of this map as open.
    fn reading_hint(&self, cell: Cell) -> Option<String> {
        match (cell, self.map.info.format) {
            (Cell::Wall, Format::Image) => Some("if light pixels are the walls, give --invert".into()),
            (Cell::Rock, Format::Ros) => Some("the map marks it unknown, which --unknown open allows".into()),
            (Cell::Wall, _) => self.map.info.swap_hint().map(|hint| hint.to_string()),
            _ => None,
        }
    }
}

/// A search's error, with the flag that cures it.
pub(super) fn search_message(error: &Error) -> String {
    match error {
        Error::MemoryLimit { .. } => format!("{error} (--max-memory sets the limit)"),
        Error::TimeLimit { .. } => format!("{error} (--time-limit sets the limit)"),
        _ => error.to_string(),
    }
}

pub(super) fn search_failure(error: Error) -> Failure {
    let message = search_message(&error);
    if error.is_limit() { Failure::limit(message) } else { Failure::input(message) }
}
