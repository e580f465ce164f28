//! The parts of the benchmark that are not races on one thread. Each can be run alone.

mod batch;
pub mod memory;
mod processes;
mod warm;

use crate::bench::Bench;

pub struct Section {
    pub name: &'static str,
    pub about: &'static str,
    pub run: fn(&mut Bench) -> anyhow::Result<()>,
}

pub const SECTIONS: &[Section] = &[
    Section { name: "batch", about: "two threads against one", run: batch::run },
    Section { name: "memory", about: "peak memory with 10 breaks", run: memory::run },
    Section { name: "judge", about: "the judge command beside Java, as processes", run: processes::judge },
    Section { name: "stress", about: "the stress command catching a fault", run: processes::stress },
    Section { name: "warm", about: "the cases that stress runs, warm and a process each", run: warm::run },
];
