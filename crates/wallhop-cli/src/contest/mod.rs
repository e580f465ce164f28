//! The commands for contest problems.

mod generate;
mod judge;
mod report;
mod stress;

use std::ffi::OsStr;

use clap::builder::{PossibleValue, TypedValueParser};
use wallhop_judge::{Error, Problem, Solved};

use crate::draw::Drawing;
use crate::failure::{Failure, Outcome};
use crate::screen::Screen;

#[derive(clap::Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print the answer to a contest problem's input
    #[command(after_help = judge::EXAMPLES)]
    Judge(judge::Args),
    /// Print a legal input for a contest problem
    #[command(after_help = generate::EXAMPLES)]
    Generate(generate::Args),
    /// Find a small input that your solution to a contest problem gets wrong
    #[command(after_help = stress::EXAMPLES)]
    Stress(stress::Args),
}

impl Command {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Judge(args) => args.run(),
            Self::Generate(args) => args.run(),
            Self::Stress(args) => args.run(),
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Search(error) => error.into(),
            error => Self::input(error),
        }
    }
}

/// Reads a problem's name or number, and offers the names to shell completion.
#[derive(Clone)]
struct ProblemName;

impl TypedValueParser for ProblemName {
    type Value = &'static Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        arg: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        Problem::find.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Problem::all().iter().map(|problem| PossibleValue::new(problem.name()))))
    }
}

/// The routes behind an answer, each drawn on its map with a line about it.
fn draw(solved: &Solved, screen: &Screen) -> String {
    let mut text = String::new();
    for (scene, number) in solved.cases.iter().zip(1..) {
        if solved.cases.len() > 1 {
            text += &format!("Test {number}:\n");
        }
        let mut drawing = Drawing::new(&scene.grid).starts(&scene.starts).goals(&scene.goals).via(&scene.via);
        if let Some(route) = &scene.route {
            drawing = drawing.route(route);
        }
        text += &format!("{}{}\n", drawing.render(screen), scene.summary);
    }
    let note = solved.cases.first().and_then(|scene| scene.note);
    text + &note.map_or(String::new(), |note| format!("{note}\n"))
}
