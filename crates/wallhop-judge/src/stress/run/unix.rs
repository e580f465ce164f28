//! Process groups, resource limits and what a child used, for which the standard library has no calls.

#![allow(unsafe_code)]

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use libc::{c_int, pid_t};

pub(super) const ENDING_SIGNALS: &[c_int] = &[libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

/// Gives the program a process group of its own, a judge's stack, and no core files to leave about.
pub(super) fn isolate(command: &mut Command, stack_bytes: usize) {
    let prepare = move || {
        for (resource, wanted) in [(libc::RLIMIT_STACK, stack_bytes as libc::rlim_t), (libc::RLIMIT_CORE, 0)]
        {
            let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
            // SAFETY: both calls get a pointer to a live `rlimit`. On failure the old limit stays.
            unsafe {
                if libc::getrlimit(resource, &mut limit) == 0 {
                    limit.rlim_cur = wanted.min(limit.rlim_max);
                    libc::setrlimit(resource, &limit);
                }
            }
        }
        // Should we be killed outright, an endless loop must not outlive us.
        #[cfg(target_os = "linux")]
        // SAFETY: this option takes one integer and touches no memory.
        unsafe {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
        }
        Ok(())
    };
    // SAFETY: between fork and exec `prepare` makes only plain system calls: it neither locks nor allocates.
    unsafe { command.process_group(0).pre_exec(prepare) };
}

/// Reaps the child if it has ended, and gives its CPU time and its peak bytes, or 0 where those are not known.
pub(super) fn try_wait(child: &mut Child) -> io::Result<Option<(ExitStatus, Duration, usize)>> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zero is valid, and the pointers are to live values.
    let (reaped, usage, own_usage) = unsafe {
        let (mut usage, mut own_usage): (libc::rusage, libc::rusage) = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_SELF, &mut own_usage);
        (libc::wait4(child.id() as pid_t, &mut status, libc::WNOHANG, &mut usage), usage, own_usage)
    };
    match reaped {
        -1 => Err(io::Error::last_os_error()),
        0 => Ok(None),
        _ => {
            // A child starts as a copy of us, so a peak no higher than ours may well be ours.
            let peak = if usage.ru_maxrss > own_usage.ru_maxrss { usage.ru_maxrss as usize } else { 0 };
            let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
            let time = [usage.ru_utime, usage.ru_stime]
                .map(|part| Duration::new(part.tv_sec as u64, part.tv_usec as u32 * 1000));
            Ok(Some((ExitStatus::from_raw(status), time[0] + time[1], peak.saturating_mul(unit))))
        }
    }
}

pub(super) fn kill_group(head: u32) {
    // SAFETY: takes two integers and touches no memory.
    unsafe { libc::killpg(head as pid_t, libc::SIGKILL) };
}

/// Kills and reaps a child of ours. False if it could not be killed.
pub(super) fn kill_child(pid: u32) -> bool {
    // SAFETY: `waitpid` accepts a null status.
    unsafe {
        libc::kill(pid as pid_t, libc::SIGKILL) == 0
            && libc::waitpid(pid as pid_t, std::ptr::null_mut(), 0) > 0
    }
}

pub(super) fn has_children() -> bool {
    // SAFETY: zero is a valid `siginfo_t`, and the pointer is to a live one. Nothing is reaped.
    unsafe {
        let mut info: libc::siginfo_t = std::mem::zeroed();
        libc::waitid(libc::P_ALL, 0, &mut info, libc::WEXITED | libc::WNOHANG | libc::WNOWAIT) == 0
    }
}

/// Asks that descendants whose parents die become our children. False where the system cannot.
#[cfg(target_os = "linux")]
pub(super) fn adopt_orphans() -> bool {
    // SAFETY: this option takes one integer and touches no memory.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) == 0 }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn adopt_orphans() -> bool {
    false
}
