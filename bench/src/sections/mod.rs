//! The parts of the benchmark, each of which can be run alone.

mod budgets;
pub mod memory;
mod movingai;
mod processes;
mod scaling;
mod weighted;

use crate::bench::Bench;

pub struct Section {
    pub name: &'static str,
    pub about: &'static str,
    pub run: fn(&mut Bench) -> anyhow::Result<()>,
}

pub const SECTIONS: &[Section] = &[
    Section { name: "suite", about: "nine kinds of map with 0, 1 and 10 breaks", run: budgets::suite },
    Section { name: "ends", about: "the suite between inner cells, in four directions", run: budgets::ends },
    Section { name: "jump", about: "the same kinds with pits and one jump", run: budgets::jump },
    Section { name: "movingai", about: "seven published maps, from WALLHOP_DATA", run: movingai::run },
    Section { name: "weighted", about: "routes over costs from 1 to 9", run: weighted::routes },
    Section { name: "field", about: "the cost of reaching every cell", run: weighted::fields },
    Section { name: "batch", about: "two threads against one", run: scaling::batch },
    Section { name: "scale", about: "ten times the cells: time and memory", run: scaling::tenfold },
    Section { name: "short", about: "20 moves on a huge map against a small one", run: scaling::short },
    Section { name: "memory", about: "peak memory with 10 breaks", run: memory::run },
    Section { name: "judge", about: "the judge command beside Java, as processes", run: processes::judge },
    Section { name: "stress", about: "the stress command catching a fault", run: processes::stress },
];
