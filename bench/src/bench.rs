//! Timing, checking that answers agree, and keeping the results.

use std::collections::BTreeMap;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde::Serialize;

/// Work that takes longer than this many milliseconds is not repeated.
const LONG_RUN: f64 = 1000.0;

/// A route's cost, if there is a route.
pub type Cost = Option<f64>;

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
    /// Milliseconds, or MiB in a table of memory.
    pub value: f64,
    /// Milliseconds to build the side's own form of the map, plus what its first run took extra.
    pub setup: Option<f64>,
}

impl Side {
    pub fn new(name: &'static str, value: f64) -> Self {
        Self { name, value, setup: None }
    }

    /// The figures for one query, of a run that answered `queries`.
    pub fn per(self, queries: usize) -> Self {
        Self { value: self.value / queries as f64, ..self }
    }
}

/// One case. The first side is the one that the others are compared with.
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

    /// Times `build` once, and `query` on what it built as the median of the runs after the first.
    pub fn time<State, Answer>(
        &self,
        name: &'static str,
        build: impl FnOnce() -> Result<State>,
        mut query: impl FnMut(&mut State) -> Result<Answer>,
    ) -> Result<(Side, Answer, State)> {
        let (building, state) = clock(build);
        let mut state = state?;
        let (first, answer) = clock(|| query(&mut state));
        let mut answer = answer?;
        let mut runs = Vec::new();
        let mut spent = 0.0;
        while first < LONG_RUN && !self.has_enough(runs.len(), spent) {
            let (run, again) = clock(|| query(black_box(&mut state)));
            answer = again?;
            runs.push(run);
            spent += run;
        }
        runs.sort_by(f64::total_cmp);
        let value = runs.get(runs.len() / 2).copied().unwrap_or(first);
        Ok((Side { name, value, setup: Some(building + (first - value).max(0.0)) }, answer, state))
    }

    /// Times work that needs no set-up.
    pub fn time_whole<Answer>(
        &self,
        name: &'static str,
        mut work: impl FnMut() -> Result<Answer>,
    ) -> Result<(Side, Answer)> {
        let (side, answer, ()) = self.time(name, || Ok(()), |()| work())?;
        Ok((Side::new(name, side.value), answer))
    }

    fn has_enough(&self, runs: usize, spent: f64) -> bool {
        match self.effort {
            Effort::Full => (runs >= 5 && spent > 40.0) || (runs >= 3 && spent > 250.0) || spent > 500.0,
            Effort::Quick => (runs >= 3 && spent > 20.0) || spent > 150.0,
            // One repeat, so that the answer checked comes from reused buffers.
            Effort::Check => runs >= 1,
        }
    }

    /// Prints a case and keeps it. `note` names the engine that answered.
    pub fn record(&mut self, table: &'static str, case: &str, note: &str, sides: Vec<Side>) {
        if self.effort != Effort::Check {
            let own = &sides[0];
            print!("{table:12} {case:32} {:>9} {note:14}", figure(own.value));
            if let Some(setup) = own.setup {
                print!(" set-up {:>6}", figure(setup));
            }
            for peer in &sides[1..] {
                print!(" | {} {:>7} {:>7}x", peer.name, figure(peer.value), figure(peer.value / own.value));
            }
            println!();
        }
        self.rows.push(Row { table, case: case.into(), note: note.into(), sides });
    }

    /// Prints the section's means, saves its rows in `folder`, and returns how many there were.
    pub fn finish_section(&mut self, section: &str, folder: Option<&Path>) -> Result<usize> {
        let rows = std::mem::take(&mut self.rows);
        if self.effort == Effort::Check {
            println!("{section}: {} cases agree", rows.len());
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
        for peer in &row.sides[1..] {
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
fn clock<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let begun = Instant::now();
    let result = black_box(work());
    (begun.elapsed().as_secs_f64() * 1e3, result)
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
    ensure!(equal, "{case}: wallhop answers {ours:?}, but {peer} answers {theirs:?}");
    Ok(())
}

pub fn agree_on_all(case: &str, peer: &str, ours: &[Cost], theirs: &[Cost]) -> Result<()> {
    ensure!(ours.len() == theirs.len(), "{case}: {} answers, but {peer} has {}", ours.len(), theirs.len());
    for (index, (&ours, &theirs)) in ours.iter().zip(theirs).enumerate() {
        agree(case, peer, ours, theirs).with_context(|| format!("answer {index} differs"))?;
    }
    Ok(())
}
