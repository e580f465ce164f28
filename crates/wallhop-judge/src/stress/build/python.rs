//! Python: a syntax error is found once, before any case runs.

use super::{ANSWER_FILE, Compiled, Folder, Launch, Source, missing_function, missing_tool};
use crate::Result;
use crate::problem::{Function, Site};

/// A name of our own, as a file called `queue.py` would hide the library's module.
const COPY: &str = "submitted.py";

pub(super) fn build(source: &Source, function: Option<&Function>, folder: &Folder) -> Result<Launch> {
    let interpreter = find_interpreter(folder)?.ok_or_else(|| missing_tool(source, "python3"))?;
    folder.write(COPY, without_coding_line(&source.text))?;
    if let Compiled::Refused(complaint) = folder.compile(&interpreter, &["-m", "py_compile", COPY])? {
        return Err(folder.compile_error(&complaint, COPY, source));
    }
    let mut words = vec![interpreter.as_str(), COPY];
    if let Some(function) = function {
        if !source
            .tokens()
            .windows(2)
            .any(|pair| pair == ["def", function.name] || pair == [function.name, "="])
        {
            return Err(missing_function(source, function));
        }
        folder.write("driver.py", include_str!("drivers/driver.py"))?;
        words.insert(1, "driver.py");
        words.extend([function.name, ANSWER_FILE]);
        words.extend((function.site == Site::LeetCode).then_some("leetcode"));
    }
    Ok(Launch {
        words: words.into_iter().map(Into::into).collect(),
        memory_flag: None,
        file_name: COPY.into(),
    })
}

/// The interpreter itself: a version manager's shim in front of it would slow every case down.
fn find_interpreter(folder: &Folder) -> Result<Option<String>> {
    for name in ["python3", "python", "py"] {
        let ask = "import sys; assert sys.version_info[0] == 3; print(sys.executable)";
        if let Compiled::Done(path) = folder.compile(name, &["-c", ask])? {
            return Ok(Some(path.lines().last().filter(|path| !path.is_empty()).unwrap_or(name).into()));
        }
    }
    Ok(None)
}

/// The copy is UTF-8, whatever the original says of itself in its first two lines.
fn without_coding_line(text: &str) -> String {
    let declares = |line: &str| line.trim_start().starts_with('#') && line.contains("coding");
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index < 2 && declares(line) { "\n" } else { line }).collect()
}
