//! Measures wallhop beside its peers, and fails if any two of them disagree on an answer.

mod bench;
mod course;
mod kinds;
mod map;
mod ours;
mod peers;
mod published;
mod question;
mod races;
mod sections;

use std::time::Instant;

use anyhow::{Result, bail, ensure};
use lexopt::prelude::*;

use bench::{Bench, Effort};
use races::TABLES;
use sections::{SECTIONS, memory};

const USAGE: &str = "\
usage: wallhop-bench [SECTION...] [--only TEXT]... [--quick | --check] [--keep FOLDER]

  --only TEXT    only the cases whose name holds TEXT; when repeated, all of them
  --quick        leave out the slow peers
  --check        small maps, one run each: only shows that the answers agree
  --keep FOLDER  save each section's results as FOLDER/SECTION.jsonl

sections (default: all):";

fn main() -> Result<()> {
    let tables = TABLES.iter().map(|table| (table.name, table.about));
    let all: Vec<_> = tables.chain(SECTIONS.iter().map(|section| (section.name, section.about))).collect();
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
                all.iter().for_each(|(name, about)| println!("  {name:9} {about}"));
                return Ok(());
            }
            Value(given) => match all.iter().find(|&&(name, _)| given == name) {
                Some(&(name, _)) => chosen.push(name),
                None => bail!("there is no section {given:?}; --help lists them"),
            },
            _ => bail!("{}; --help lists the flags", argument.unexpected()),
        }
    }
    if chosen.is_empty() {
        chosen.extend(all.iter().map(|&(name, _)| name));
    }
    ensure!(
        folder.is_none() || (bench.effort != Effort::Quick && bench.only.is_empty()),
        "--keep saves whole sections only; leave out --only and --quick"
    );

    let (begun, mut cases) = (Instant::now(), 0);
    for name in chosen {
        if let Some(table) = TABLES.iter().find(|table| table.name == name) {
            table.run(&mut bench);
        } else if let Some(section) = SECTIONS.iter().find(|section| section.name == name)
            && let Err(error) = (section.run)(&mut bench)
        {
            bench.record_failure(name, "the rest", &error);
        }
        cases += bench.finish_section(name, folder.as_deref())?;
    }
    ensure!(cases > 0 || bench.only.is_empty(), "no case's name holds {:?}", bench.only);
    ensure!(bench.failures.is_empty(), "these cases failed:\n  {}", bench.failures.join("\n  "));
    println!("{cases} cases in {} s, and all answers agree", begun.elapsed().as_secs());
    Ok(())
}
