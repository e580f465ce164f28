//! Routes, and the lack of one, put into words.

use std::fmt::Write;

use wallhop::{Action, Cap, Cell, MAX_CAP, Need, Pos, Route, Rules};
use wallhop_io::printable;

use super::level::Level;
use crate::positions::Positions;
use crate::units::{self, count};

/// Uses listed one by one under a route; `--json` has them all.
const LISTED_USES: usize = 8;

/// "1 break", "3 jumps", "2 uses of dash".
fn uses_of(name: &str, uses: usize) -> String {
    match name {
        "break" | "jump" => count(uses, name),
        _ => format!("{} of {}", count(uses, "use"), printable(name)),
    }
}

/// "1 break, 0 jumps", or nothing when the rules give no ability.
pub(super) fn uses(route: &Route) -> String {
    route.uses().map(|(name, uses)| uses_of(name, uses)).collect::<Vec<_>>().join(", ")
}

/// "cost 14, 14 moves, 1 break".
pub(super) fn totals(route: &Route) -> String {
    let totals = format!("cost {}, {}", units::cost(route.cost()), count(route.moves(), "move"));
    if route.uses().next().is_none() { totals } else { format!("{totals}, {}", uses(route)) }
}

/// A line for each of the first moves that spend a use.
pub(super) fn spending(route: &Route, positions: &Positions) -> String {
    let mut text = String::new();
    let moves = (1..).zip(route.cells().zip(route.steps()));
    let spent = moves.filter(|(_, (_, step))| step.by != Action::Walk);
    for (number, (from, step)) in spent.take(LISTED_USES) {
        let (from, to) = (positions.spell(from), positions.spell(step.to));
        let _ = match step.by {
            Action::Break => writeln!(text, "  move {number}: break into {to}"),
            by => writeln!(text, "  move {number}: {} from {from} to {to}", printable(by.name())),
        };
    }
    if route.total_uses() > LISTED_USES {
        let _ = writeln!(text, "  and {} more; --json lists every move", route.total_uses() - LISTED_USES);
    }
    text
}

/// "No route from 0,0 to 5,3 with 1 break."
pub(super) fn no_route(level: &Level, rules: &Rules, starts: &[Pos], goals: &[Pos]) -> String {
    let budget = rules.abilities().iter().map(|ability| match (ability.cap(), ability.name()) {
        (Cap::AtMost(cap), name) => uses_of(name, cap as usize),
        (_, name @ ("break" | "jump")) => format!("unlimited {name}s"),
        (_, name) => format!("unlimited uses of {}", printable(name)),
    });
    let budget = budget.collect::<Vec<_>>().join(" and ");
    let (from, to) = (level.positions.spell_any(starts, "start"), level.positions.spell_any(goals, "goal"));
    format!("No route from {from} to {to}{}{budget}.", if budget.is_empty() { "" } else { " with " })
}

/// What would be enough for a route, or why nothing would.
pub(super) fn remedy(level: &Level, needs: &[Need], goals: &[Pos]) -> String {
    let enough: Vec<String> = needs.iter().filter_map(flag_for).collect();
    if !enough.is_empty() {
        return format!("There is a route with {}.", enough.join(", or "));
    }
    let grid = level.grid();
    if let Some(kind) = goals.first().and_then(|&goal| grid.cell(goal))
        && goals.iter().all(|&goal| matches!(grid.cell(goal), Some(Cell::Pit | Cell::Rock)))
    {
        return match goals {
            [_] => format!("The goal is a {kind}, where no move can end; --nearest gets close to it."),
            _ => "Every goal is a pit or a rock, where no move can end; --nearest gets close to one.".into(),
        };
    }
    let has_pits = (0..grid.rows()).filter_map(|row| grid.row(row)).any(|row| row.contains(&Cell::Pit));
    let try_jumps = has_pits && needs.iter().all(|need| need.ability != "jump");
    let verdict = match needs {
        [_] => "No number of breaks is enough.",
        _ => "More of any one ability is not enough.",
    };
    format!("{verdict}{}", if try_jumps { " The map has pits: try --jumps." } else { "" })
}

fn flag_for(need: &Need) -> Option<String> {
    let least = need.cap?;
    let cap = if least > MAX_CAP { format!("unlimited (it takes {least})") } else { least.to_string() };
    Some(match need.ability.as_str() {
        name @ ("break" | "jump") => format!("--{name}s {cap}"),
        name => format!("uses={cap} for {}", printable(name)),
    })
}
