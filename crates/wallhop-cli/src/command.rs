//! The list of commands.

use std::ffi::OsString;
use std::io::Write;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::failure::{Exit, Outcome};
use crate::flags::QuestionFlags;
use crate::output::Output;
use crate::questions::{batch, reach, route, tradeoff, traps, verify};

const NAME: &str = "wallhop";

const AFTER_HELP: &str = "\
Examples:
  wallhop route level.txt --breaks 2 --jumps 1
  wallhop stress boj-14442 Main.java

Exit codes:
  0  done
  1  a clean no: no route, an illegal plan, a trap, a failing solution
  2  bad input or usage
  3  the memory or time limit was passed, or memory ran out";

const COMPLETIONS_EXAMPLES: &str = "\
Examples:
  wallhop completions bash > ~/.local/share/bash-completion/completions/wallhop
  wallhop completions fish > ~/.config/fish/completions/wallhop.fish";

/// Exact shortest routes on grids, for a mover that can break walls or jump a few times
#[derive(Parser)]
#[command(name = NAME, bin_name = NAME, version, max_term_width = 110, after_help = AFTER_HELP)]
pub(crate) struct CommandLine {
    #[command(subcommand)]
    command: Command,
}

// `defer` builds only the chosen command's flags: start-up is a visible share of a `judge` run.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Find the best route and draw it on the map
    #[command(after_help = route::EXAMPLES)]
    Route(route::Flags),
    /// Show what each further break or jump buys
    #[command(after_help = tradeoff::EXAMPLES)]
    Tradeoff(QuestionFlags),
    /// Find the cost of every cell, from a start or to a goal
    #[command(after_help = reach::EXAMPLES)]
    Reach(reach::Flags),
    /// Answer a table of route questions on all cores, one line of JSON each
    #[command(after_help = batch::EXAMPLES)]
    Batch(batch::Flags),
    /// Check that a plan is legal, and compare its cost with the best
    #[command(after_help = verify::EXAMPLES)]
    Verify(verify::Flags),
    /// Find a way for the player to get stuck for good
    #[command(after_help = traps::EXAMPLES)]
    Traps(QuestionFlags),
    #[command(flatten)]
    Contest(crate::contest::Command),
    /// Print the script that completes commands and flags in a shell
    #[command(after_help = COMPLETIONS_EXAMPLES)]
    Completions {
        /// The shell to write it for
        shell: Shell,
    },
}

impl CommandLine {
    pub(crate) fn run(self) -> Outcome {
        match self.command {
            Command::Route(flags) => route::run(flags),
            Command::Tradeoff(flags) => tradeoff::run(flags),
            Command::Reach(flags) => reach::run(flags),
            Command::Batch(flags) => batch::run(flags),
            Command::Verify(flags) => verify::run(flags),
            Command::Traps(flags) => traps::run(flags),
            Command::Contest(command) => command.run(),
            Command::Completions { shell } => completions(shell),
        }
    }
}

/// The option whose value clap took for an unknown flag, as in `--wall -|`. Its own tip there is wrong.
pub(crate) fn option_before_dash<'a>(usage: &clap::Error, args: &'a [OsString]) -> Option<&'a str> {
    let stray = usage
        .get(ContextKind::InvalidArg)
        .filter(|_| usage.kind() == ErrorKind::UnknownArgument)?
        .to_string();
    let option = args.windows(2).find(|pair| pair[1].to_string_lossy().starts_with(&stray))?[0].to_str()?;
    let mut line = CommandLine::command();
    line.build();
    let flag = line
        .find_subcommand(args.get(1)?)?
        .get_arguments()
        .find(|flag| flag.get_long() == option.strip_prefix("--"))?;
    (stray.starts_with('-') && !flag.is_positional() && flag.get_action().takes_values()).then_some(option)
}

fn completions(shell: Shell) -> Outcome {
    // The generator panics on a failed write, so it gets memory to write to.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut CommandLine::command(), NAME, &mut script);
    let mut out = Output::new();
    out.write_all(&script)?;
    out.flush()?;
    Ok(Exit::Done)
}
