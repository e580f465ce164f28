//! What there is to know about a problem. Each file under `problems/` fills in one [`Problem`].

use std::ops::RangeInclusive;
use std::time::Duration;

use wallhop::{Grid, Pos};

use crate::generate::Board;
use crate::input::Text;
use crate::movement::Movement;
use crate::search::{Found, Question};
use crate::{Error, Result, problems};

/// A contest problem.
pub struct Problem {
    pub(crate) name: &'static str,
    pub(crate) summary: &'static str,
    pub(crate) read: fn(&Text) -> Result<Case>,
    pub(crate) write: fn(&Board) -> String,
    pub(crate) movement: Movement,
    pub(crate) question: Question,
    pub(crate) print: fn(&Found) -> String,
    /// For a problem with several right answers. Without it the words of the answers are compared.
    pub(crate) check: Option<Check>,
    pub(crate) bounds: Bounds,
    /// The rows and columns of the statement's samples.
    pub(crate) samples: &'static [(usize, usize)],
    /// The judge's limits in seconds and megabytes, where it states them.
    pub(crate) allowance: Option<(u64, usize)>,
    /// For a problem that is posed as a function.
    pub(crate) function: Option<Function>,
}

/// Says what is wrong with an output, if anything.
pub(crate) type Check = fn(&Case, &Found, output: &str) -> Option<String>;

/// An input, read.
pub(crate) struct Case {
    pub grid: Grid,
    pub starts: Vec<Pos>,
    pub goal: Option<Pos>,
    pub budget: usize,
}

impl Case {
    pub fn corner_to_corner(grid: Grid, budget: usize) -> Self {
        let goal = Pos::new(grid.rows() - 1, grid.cols() - 1);
        Self { grid, starts: vec![Pos::new(0, 0)], goal: Some(goal), budget }
    }
}

/// The inputs that the statement allows. Generators keep to these; readers take more.
pub(crate) struct Bounds {
    pub sides: RangeInclusive<usize>,
    pub cells: RangeInclusive<usize>,
    pub square: bool,
    pub budget: RangeInclusive<usize>,
    pub ends: Ends,
    pub always_has_route: bool,
    /// Makes a board keep the statement's other promises, and leaves alone one that does.
    pub mend: fn(&mut Board),
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ends {
    /// Opposite corners, both open.
    Corners,
    CornersMayBeBlocked,
    /// One start and one goal, on different cells.
    Anywhere,
    /// Any number of starts, and every open cell is to be reached.
    Sources,
}

impl Bounds {
    /// Corner to corner with no budget, on any map with sides in this range.
    pub const fn sides(sides: RangeInclusive<usize>) -> Self {
        Self {
            sides,
            cells: 1..=usize::MAX,
            square: false,
            budget: 0..=0,
            ends: Ends::Corners,
            always_has_route: false,
            mend: |_| (),
        }
    }

    pub fn allows_size(&self, (rows, cols): (usize, usize)) -> bool {
        self.sides.contains(&rows)
            && self.sides.contains(&cols)
            && self.cells.contains(&rows.saturating_mul(cols))
            && (rows == cols || !self.square)
    }

    /// An allowed size near the one asked for.
    pub fn nearest_size(&self, (rows, cols): (usize, usize)) -> (usize, usize) {
        let side = |length: usize| length.clamp(*self.sides.start(), *self.sides.end());
        let (rows, cols) = (side(rows), side(cols));
        let most = *self.cells.end();
        if self.square {
            (rows.min(cols), rows.min(cols))
        } else if rows.saturating_mul(cols) > most {
            let short = rows.min(cols).min(most.isqrt());
            if rows <= cols { (short, most / short) } else { (most / short, short) }
        } else {
            (rows, cols.max(self.cells.start().div_ceil(rows)))
        }
    }

    pub fn describe_sizes(&self) -> String {
        let shape = if self.square { "a square with " } else { "" };
        let sides = format!("{shape}sides of {} to {}", self.sides.start(), self.sides.end());
        match (*self.cells.start(), *self.cells.end()) {
            (1, usize::MAX) => sides,
            (least, usize::MAX) => format!("{sides} and at least {least} cells"),
            (least, most) => format!("{least} to {most} cells"),
        }
    }
}

/// The signature of a function that returns an integer.
pub(crate) struct Function {
    pub site: Site,
    pub name: &'static str,
    pub parameters: &'static [Parameter],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Site {
    /// Imports the usual libraries for the solution, and has the function in `class Solution`.
    LeetCode,
    Programmers,
    Baekjoon,
    Cses,
    AtCoder,
}

#[derive(Clone, Copy)]
pub(crate) enum Parameter {
    Number(&'static str),
    /// A list of lists of integers.
    Table(&'static str),
    /// A list of strings, one a row.
    Strings(&'static str),
}

impl Parameter {
    pub fn name(self) -> &'static str {
        let (Self::Number(name) | Self::Table(name) | Self::Strings(name)) = self;
        name
    }
}

impl Problem {
    /// Every problem.
    pub fn all() -> &'static [&'static Problem] {
        problems::ALL
    }

    /// Looks a problem up by its name, or by the part after the site's: `boj-14442` or `14442`.
    pub fn find(name: &str) -> Result<&'static Problem> {
        let wanted = name.trim().to_ascii_lowercase();
        let is_meant = |problem: &&Problem| {
            problem.name == wanted || problem.name.split_once('-').is_some_and(|(_, id)| id == wanted)
        };
        Self::all().iter().copied().find(is_meant).ok_or_else(|| {
            let names: Vec<_> = Self::all().iter().map(|problem| problem.name).collect();
            Error::Invalid(format!("no problem is called {name:?}; choose one of {}", names.join(", ")))
        })
    }

    /// The site and the problem's number there, such as `boj-14442`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The task in one line.
    pub fn summary(&self) -> &'static str {
        self.summary
    }

    /// The judge's time limit, or 3 s where it states none.
    pub fn time_limit(&self) -> Duration {
        Duration::from_secs(self.allowance.map_or(3, |(seconds, _)| seconds))
    }

    /// The judge's memory limit in bytes, or 512 MiB where it states none.
    pub fn memory_limit(&self) -> usize {
        self.allowance.map_or(512, |(_, megabytes)| megabytes) << 20
    }

    pub(crate) fn site(&self) -> Site {
        match self.name.split('-').next() {
            Some("boj") => Site::Baekjoon,
            Some("programmers") => Site::Programmers,
            Some("leetcode") => Site::LeetCode,
            Some("cses") => Site::Cses,
            _ => Site::AtCoder,
        }
    }

    /// Whether the site's allowance for slower languages applies.
    pub(crate) fn gives_extra_time(&self) -> bool {
        self.name != "boj-1261"
    }

    pub(crate) fn function(&self) -> Option<&Function> {
        self.function.as_ref()
    }

    pub(crate) fn write(&self, board: &Board) -> String {
        (self.write)(board)
    }

    /// The caps on uses that an input may have.
    pub(crate) fn budgets(&self) -> Option<RangeInclusive<usize>> {
        self.has_budget().then(|| self.bounds.budget.clone())
    }

    /// Whether the number of uses is limited, as opposed to counted or absent.
    pub(crate) fn has_budget(&self) -> bool {
        *self.bounds.budget.end() > 0
    }
}
