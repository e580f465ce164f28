//! A child process and all that it starts: their memory, and their end.
//!
//! Three nets catch them. The process group holds all that do not leave it. The process table shows
//! descendants while their parents live. And where orphans are adopted, what is left shows as our own
//! children.

use std::collections::HashSet;
use std::io;
use std::process::{Child, ExitStatus};
use std::sync::OnceLock;
use std::time::Duration;

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::os;

const WEIGH_EVERY: Duration = Duration::from_millis(10);
/// Reading the whole process table takes milliseconds.
const SEARCH_EVERY: Duration = Duration::from_millis(200);

/// Set once orphans come to us: the children that we had before, such as a shell's `tee`.
static EARLIER_CHILDREN: OnceLock<HashSet<Pid>> = OnceLock::new();

pub(super) fn adopt_orphans() {
    if os::adopt_orphans() {
        EARLIER_CHILDREN.get_or_init(|| own_children(&mut System::new()));
    }
}

pub(super) struct Family {
    head: Child,
    has_ended: bool,
    members: Vec<Pid>,
    system: System,
    peak: usize,
    weighed_at: Duration,
    searched_at: Duration,
}

impl Family {
    pub fn new(head: Child) -> Self {
        let (members, zero) = (vec![Pid::from_u32(head.id())], Duration::ZERO);
        Self {
            head,
            has_ended: false,
            members,
            system: System::new(),
            peak: 0,
            weighed_at: zero,
            searched_at: zero,
        }
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        let Some((status, peak)) = os::try_wait(&mut self.head)? else { return Ok(None) };
        self.has_ended = true;
        self.members.retain(|pid| pid.as_u32() != self.head.id());
        self.peak = self.peak.max(peak);
        Ok(Some(status))
    }

    /// The most resident bytes so far, `age` after the start.
    pub fn peak_memory(&mut self, age: Duration) -> usize {
        if !self.has_ended && age >= self.weighed_at + WEIGH_EVERY {
            self.weighed_at = age;
            if age >= self.searched_at + SEARCH_EVERY {
                self.searched_at = age;
                self.search();
            }
            let now: u64 = self.living().map(Process::memory).sum();
            self.peak = self.peak.max(usize::try_from(now).unwrap_or(usize::MAX));
        }
        self.peak
    }

    /// Forgets the dead, whose numbers others may get.
    fn living(&mut self) -> impl Iterator<Item = &Process> {
        self.system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&self.members),
            true,
            basics().with_memory(),
        );
        self.members.retain(|&pid| self.system.process(pid).is_some());
        self.members.iter().filter_map(|&pid| self.system.process(pid))
    }

    fn search(&mut self) {
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, basics());
        let is_adopted = |pid, parent: Pid| {
            parent.as_u32() == std::process::id()
                && EARLIER_CHILDREN.get().is_some_and(|own| !own.contains(&pid))
        };
        let mut members: HashSet<_> = self.members.iter().copied().collect();
        let mut known = 0;
        while std::mem::replace(&mut known, members.len()) < members.len() {
            for (&pid, process) in self.system.processes() {
                if process.parent().is_some_and(|parent| members.contains(&parent) || is_adopted(pid, parent))
                {
                    members.insert(pid);
                }
            }
        }
        self.members = members.into_iter().collect();
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if !self.has_ended {
            self.search();
        }
        os::kill_group(self.head.id());
        if !self.members.is_empty() {
            self.living().for_each(|process| _ = process.kill());
        }
        if !self.has_ended {
            let _ = self.head.kill();
            let _ = self.head.wait();
        }
        let Some(earlier) = EARLIER_CHILDREN.get() else { return };
        // Each round's dead leave their own children to us.
        loop {
            let orphans: Vec<_> = own_children(&mut self.system).difference(earlier).copied().collect();
            if orphans.iter().filter(|pid| os::kill_child(pid.as_u32())).count() == 0 {
                break;
            }
        }
    }
}

fn own_children(system: &mut System) -> HashSet<Pid> {
    if !os::has_children() {
        return HashSet::new();
    }
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, basics());
    let own = Some(Pid::from_u32(std::process::id()));
    system.processes().iter().filter(|(_, process)| process.parent() == own).map(|(&pid, _)| pid).collect()
}

fn basics() -> ProcessRefreshKind {
    ProcessRefreshKind::nothing().without_tasks()
}
