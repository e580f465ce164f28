//! Runs a program under limits, and leaves nothing of it behind.

mod capture;
mod family;
#[cfg_attr(not(unix), path = "other.rs")]
#[cfg_attr(unix, path = "unix.rs")]
mod os;

use std::io;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::{Duration, Instant};

use capture::Capture;
use family::Family;

use crate::{Error, Result};

/// Far more than any answer: the longest, a path, has under a million letters.
pub(super) const MOST_OUTPUT: usize = 16 << 20;

/// As much stack as the most generous judges give.
pub(super) const STACK_BYTES: usize = 512 << 20;

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// For a process that does nothing but stress tests: Ctrl-C and the like then stop the solution and end
/// the test with [`Error::Interrupted`], and on Linux even a solution's daemons are found and stopped.
pub fn take_over_process() -> Result<()> {
    INTERRUPTED.store(false, Ordering::Relaxed);
    for &signal in os::ENDING_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED))
            .map_err(|error| Error::Invalid(format!("cannot listen for Ctrl-C: {error}")))?;
    }
    family::adopt_orphans();
    Ok(())
}

#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// By the clock, so that a program that waits for ever is stopped too.
    pub time: Duration,
    /// Resident bytes of the program and its children together.
    pub memory: usize,
}

pub(super) enum Ending {
    Done,
    /// With the exit code or the signal, in words.
    Failed(String),
    TimeLimit,
    MemoryLimit,
    Flood,
    /// Stopped at the deadline, with no verdict.
    Abandoned,
}

pub(super) struct Run {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr_start: Vec<u8>,
    pub stderr_end: Vec<u8>,
    pub time: Duration,
    pub memory: usize,
}

/// A program that is running, and is stopped with all its children when this is dropped.
pub(super) struct Running {
    family: Family,
    stdout: Option<Capture>,
    stderr: Option<Capture>,
    began: Instant,
}

/// Starts `command`, whose standard input is set. Unless `keep_stdout`, what it prints there is dropped.
pub(super) fn start(mut command: Command, keep_stdout: bool) -> io::Result<Running> {
    command.stdout(if keep_stdout { Stdio::piped() } else { Stdio::null() }).stderr(Stdio::piped());
    os::isolate(&mut command);
    let mut child = command.spawn()?;
    let began = Instant::now();
    let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
    Ok(Running {
        family: Family::new(child),
        stdout: stdout.map(|pipe| Capture::new(pipe, MOST_OUTPUT)).transpose()?,
        stderr: stderr.map(|pipe| Capture::new(pipe, 6000)).transpose()?,
        began,
    })
}

impl Running {
    pub fn finish(self, limits: Limits, deadline: Option<Instant>) -> Result<Run> {
        let Self { mut family, stdout, stderr, began } = self;
        let lost = |error| Error::Invalid(format!("cannot wait for the program: {error}"));
        let mut ending = loop {
            let (status, time) = (family.try_wait().map_err(lost)?, began.elapsed());
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Error::Interrupted);
            } else if family.peak_memory(time) > limits.memory {
                break Ending::MemoryLimit;
            } else if let Some(status) = status {
                break if status.success() { Ending::Done } else { Ending::Failed(describe(status)) };
            } else if stdout.as_ref().is_some_and(Capture::has_overflowed) {
                break Ending::Flood;
            } else if time > limits.time {
                break Ending::TimeLimit;
            } else if deadline.is_some_and(|deadline| Instant::now() > deadline) {
                break Ending::Abandoned;
            }
            // A tiny case in C++ is over in a millisecond; a long run need not be watched so closely.
            std::thread::sleep((time / 16).clamp(Duration::from_micros(200), Duration::from_millis(5)));
        };
        let time = began.elapsed();
        let memory = family.peak_memory(time);
        drop(family);
        let [stdout, stderr] =
            [stdout, stderr].map(|capture| capture.map(Capture::finish).unwrap_or_default());
        if stdout.has_overflowed && matches!(ending, Ending::Done) {
            ending = Ending::Flood;
        }
        Ok(Run {
            ending,
            stdout: stdout.start,
            stderr_start: stderr.start,
            stderr_end: stderr.end,
            time,
            memory,
        })
    }
}

fn describe(status: ExitStatus) -> String {
    status.code().map_or_else(
        || format!("killed by {status}").replace("signal:", "signal"),
        |code| format!("exit code {code}"),
    )
}
