//! What each language's builder is given, what it gives back, and the errors that all of them share.

use std::ffi::OsString;

use super::folder::Folder;
use super::source::Source;
use crate::Error;
use crate::problem::{Function, Parameter, Site};
use crate::stress::complaints;

/// Where a driver leaves a function's result, out of the way of the solution's own prints.
pub(super) const ANSWER_FILE: &str = "answer.txt";

pub(super) struct Job<'a> {
    pub source: &'a Source,
    pub site: Site,
    /// For a problem that is posed as a function.
    pub function: Option<&'a Function>,
    pub folder: &'a Folder,
}

/// How to start a solution: `runtime`, then for a warm run `runner`, then `entry`.
pub(super) struct Launch {
    pub runtime: Vec<OsString>,
    pub runner: Option<&'static str>,
    pub entry: Vec<String>,
    /// Told of the limit in MiB, a garbage collector works before garbage would exceed it.
    pub heap_flag: Option<fn(usize) -> String>,
    /// What the copy of the source is called.
    pub copy: String,
}

impl Launch {
    pub fn new(runtime: impl IntoIterator<Item: Into<OsString>>, entry: &[&str], copy: &str) -> Self {
        Self {
            runtime: runtime.into_iter().map(Into::into).collect(),
            runner: None,
            entry: entry.iter().map(|&word| word.into()).collect(),
            heap_flag: None,
            copy: copy.into(),
        }
    }
}

impl Job<'_> {
    pub fn compile_error(&self, complaint: &str, copy: &str) -> Error {
        let name = &self.source.name;
        let cause = complaints::explain(complaint).map_or(String::new(), |cause| format!("\n{cause}"));
        Error::Invalid(format!(
            "{name} does not compile:\n{}{cause}",
            self.folder.reword(complaint, copy, name)
        ))
    }

    pub fn missing_tool(&self, tool: &str) -> Error {
        let name = &self.source.name;
        Error::Invalid(format!(
            "{name} needs {tool}, which is not on the PATH; install it, or give a command after --"
        ))
    }

    pub fn missing_function(&self, function: &Function) -> Error {
        let parameters: Vec<_> = function.parameters.iter().map(|parameter| parameter.name()).collect();
        Error::Invalid(format!(
            "{} has no function {}({}), which this problem asks for; write it as the site's template has it",
            self.source.name,
            function.name,
            parameters.join(", ")
        ))
    }
}

/// Fills in the driver of a typed language: `READ` declares the arguments, and `CALL` passes them.
/// `spell` gives a parameter's type, and what is passed for it, with `$` for its variable.
pub(super) fn fill_driver(
    template: &str,
    function: &Function,
    callee: &str,
    spell: impl Fn(Parameter) -> (&'static str, &'static str),
) -> String {
    let declare = |(index, &parameter): (usize, &Parameter)| {
        let reader = match parameter {
            Parameter::Number(_) => "wallhopNumber",
            Parameter::Table(_) => "wallhopTable",
            Parameter::Strings(_) => "wallhopStrings",
        };
        let (variable, (kind, passed)) = (format!("argument{index}"), spell(parameter));
        (format!("{kind} {variable} = {reader}();"), passed.replace('$', &variable))
    };
    let (reads, arguments): (Vec<_>, Vec<_>) = function.parameters.iter().enumerate().map(declare).unzip();
    template
        .replace("READ;", &reads.join(" "))
        .replace("ANSWER_FILE", ANSWER_FILE)
        .replace("CALL", &format!("{callee}({})", arguments.join(", ")))
}
