//! Timing, checking that answers agree, and keeping the results.

use std::collections::BTreeMap;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

/// Work is repeated until it has taken this many milliseconds, or has run five times and for a tenth of them.
const REPEAT_FOR: f64 = 150.0;

/// A route's cost, if there is a route.
pub type Cost = Option<f64>;

/// Stands for a list of cells with their costs, to compare it with another.
pub fn checksum<Cell>(list: Vec<(Cell, f64)>) -> f64 {
    black_box(list).iter().map(|(_, cost)| 1000.0 + cost).sum()
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Effort {
    #[default]
    Full,
    Quick,
    Check,
}

/// One side's figure for one case.
#[derive(Serialize)]
pub struct Side {
    pub name: &'static str,
    /// Milliseconds with set-up, or what else the table measures.
    pub value: f64,
    /// Milliseconds once the side is set up, where `value` is not that already.
    pub reused: Option<f64>,
}

impl Side {
    pub fn new(name: &'static str, value: f64) -> Self {
        Self { name, value, reused: None }
    }
}

/// One case. The first side is the one that the others are compared with; a case that failed has none.
#[derive(Serialize)]
struct Row {
    table: &'static str,
    case: String,
    note: String,
    sides: Vec<Side>,
}

#[derive(Default)]
pub struct Bench {
    pub effort: Effort,
    pub only: Vec<String>,
    pub failures: Vec<String>,
    rows: Vec<Row>,
}

impl Bench {
    pub fn wants(&self, case: &str) -> bool {
        // The space lets "K=1 " tell K=1 from K=10.
        self.only.iter().all(|text| format!("{case} ").contains(text))
    }

    pub fn with_slow_peers(&self) -> bool {
        self.effort != Effort::Quick
    }

    /// `full`, or `small` when only agreement is checked.
    pub fn sized(&self, full: usize, small: usize) -> usize {
        if self.effort == Effort::Check { small } else { full }
    }

    /// The side of the suite's maps.
    pub fn side(&self) -> usize {
        self.sized(1000, 140)
    }

    /// The median milliseconds of each of the times that `round` returns.
    pub fn repeat<const N: usize>(&self, mut round: impl FnMut() -> Result<[f64; N]>) -> Result<[f64; N]> {
        let begun = Instant::now();
        let mut rounds = vec![round()?];
        let is_enough = |rounds: usize| {
            let spent = begun.elapsed().as_secs_f64() * 1e3;
            self.effort == Effort::Check || spent > REPEAT_FOR || (rounds >= 5 && spent > REPEAT_FOR / 10.0)
        };
        while !is_enough(rounds.len()) {
            rounds.push(round()?);
        }
        Ok(std::array::from_fn(|column| {
            rounds.sort_by(|a, b| a[column].total_cmp(&b[column]));
            rounds[(rounds.len() - 1) / 2][column]
        }))
    }

    /// Times work that needs no set-up.
    pub fn time_whole<Answer>(
        &self,
        name: &'static str,
        mut work: impl FnMut() -> Result<Answer>,
    ) -> Result<(Side, Answer)> {
        let mut answer = None;
        let [value] = self.repeat(|| {
            let (time, result) = clock(&mut work)?;
            answer = Some(result);
            Ok([time])
        })?;
        Ok((Side::new(name, value), answer.expect("there is a first round")))
    }

    /// Prints a case and keeps it. `note` names the engine that answered.
    pub fn record(&mut self, table: &'static str, case: &str, note: &str, sides: Vec<Side>) {
        if self.effort != Effort::Check {
            print!("{table:9} {case:40} {note:12}");
            for (index, side) in sides.iter().enumerate() {
                print!(" | {} {}", side.name, figure(side.value));
                side.reused.inspect(|&reused| print!(" ({})", figure(reused)));
                if index > 0 {
                    print!(" {}x", figure(side.value / sides[0].value));
                }
            }
            println!();
        }
        self.rows.push(Row { table, case: case.into(), note: note.into(), sides });
    }

    /// Keeps a case that failed, so that no mean hides it, and lets the run go on.
    pub fn record_failure(&mut self, table: &'static str, case: &str, error: &anyhow::Error) {
        let note = format!("{error:#}");
        eprintln!("FAILED {table} {case}: {note}");
        self.failures.push(format!("{table} {case}"));
        self.rows.push(Row { table, case: case.into(), note, sides: Vec::new() });
    }

    /// Prints the section's means, saves its rows in `folder`, and returns how many there were.
    pub fn finish_section(&mut self, section: &str, folder: Option<&Path>) -> Result<usize> {
        let rows = std::mem::take(&mut self.rows);
        if self.effort == Effort::Check {
            println!("{section}: {} cases", rows.len());
        } else {
            print_means(&rows);
        }
        if let Some(folder) = folder.filter(|_| !rows.is_empty()) {
            let lines = rows.iter().map(serde_json::to_string).collect::<Result<Vec<_>, _>>()?;
            let path = folder.join(format!("{section}.jsonl"));
            fs::create_dir_all(folder)
                .and_then(|()| fs::write(&path, lines.join("\n") + "\n"))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        Ok(rows.len())
    }
}

fn print_means(rows: &[Row]) {
    let mut ratios = BTreeMap::<_, Vec<f64>>::new();
    for row in rows {
        for peer in row.sides.iter().skip(1) {
            ratios.entry((row.table, peer.name)).or_default().push(peer.value / row.sides[0].value);
        }
    }
    for ((table, peer), mut ratios) in ratios {
        ratios.sort_by(f64::total_cmp);
        let mean = (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        let [mean, least, most] = [mean, ratios[0], ratios[ratios.len() - 1]].map(figure);
        println!("== {table}, {peer}: mean {mean}x, from {least}x to {most}x");
    }
}

/// The milliseconds that `work` takes, and its result.
pub fn clock<T>(work: impl FnOnce() -> Result<T>) -> Result<(f64, T)> {
    let begun = Instant::now();
    let result = black_box(work()?);
    Ok((begun.elapsed().as_secs_f64() * 1e3, result))
}

/// Three significant digits, and every digit before the point.
fn figure(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{value:.decimals$}")
}

/// Fails unless the costs are equal: exactly if whole, else to the relative 1e-6 that wallhop promises.
pub fn agree(case: &str, peer: &str, ours: Cost, theirs: Cost) -> Result<()> {
    let equal = match (ours, theirs) {
        (Some(ours), Some(theirs)) if ours.fract() + theirs.fract() > 0.0 => {
            (ours - theirs).abs() <= 1e-6 * theirs
        }
        _ => ours == theirs,
    };
    ensure!(equal, "{case}: the answer should be {ours:?}, but {peer} answers {theirs:?}");
    Ok(())
}

pub fn agree_on_all(case: &str, peer: &str, ours: &[Cost], theirs: &[Cost]) -> Result<()> {
    ensure!(ours.len() == theirs.len(), "{case}: {} answers, but {peer} has {}", ours.len(), theirs.len());
    for (index, (&ours, &theirs)) in ours.iter().zip(theirs).enumerate() {
        agree(case, peer, ours, theirs).with_context(|| format!("answer {index} differs"))?;
    }
    Ok(())
}
