//! Hunts for an input that a solution gets wrong, shrinks it, and looks for a pattern in the failures.

mod build;
mod complaints;
mod hints;
mod hunt;
mod plan;
mod report;
mod run;
mod shrink;
mod tester;
mod warm;

pub use build::{Program, Solution};
pub use hunt::{Settings, run};
pub use report::{Failure, Peak, Progress, Report, Shown};
pub use run::{Limits, take_over_process};
pub use tester::Verdict;
