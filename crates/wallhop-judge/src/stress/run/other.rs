//! Systems without process groups: a program's children are found through the process table alone, and
//! its stack is set when it is linked.

use std::ffi::c_int;
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

pub(super) const ENDING_SIGNALS: &[c_int] = &[SIGINT, SIGTERM];

pub(super) fn isolate(_: &mut Command, _: usize) {}

pub(super) fn try_wait(child: &mut Child) -> io::Result<Option<(ExitStatus, Duration, usize)>> {
    Ok(child.try_wait()?.map(|status| (status, Duration::ZERO, 0)))
}

pub(super) fn kill_group(_: u32) {}

pub(super) fn kill_child(_: u32) -> bool {
    false
}

pub(super) fn has_children() -> bool {
    false
}

pub(super) fn adopt_orphans() -> bool {
    false
}
