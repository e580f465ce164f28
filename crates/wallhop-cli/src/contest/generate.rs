//! `wallhop generate`.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};

use wallhop_judge::Problem;

use crate::failure::{Exit, Outcome};
use crate::output::{self, Output};

pub(super) const EXAMPLES: &str = "\
Examples:
  wallhop generate boj-14442 --seed 7 --size 6x9
  wallhop generate boj-14442 --kind longest --size 1000x1000 > longest.txt";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problem's name or number; `wallhop judge --list` shows them all
    #[arg(value_parser = super::ProblemName, hide_possible_values = true)]
    problem: &'static Problem,
    /// The same seed gives the same input on every machine [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// random, empty or longest; for most problems also full, maze, winding, serpentine or sealed; for some
    /// exact-budget, over-budget, early-spend, detour, blocked-end, no-start, many-starts, all-starts,
    /// wrong-heading, backtrack, locked, dead-heat, narrow-escape, crowded, many-tests or many-layers
    #[arg(long, value_name = "NAME")]
    kind: Option<String>,
    /// Rows first, whatever order the problem writes them in; of one test or layer [default: a small one]
    #[arg(long, value_name = "ROWSxCOLS", value_parser = size)]
    size: Option<(usize, usize)>,
}

impl Args {
    pub(super) fn run(self) -> Outcome {
        let seed = self.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000_000);
        let input = self.problem.generate(seed, self.kind.as_deref(), self.size)?;
        if self.seed.is_none() && io::stderr().is_terminal() {
            output::note(format!("--seed {seed} gives this input again"));
        }
        let mut out = Output::new();
        out.write_all(input.as_bytes())?;
        out.flush()?;
        Ok(Exit::Done)
    }
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let sides = text.split_once(['x', 'X', '×']);
    sides
        .and_then(|(rows, cols)| Some((rows.trim().parse().ok()?, cols.trim().parse().ok()?)))
        .ok_or("give the rows and the columns with an x between them, such as 6x9")
}
