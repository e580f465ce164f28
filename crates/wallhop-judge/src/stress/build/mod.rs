//! Turns a solution into something to run, in a temporary folder.

mod cpp;
mod java;
mod python;
mod source;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use source::{Language, Source};
use tempfile::TempDir;

use super::Solution;
use super::run::{self, Ending, Limits, MOST_OUTPUT, Run};
use crate::problem::{Function, Parameter};
use crate::{Error, Problem, Result, cause};

/// Where a driver leaves a function's result, out of the way of the solution's own prints.
const ANSWER_FILE: &str = "answer.txt";
const INPUT_FILE: &str = "input.txt";

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(600), memory: usize::MAX };

pub(super) struct Program {
    pub source: Option<Source>,
    folder: Folder,
    launch: Launch,
    has_driver: bool,
}

/// How to start a solution.
struct Launch {
    words: Vec<OsString>,
    /// The argument, to go first, that tells the runtime of a memory limit.
    memory_flag: Option<fn(usize) -> String>,
    /// What the copy of the source is called.
    file_name: String,
}

pub(super) fn prepare(problem: &Problem, solution: &Solution) -> Result<Program> {
    let folder = Folder(tempfile::Builder::new().prefix("wallhop-").tempdir().map_err(unwritable)?);
    let function = problem.function.as_ref();
    match solution {
        Solution::Command(words) if words.is_empty() => {
            Err(Error::Invalid("the command is empty; name a program".into()))
        }
        Solution::Command(words) => {
            let launch = Launch { words: words.clone(), memory_flag: None, file_name: String::new() };
            Ok(Program { source: None, folder, launch, has_driver: false })
        }
        Solution::Source(path) => {
            let source = Source::read(path)?;
            let launch = match source.language {
                Language::Java => java::build(&source, function, &folder),
                Language::Python => python::build(&source, function, &folder),
                Language::Cpp => cpp::build(&source, function, &folder),
            }?;
            Ok(Program { source: Some(source), folder, launch, has_driver: function.is_some() })
        }
    }
}

impl Program {
    pub fn run(&self, input: &str, limits: Limits, deadline: Option<Instant>) -> Result<Run> {
        let Launch { words, memory_flag, .. } = &self.launch;
        // A user's own command means its paths from the user's folder, and has the user's locale.
        let mut command =
            if self.source.is_some() { self.folder.command(&words[0]) } else { Command::new(&words[0]) };
        command.args(memory_flag.map(|flag| flag(limits.memory))).args(&words[1..]);
        // A file, as judges give: a solution that never reads it blocks nobody.
        self.folder.write(INPUT_FILE, input)?;
        command.stdin(File::open(self.folder.path(INPUT_FILE)).map_err(unwritable)?);
        let running = run::start(command, !self.has_driver).map_err(|error| {
            let (program, error) = (words[0].to_string_lossy(), cause(&error));
            Error::Invalid(format!(
                "cannot run {program:?}: {error}; check its path, and give each argument as a word of its own"
            ))
        })?;
        let mut run = running.finish(limits, deadline)?;
        if self.has_driver
            && let Ok(answer) = File::open(self.folder.path(ANSWER_FILE))
        {
            answer.take(MOST_OUTPUT as u64).read_to_end(&mut run.stdout).map_err(unwritable)?;
            fs::remove_file(self.folder.path(ANSWER_FILE)).map_err(unwritable)?;
        }
        Ok(run)
    }

    /// A runtime's words, about the user's file in place of our copy.
    pub fn with_own_file_name(&self, words: &str) -> String {
        self.source
            .as_ref()
            .map_or(words.into(), |source| self.folder.reword(words, &self.launch.file_name, source))
    }
}

struct Folder(TempDir);

/// How a compiler's run went.
enum Compiled {
    /// With what it printed.
    Done(String),
    Missing,
    /// With its complaint.
    Refused(String),
}

impl Folder {
    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<()> {
        let path = self.path(name);
        path.parent()
            .map_or(Ok(()), fs::create_dir_all)
            .and_then(|()| fs::write(path, content))
            .map_err(unwritable)
    }

    /// A command that works here, and in UTF-8 whatever the user's locale is.
    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        let locale = if cfg!(target_vendor = "apple") { "en_US.UTF-8" } else { "C.UTF-8" };
        command
            .current_dir(self.0.path())
            .env("TMPDIR", self.0.path())
            .env("LC_ALL", locale)
            .env("PYTHONUTF8", "1");
        command
    }

    fn compile(&self, program: impl AsRef<OsStr>, arguments: &[&str]) -> Result<Compiled> {
        let mut command = self.command(&program);
        command.args(arguments).stdin(Stdio::null());
        let run = match run::start(command, true) {
            Ok(running) => running.finish(COMPILER_LIMITS, None)?,
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Compiled::Missing),
            Err(error) => return Err(Error::Invalid(format!("cannot run {:?}: {error}", program.as_ref()))),
        };
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        Ok(match run.ending {
            Ending::Done => Compiled::Done(text(&run.stdout)),
            Ending::TimeLimit => Compiled::Refused("the compiler did not finish in ten minutes".into()),
            _ => Compiled::Refused(text(&run.stderr_start)),
        })
    }

    fn reword(&self, words: &str, copy: &str, source: &Source) -> String {
        let folder = format!("{}{}", self.0.path().display(), std::path::MAIN_SEPARATOR);
        words.replace(&folder, "").replace(copy, &source.name)
    }

    fn compile_error(&self, complaint: &str, copy: &str, source: &Source) -> Error {
        Error::Invalid(format!("{} does not compile:\n{}", source.name, self.reword(complaint, copy, source)))
    }
}

fn unwritable(error: io::Error) -> Error {
    let (folder, error) = (std::env::temp_dir(), cause(&error));
    Error::Invalid(format!("cannot work in {}: {error}; set TMPDIR to a folder with room", folder.display()))
}

fn missing_tool(source: &Source, tool: &str) -> Error {
    let name = &source.name;
    Error::Invalid(format!(
        "{name} needs {tool}, which is not on the PATH; install it, or give a command after --"
    ))
}

fn missing_function(source: &Source, function: &Function) -> Error {
    let parameters: Vec<_> = function.parameters.iter().map(|parameter| parameter.name()).collect();
    Error::Invalid(format!(
        "{} has no function {}({}), which this problem asks for; write it as the site's template has it",
        source.name,
        function.name,
        parameters.join(", ")
    ))
}

/// Fills in a Java or C++ driver: `READ` declares the arguments, and `ARGUMENTS` lists them.
fn fill_driver(template: &str, function: &Function, number_type: &str, table_type: &str) -> String {
    let declare = |(index, parameter): (usize, &Parameter)| match parameter {
        Parameter::Number(_) => format!("{number_type} argument{index} = wallhopNumber();"),
        Parameter::Table(_) | Parameter::Strings(_) => {
            format!("{table_type} argument{index} = wallhopTable();")
        }
    };
    let reads: Vec<_> = function.parameters.iter().enumerate().map(declare).collect();
    let names: Vec<_> = (0..reads.len()).map(|index| format!("argument{index}")).collect();
    template
        .replace("READ;", &reads.join(" "))
        .replace("ARGUMENTS", &names.join(", "))
        .replace("ANSWER_FILE", ANSWER_FILE)
}
