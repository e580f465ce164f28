//! A solution that is ready to run.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::PathBuf;
use std::process::Command;
use std::time::Instant;

use super::folder::{Folder, unwritable};
use super::input::Input;
use super::job::{ANSWER_FILE, Job, Launch};
use super::languages::{self, Language, PYPY, PYTHON};
use super::source::{self, Source};
use crate::stress::run::{self, Limits, MOST_OUTPUT, Run, Runner};
use crate::{Error, Problem, Result, cause};

/// What is tested. It runs with the caller's rights, in no sandbox.
pub enum Solution {
    /// A source file, as it would be submitted.
    Source(PathBuf),
    /// A Python file, to be run by PyPy.
    PyPy(PathBuf),
    /// A program and its arguments. It reads a case from standard input and prints the answer.
    Command(Vec<OsString>),
}

/// A compiled solution. Its files go when it is dropped.
pub struct Program {
    pub(crate) problem: &'static Problem,
    /// None for a command, as is the language.
    pub(crate) source: Option<Source>,
    language: Option<&'static Language>,
    launch: Launch,
    input: Input,
    folder: Folder,
}

impl Program {
    pub fn build(problem: &'static Problem, solution: &Solution) -> Result<Self> {
        let folder = Folder::new()?;
        let input = Input::new(&folder).map_err(unwritable)?;
        let path = match solution {
            Solution::Command(words) if words.is_empty() => {
                return Err(Error::Invalid("the command is empty; name a program".into()));
            }
            Solution::Command(words) => {
                let launch = Launch::new(words, &[], "");
                return Ok(Self { problem, source: None, language: None, launch, input, folder });
            }
            Solution::Source(path) | Solution::PyPy(path) => path,
        };
        let text = source::read(path)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        let language = match (solution, Language::of(path, &text)?) {
            (Solution::PyPy(_), language) if language.name == PYTHON.name => &PYPY,
            (Solution::PyPy(_), Language { name: language, .. }) => {
                return Err(Error::Invalid(format!("{name} is {language}, not Python; leave out --pypy")));
            }
            (_, language) => language,
        };
        let source = Source { name, text, comments: language.comments };
        let job =
            Job { source: &source, site: problem.site(), function: problem.function(), folder: &folder };
        let launch = (language.build)(&job)?;
        Ok(Self { problem, source: Some(source), language: Some(language), launch, input, folder })
    }

    /// What the problem's site allows a solution in this language.
    pub fn allowance(&self) -> Limits {
        languages::allowance(self.problem, self.language)
    }

    /// What to try when only the speed fails. The sites that pose functions offer no PyPy.
    pub fn speed_advice(&self) -> Option<&'static str> {
        let is_cpython = self.language.is_some_and(|language| language.name == PYTHON.name);
        (is_cpython && !self.has_driver())
            .then_some("PyPy, which the site offers too, is often several times faster: try --pypy.")
    }

    /// Whether our own code reads the input and calls the solution.
    pub(crate) fn has_driver(&self) -> bool {
        self.source.is_some() && self.problem.function().is_some()
    }

    pub(crate) fn has_runner(&self) -> bool {
        self.launch.runner.is_some()
    }

    /// Runs a case in a process of its own.
    pub(crate) fn run(&self, input: &str, limits: Limits, deadline: Option<Instant>) -> Result<Run> {
        let command = self.pose(input).and_then(|()| self.command(None, limits)).map_err(unwritable)?;
        let running = run::start(command, !self.has_driver()).map_err(|error| {
            let (program, error) = (self.launch.runtime[0].to_string_lossy(), cause(&error));
            Error::Invalid(format!(
                "cannot run {program:?}: {error}; check its path, and give each argument as a word of its own"
            ))
        })?;
        let mut run = running.finish(limits, deadline)?;
        run.stdout = self.answer(run.stdout).map_err(unwritable)?;
        Ok(run)
    }

    pub(crate) fn start_runner(&self, limits: Limits) -> io::Result<Runner> {
        Runner::start(
            self.command(self.launch.runner, limits)?,
            self.folder.create("standard-output")?,
            limits,
        )
    }

    /// As [`Runner::run`].
    pub(crate) fn run_warm(&self, runner: &mut Runner, input: &str) -> io::Result<Option<Vec<u8>>> {
        self.pose(input)?;
        runner.run()?.map(|printed| self.answer(printed)).transpose()
    }

    /// Whether the last run touched its standard input.
    pub(crate) fn has_read_input(&self) -> bool {
        self.input.was_read()
    }

    /// A runtime's words, about the user's file in place of our copy.
    pub(crate) fn with_own_file_name(&self, words: &str) -> String {
        let reword = |source: &Source| self.folder.reword(words, &self.launch.copy, &source.name);
        self.source.as_ref().map_or(words.into(), reword)
    }

    fn command(&self, runner: Option<&str>, limits: Limits) -> io::Result<Command> {
        let Launch { runtime, entry, heap_flag, .. } = &self.launch;
        // A user's own command means its paths from the user's folder, and has the user's locale.
        let mut command =
            if self.source.is_some() { self.folder.command(&runtime[0]) } else { Command::new(&runtime[0]) };
        command.args(heap_flag.map(|flag| flag((limits.memory >> 20).clamp(16, 1 << 16))));
        command.args(&runtime[1..]).args(runner).args(entry).stdin(self.input.share()?);
        Ok(command)
    }

    fn pose(&self, input: &str) -> io::Result<()> {
        if self.has_driver() {
            // There is none before the first case, or after a crash.
            let _ = fs::remove_file(self.folder.path(ANSWER_FILE));
        }
        self.input.set(input)
    }

    /// A function's result, or what a program printed.
    fn answer(&self, printed: Vec<u8>) -> io::Result<Vec<u8>> {
        if !self.has_driver() {
            return Ok(printed);
        }
        let mut result = Vec::new();
        if let Ok(file) = File::open(self.folder.path(ANSWER_FILE)) {
            file.take(MOST_OUTPUT as u64).read_to_end(&mut result)?;
        }
        Ok(result)
    }
}
