//! `wallhop judge`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use wallhop::Limits;
use wallhop_judge::{Error, MAX_INPUT_BYTES, Problem};

use crate::failure::{Exit, Failure, Outcome};
use crate::output::{self, Output};
use crate::screen::Screen;
use crate::units;

pub(super) const EXAMPLES: &str = "\
Examples:
  wallhop judge boj-14442 input.txt --explain
  echo '4, 4, [[2, 3], [3, 3]]' | wallhop judge 121690
  wallhop judge --list";

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The problem's name or number, such as boj-14442 or 14442
    #[arg(required_unless_present = "list", value_parser = super::ProblemName, hide_possible_values = true)]
    problem: Option<&'static Problem>,
    /// The input; without it, or with -, standard input
    file: Option<PathBuf>,
    /// Also draw the route, on standard error
    #[arg(long)]
    explain: bool,
    /// List the problems
    #[arg(long, exclusive = true)]
    list: bool,
}

impl Args {
    pub(super) fn run(self) -> Outcome {
        let mut out = Output::new();
        match self.problem {
            Some(problem) => writeln!(out, "{}", self.answer(problem)?)?,
            None => {
                for problem in Problem::all() {
                    writeln!(out, "{:20}{}", problem.name(), problem.summary())?;
                }
            }
        }
        out.flush()?;
        Ok(Exit::Done)
    }

    fn answer(&self, problem: &Problem) -> Result<String, Failure> {
        let path = self.file.as_deref().filter(|&path| path != Path::new("-"));
        let name = path.map_or("standard input".into(), Path::to_string_lossy);
        let input = read(path).map_err(|error| {
            if error.kind() == io::ErrorKind::OutOfMemory {
                return wallhop_io::Error::reading(&name, &error).into();
            }
            let error = wallhop_judge::cause(&error);
            Failure::input(format!(
                "cannot read {name}: {error}; name the file that holds the problem's input"
            ))
        })?;
        let placed = |error| match error {
            Error::Search(error) => error.into(),
            error => Failure::input(format!("{name}: {error}")),
        };
        if !self.explain {
            return problem.answer(&input, &Limits::new()).map_err(placed);
        }
        let solved = problem.explain(&input, &Limits::new()).map_err(placed)?;
        output::to_stderr(&super::draw(&solved, &Screen::stderr()));
        Ok(solved.answer)
    }
}

fn read(path: Option<&Path>) -> io::Result<Vec<u8>> {
    // Room for the largest contest map at once: growing into it would copy it again and again.
    const USUAL: u64 = 1 << 20;
    let (reader, length): (Box<dyn Read>, u64) = match path {
        Some(path) => {
            let file = File::open(path)?;
            let length = file.metadata()?.len();
            (Box::new(file), length)
        }
        None => {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                output::note(format!("paste the input, then press {end} on an empty line"));
            }
            (Box::new(io::stdin().lock()), USUAL)
        }
    };
    if length > MAX_INPUT_BYTES as u64 {
        return Err(io::Error::other(format!("it is longer than {}", units::bytes(MAX_INPUT_BYTES))));
    }
    let mut input = Vec::new();
    input.try_reserve_exact(length as usize + 1)?;
    reader.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut input)?;
    Ok(input)
}
