//! C++: built as judges build it, with optimisation and `ONLINE_JUDGE` defined.

use super::{Compiled, Folder, Launch, Source, fill_driver, missing_function, missing_tool};
use crate::Result;
use crate::problem::{Function, Site};
use crate::stress::run::STACK_BYTES;

const COPY: &str = "submitted.cpp";

/// What stands in for GCC's `bits/stdc++.h` where the compiler has none.
const USUAL_HEADERS: &str = "algorithm array bitset cassert cctype climits cmath cstdint cstdio cstdlib cstring \
    deque functional iomanip iostream iterator limits list map memory numeric queue set sstream stack string \
    tuple unordered_map unordered_set utility vector";

pub(super) fn build(source: &Source, function: Option<&Function>, folder: &Folder) -> Result<Launch> {
    folder.write(COPY, &source.text)?;
    let headers: String = USUAL_HEADERS.split(' ').map(|header| format!("#include <{header}>\n")).collect();
    folder.write("fallback/bits/stdc++.h", headers)?;
    if let Some(function) = function {
        folder.write("driver.cpp", driver(source, function)?)?;
    }
    let program = format!("solution{}", std::env::consts::EXE_SUFFIX);
    let stack = if cfg!(windows) {
        Some(format!("-Wl,--stack,{STACK_BYTES}"))
    } else {
        cfg!(target_vendor = "apple").then(|| format!("-Wl,-stack_size,{STACK_BYTES:#x}"))
    };
    let compile = |compiler: &str, standard: &str| {
        let mut arguments =
            vec![standard, "-O2", "-w", "-DONLINE_JUDGE", "-idirafter", "fallback", "-o", &program];
        arguments.push(if function.is_some() { "driver.cpp" } else { COPY });
        arguments.extend(stack.as_deref());
        folder.compile(compiler, &arguments)
    };
    for compiler in ["g++", "clang++", "c++"] {
        match compile(compiler, "-std=gnu++2a")? {
            Compiled::Missing => continue,
            Compiled::Done(_) => {}
            // Judges offer both standards, and the newer one has taken some names for itself.
            Compiled::Refused(_) if matches!(compile(compiler, "-std=gnu++17")?, Compiled::Done(_)) => {}
            Compiled::Refused(complaint) => return Err(folder.compile_error(&complaint, COPY, source)),
        }
        return Ok(Launch {
            words: vec![folder.path(&program).into()],
            memory_flag: None,
            file_name: COPY.into(),
        });
    }
    Err(missing_tool(source, "g++ or clang++"))
}

fn driver(source: &Source, function: &Function) -> Result<String> {
    let tokens = source.tokens();
    let Some(at) = tokens.windows(2).position(|pair| pair == [function.name, "("]) else {
        return Err(missing_function(source, function));
    };
    let class = enclosing_class(&tokens[..at]).map_or(String::new(), |class| format!("(new {class}())->"));
    let prelude =
        if function.site == Site::LeetCode { "#include <bits/stdc++.h>\nusing namespace std;" } else { "" };
    let driver = fill_driver(include_str!("drivers/driver.cpp"), function, "auto", "auto");
    Ok(driver.replace("PRELUDE", prelude).replace("FUNCTION", &(class + function.name)))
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
