//! Measures wallhop beside its peers, and fails if any two of them disagree on an answer.

mod bench;
mod kinds;
mod map;
mod peers;
mod race;
mod sections;

use anyhow::{Result, bail, ensure};
use lexopt::prelude::*;

use bench::{Bench, Effort};
use sections::{SECTIONS, memory};

const USAGE: &str = "\
usage: wallhop-bench [SECTION...] [--only TEXT]... [--quick | --check] [--keep FOLDER]

  --only TEXT    only the cases whose name holds TEXT; when repeated, all of them
  --quick        leave out the slow peers, and repeat less
  --check        small maps, one run each: only shows that the answers agree
  --keep FOLDER  save each section's results as FOLDER/SECTION.jsonl

sections (default: all):";

fn main() -> Result<()> {
    let mut bench = Bench::default();
    let mut chosen = Vec::new();
    let mut folder = None;
    let mut arguments = lexopt::Parser::from_env();
    while let Some(argument) = arguments.next()? {
        match argument {
            Long("only") => bench.only.push(arguments.value()?.string()?),
            Long("quick") => bench.effort = Effort::Quick,
            Long("check") => bench.effort = Effort::Check,
            Long("keep") => folder = Some(std::path::PathBuf::from(arguments.value()?)),
            Long(memory::CHILD_FLAG) => return memory::child(),
            Long("help") | Short('h') => {
                println!("{USAGE}");
                SECTIONS.iter().for_each(|section| println!("  {:9} {}", section.name, section.about));
                return Ok(());
            }
            Value(name) => match SECTIONS.iter().find(|section| name == section.name) {
                Some(section) => chosen.push(section),
                None => bail!("there is no section {name:?}; --help lists them"),
            },
            _ => bail!("{}; --help lists the flags", argument.unexpected()),
        }
    }
    if chosen.is_empty() {
        chosen.extend(SECTIONS);
    }
    ensure!(
        folder.is_none() || (bench.effort == Effort::Full && bench.only.is_empty()),
        "--keep saves whole sections only; leave out --only, --quick and --check"
    );

    let mut cases = 0;
    for section in chosen {
        (section.run)(&mut bench)?;
        cases += bench.finish_section(section.name, folder.as_deref())?;
    }
    ensure!(cases > 0 || bench.only.is_empty(), "no case's name holds {:?}", bench.only);
    println!("{cases} cases, and all answers agree");
    Ok(())
}
