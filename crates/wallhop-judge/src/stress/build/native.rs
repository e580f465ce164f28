//! C and C++: built as judges build them, with optimisation and `ONLINE_JUDGE` defined.

use super::folder::Compiled;
use super::job::{Job, Launch, fill_driver};
use crate::Result;
use crate::problem::{Function, Parameter, Site};
use crate::stress::run::STACK_BYTES;

struct Dialect {
    extension: &'static str,
    compilers: [&'static str; 3],
    /// Judges offer them all, and each newer one has taken some names for itself.
    standards: &'static [&'static str],
    /// What LeetCode puts before a solution.
    prelude: &'static str,
    /// As for [`fill_driver`].
    spell: fn(Parameter, Site) -> (&'static str, &'static str),
}

const CPP: Dialect = Dialect {
    extension: "cpp",
    compilers: ["g++", "clang++", "c++"],
    standards: &["-std=gnu++2a", "-std=gnu++17", "-std=gnu++14"],
    prelude: "#include <bits/stdc++.h>\nusing namespace std;",
    spell: |_, _| ("auto", "$"),
};

const C: Dialect = Dialect {
    extension: "c",
    compilers: ["gcc", "clang", "cc"],
    standards: &["-std=gnu11", "-std=gnu2x"],
    prelude: "#include <assert.h>\n#include <ctype.h>\n#include <limits.h>\n#include <math.h>\n\
        #include <stdbool.h>\n#include <stdint.h>\n#include <string.h>",
    spell: |parameter, site| match (parameter, site) {
        (Parameter::Number(_), _) => ("WallhopNumber", "$"),
        (Parameter::Strings(_), _) => ("WallhopRows", "(void*)$.rows, $.count"),
        (Parameter::Table(_), Site::LeetCode) => ("WallhopRows", "(void*)$.rows, $.count, $.lengths"),
        (Parameter::Table(_), _) => ("WallhopRows", "(void*)$.rows, $.count, $.lengths[0]"),
    },
};

/// What stands in for GCC's `bits/stdc++.h` where the compiler has none.
const USUAL_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring \
    deque functional iomanip iostream iterator limits list map memory numeric queue set sstream stack string \
    tuple unordered_map unordered_set utility vector";

pub(super) fn cpp(job: &Job) -> Result<Launch> {
    let headers: String = USUAL_HEADERS.split(' ').map(|header| format!("#include <{header}>\n")).collect();
    job.folder.write("fallback/bits/stdc++.h", headers)?;
    build(job, &CPP)
}

pub(super) fn c(job: &Job) -> Result<Launch> {
    build(job, &C)
}

fn build(job: &Job, dialect: &Dialect) -> Result<Launch> {
    let [copy, driver_file] = ["submitted", "driver"].map(|stem| format!("{stem}.{}", dialect.extension));
    let mut main_file = job.folder.write(&copy, &job.source.text)?;
    if let Some(function) = job.function {
        main_file = job.folder.write(&driver_file, driver(job, dialect, function, &copy)?)?;
    }
    let program = format!("solution{}", std::env::consts::EXE_SUFFIX);
    let stack = if cfg!(windows) {
        Some(format!("-Wl,--stack,{STACK_BYTES}"))
    } else {
        cfg!(target_vendor = "apple").then(|| format!("-Wl,-stack_size,{STACK_BYTES:#x}"))
    };
    let flags = ["-O2", "-w", "-DONLINE_JUDGE", "-idirafter", "fallback", "-o", &program, main_file, "-lm"];
    for compiler in dialect.compilers {
        let mut first_complaint = None;
        for standard in dialect.standards {
            match job
                .folder
                .compile(compiler, &[&[*standard], &flags[..], stack.as_deref().as_slice()].concat())?
            {
                Compiled::Done(_) => return Ok(Launch::new([job.folder.path(&program)], &[], &copy)),
                Compiled::Missing => break,
                Compiled::Refused(complaint) => _ = first_complaint.get_or_insert(complaint),
            }
        }
        if let Some(complaint) = first_complaint {
            return Err(job.compile_error(&complaint, &copy));
        }
    }
    Err(job.missing_tool(&dialect.compilers[..2].join(" or ")))
}

fn driver(job: &Job, dialect: &Dialect, function: &Function, copy: &str) -> Result<String> {
    let tokens = job.source.tokens();
    let Some(at) = tokens.windows(2).position(|pair| pair == [function.name, "("]) else {
        return Err(job.missing_function(function));
    };
    let class = enclosing_class(&tokens[..at]).map_or(String::new(), |class| format!("(new {class}())->"));
    let prelude = if job.site == Site::LeetCode { dialect.prelude } else { "" };
    let template = include_str!("drivers/driver.c").replace("PRELUDE", prelude).replace("SOLUTION", copy);
    Ok(fill_driver(&template, function, &(class + function.name), |kind| (dialect.spell)(kind, job.site)))
}

/// The outermost class that is still open after these tokens.
fn enclosing_class<'a>(tokens: &[&'a str]) -> Option<&'a str> {
    let (mut depth, mut class) = (0, None);
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            "class" | "struct" if depth == 0 => class = tokens.get(index + 1).copied(),
            "{" => depth += 1,
            "}" => depth -= 1,
            ";" if depth == 0 => class = None,
            _ => {}
        }
    }
    class.filter(|_| depth > 0)
}
