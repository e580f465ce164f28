//! JavaScript: a CommonJS script for Node, as the sites run it.

use super::folder::Compiled;
use super::job::{ANSWER_FILE, Job, Launch};
use crate::Result;

const COPY: &str = "submitted.cjs";

/// In KiB: just under the most that macOS gives a process. On Windows the stack is fixed in the program.
const STACK_FLAG: &str = if cfg!(windows) { "--stack-size=984" } else { "--stack-size=60000" };

pub(super) fn build(job: &Job) -> Result<Launch> {
    let Job { source, function, folder, .. } = *job;
    match folder.compile("node", &["--check", folder.write(COPY, &source.text)?])? {
        Compiled::Done(_) => {}
        Compiled::Missing => return Err(job.missing_tool("node")),
        Compiled::Refused(complaint) => return Err(job.compile_error(&complaint, COPY)),
    }
    if let Some(function) = function {
        if !source.text.contains(function.name) {
            return Err(job.missing_function(function));
        }
        let driver = include_str!("drivers/driver.cjs");
        let driver = driver.replace("FUNCTION", function.name).replace("ANSWER_FILE", ANSWER_FILE);
        folder.write(COPY, format!("{}\n;{driver}", source.text))?;
    }
    Ok(Launch {
        runner: Some(folder.write("runner.cjs", include_str!("runners/runner.cjs"))?),
        heap_flag: Some(|megabytes| format!("--max-old-space-size={megabytes}")),
        ..Launch::new(["node", STACK_FLAG], &[COPY], COPY)
    })
}
