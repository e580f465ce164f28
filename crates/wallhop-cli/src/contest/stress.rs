//! `wallhop stress`.

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use wallhop_judge::stress::{self, Program, Progress, Report, Settings, Solution};
use wallhop_judge::{Error, Problem};

use super::report::{self, Presentation};
use crate::failure::{Exit, Failure, Outcome};
use crate::output::{self, Output};
use crate::units;

pub(super) const EXAMPLES: &str = "\
The solution runs with your rights, in no sandbox.

Examples:
  wallhop stress boj-14442 Main.java
  wallhop stress boj-7576 tomato.py --pypy --full
  wallhop stress programmers-1844 solution.py --save case.txt
  wallhop stress boj-2206 --time-limit 2 -- ruby main.rb";

const USAGE: &str = "wallhop stress [OPTIONS] <PROBLEM> <SOURCE>
       wallhop stress [OPTIONS] <PROBLEM> -- <COMMAND>...";

const BAR_LENGTH: u64 = 1000;

#[derive(clap::Args)]
#[command(override_usage = USAGE, group = clap::ArgGroup::new("solution").required(true))]
pub(crate) struct Args {
    /// The problem's name or number; `wallhop judge --list` shows them all
    #[arg(value_parser = super::ProblemName, hide_possible_values = true)]
    problem: &'static Problem,
    /// Your C, C++, Java, JavaScript, Kotlin or Python file, as you would submit it
    #[arg(group = "solution")]
    source: Option<PathBuf>,
    /// Another seed tries other cases
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How long to hunt and shrink; a case that has begun runs to its verdict [default: 30]
    #[arg(long, value_name = "N", value_parser = units::seconds)]
    seconds: Option<Duration>,
    /// Run every planned case, however long that takes; --seconds is then for shrinking alone
    #[arg(long)]
    full: bool,
    /// Run a Python file with PyPy
    #[arg(long, conflicts_with = "command")]
    pypy: bool,
    /// Start a process for every case, as a judge does; small cases otherwise share a warm one
    #[arg(long)]
    process_each: bool,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Fail a case that takes more CPU time [default: ten times what the site allows]
    #[arg(long, value_name = "SECONDS", value_parser = units::seconds)]
    time_limit: Option<Duration>,
    /// Fail a case that takes more memory, such as 256M [default: ten times what the site allows]
    #[arg(long, value_name = "SIZE", value_parser = units::size)]
    memory_limit: Option<usize>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
    /// In place of SOURCE: a program that reads a case from standard input and prints the answer
    #[arg(last = true, group = "solution")]
    command: Vec<OsString>,
}

impl Args {
    pub(super) fn run(self) -> Outcome {
        self.check_save()?;
        let report = match self.hunt() {
            Err(Error::Interrupted) => return Ok(Exit::Interrupted),
            result => result?,
        };
        // A file that cannot be written must not cost the report.
        let saved = report.failure.as_ref().map_or(Ok(None), |failure| self.save(failure));
        let path = saved.as_ref().ok().and_then(Option::as_deref);
        let presentation = Presentation { report: &report, saved: path, repeat: self.repeat() };
        let mut out = Output::new();
        if self.json {
            writeln!(out, "{}", presentation.json())?;
        } else {
            out.write_all(presentation.text().as_bytes())?;
        }
        out.flush()?;
        if !self.json {
            presentation.warnings().into_iter().for_each(output::warn);
        }
        saved?;
        Ok(if report.failure.is_some() { Exit::No } else { Exit::Done })
    }

    fn hunt(&self) -> Result<Report, Error> {
        let solution = match self.source.clone() {
            Some(path) if self.pypy => Solution::PyPy(path),
            Some(path) => Solution::Source(path),
            None => Solution::Command(self.command.clone()),
        };
        let Self { seed, full, time_limit, memory_limit, process_each, .. } = *self;
        let mut settings =
            Settings { seed, full, time_limit, memory_limit, process_each, ..Settings::default() };
        settings.duration = self.seconds.unwrap_or(settings.duration);
        stress::take_over_process()?;

        let style = ProgressStyle::with_template("{spinner} [{bar:20}] {wide_msg}")
            .expect("the template is well formed");
        let bar = ProgressBar::new(BAR_LENGTH)
            .with_style(style.progress_chars("=> "))
            .with_message("compiling")
            .with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(120));
        }
        let program = Program::build(self.problem, &solution)?;
        let began = Instant::now();
        stress::run(&program, &settings, |progress| match progress {
            Progress::Hunting { case, planned, kind, size } => {
                let done = match full {
                    true => case as f64 / planned as f64,
                    false => began.elapsed().div_duration_f64(settings.duration),
                };
                bar.set_position((done * BAR_LENGTH as f64) as u64);
                bar.set_message(format!("case {case}: {kind}, {}", report::size(size)));
            }
            Progress::Shrinking { size } => {
                bar.set_message(format!("found one; shrinking it, now {}", report::size(size)));
            }
        })
    }

    /// Refuses a bad `--save` now, and not after the hunt.
    fn check_save(&self) -> Result<(), Failure> {
        let Some(path) = &self.save else { return Ok(()) };
        let real = path.canonicalize().ok();
        let cause = if path.is_dir() {
            "it is a folder; name a file"
        } else if !folder_of(path).is_dir() {
            "its folder does not exist; create it first"
        } else if real.is_some()
            && self.solution_words().any(|word| Path::new(&word).canonicalize().ok() == real)
        {
            "that would overwrite your solution; name another file"
        } else {
            return Ok(());
        };
        Err(Failure::input(format!("cannot save to {}: {cause}", path.display())))
    }

    fn solution_words(&self) -> impl Iterator<Item = OsString> {
        self.source.iter().map(OsString::from).chain(self.command.iter().cloned())
    }

    /// Saves to `--save`, and without it an input that is too large to print.
    fn save(&self, failure: &stress::Failure) -> Result<Option<PathBuf>, Failure> {
        let path = match &self.save {
            Some(path) => path.clone(),
            None if report::is_printable(failure) => return Ok(None),
            None => {
                let folder = tempfile::Builder::new().prefix("wallhop-").tempdir();
                let folder = folder.map_err(|error| {
                    Failure::input(format!(
                        "cannot save the input in a temporary folder: {error}; give --save"
                    ))
                })?;
                folder.keep().join(format!("{}.txt", self.problem.name()))
            }
        };
        wallhop_io::write_whole(&path, |file| file.write_all(failure.input.as_bytes()))
            .map_err(Failure::input)?;
        Ok(Some(path))
    }

    /// The command that tries the same cases again.
    fn repeat(&self) -> String {
        let quote = |word: &OsString| quoted(&word.to_string_lossy());
        let mut words = vec![format!("wallhop stress {}", self.problem.name())];
        words.extend(self.source.iter().map(|path| quoted(&path.to_string_lossy())));
        words.push(format!("--seed {}", self.seed));
        let switches = [(self.full, "--full"), (self.pypy, "--pypy"), (self.process_each, "--process-each")];
        words.extend(switches.into_iter().filter(|&(is_on, _)| is_on).map(|(_, flag)| flag.into()));
        words.extend(self.seconds.map(|time| format!("--seconds {}", time.as_secs_f64())));
        words.extend(self.time_limit.map(|time| format!("--time-limit {}", time.as_secs_f64())));
        words.extend(self.memory_limit.map(|bytes| match bytes % (1 << 20) {
            0 => format!("--memory-limit {}M", bytes >> 20),
            _ => format!("--memory-limit {bytes}"),
        }));
        if !self.command.is_empty() {
            words.push("--".into());
            words.extend(self.command.iter().map(quote));
        }
        words.join(" ")
    }
}

/// A word that the user's shell reads back as it is.
fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_./:+".contains(c) || cfg!(windows) && c == '\\';
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
