//! Peak resident memory of a whole process that loads one map and answers one question. Linux only.

use std::io::{Read, Write, stdin};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use wallhop::{Cell, Grid, Pos, Rules, Solver};

use crate::bench::{Bench, Cost, Side, agree};
use crate::kinds::{KINDS, MOST_BREAKS};
use crate::map::Map;
use crate::peers::bfs::Bfs;
use crate::question::Want;

/// The flag with which the benchmark runs itself as the measured process.
pub const CHILD_FLAG: &str = "memory-child";

pub fn run(bench: &mut Bench) -> Result<()> {
    for kind in KINDS {
        let case = kind.to_string();
        if bench.wants(&case) {
            let mut sides = Vec::new();
            for (name, side, want) in [
                ("cost only", bench.side(), Want::Cost),
                ("with the route", bench.side(), Want::Route),
                ("3163 x 3163", bench.sized(3163, 256), Want::Cost),
            ] {
                let map = kind.map(side);
                let expected = Bfs::dominance(&map).cost::<true>(map.corners(), MOST_BREAKS);
                sides.push(Side::new(name, peak(&case, &map, want, expected)?));
            }
            bench.record("memory", &case, "", sides);
        }
    }
    Ok(())
}

/// MiB to cross a square map with the most breaks. Fails unless the answer is `expected`.
fn peak(case: &str, map: &Map, want: Want, expected: Cost) -> Result<f64> {
    let mut request = vec![u8::from(want == Want::Route)];
    request.extend((map.rows as u16).to_le_bytes());
    request.extend(map.blocked.iter().map(|&blocked| u8::from(blocked)));
    let mut command = Command::new(std::env::current_exe()?);
    let mut child =
        command.arg(format!("--{CHILD_FLAG}")).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().context("the child has no input")?.write_all(&request)?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "{case}: the measured process ended with {}", output.status);
    let (cost, mebibytes) = serde_json::from_slice(&output.stdout)?;
    agree(case, "the measuring process", cost, expected)?;
    Ok(mebibytes)
}

/// Reads the map a row at a time, so that only wallhop's own copy of it counts.
pub fn child() -> Result<()> {
    let mut input = stdin().lock();
    let mut header = [0; 3];
    input.read_exact(&mut header)?;
    let side = usize::from(u16::from_le_bytes([header[1], header[2]]));
    let mut line = vec![0; side];
    let grid = Grid::from_rows(side, side, |_, cells| {
        input.read_exact(&mut line)?;
        for (cell, &blocked) in cells.iter_mut().zip(&line) {
            *cell = if blocked == 0 { Cell::Open } else { Cell::Wall };
        }
        anyhow::Ok(())
    })?;
    let mut solver = Solver::new(Rules::new().breaks(u32::from(MOST_BREAKS)))?;
    let (start, goal) = (Pos::new(0, 0), Pos::new(side - 1, side - 1));
    let cost = match header[0] {
        0 => solver.cost(&grid, start, goal)?,
        _ => solver.route(&grid, start, goal)?.map(|route| route.cost()),
    };

    // Unlike getrusage's figure, this one does not inherit the parent's peak.
    let status = std::fs::read_to_string("/proc/self/status").context("measuring memory needs Linux")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    let kibibytes: f64 = peak.context("/proc/self/status has no VmHWM")?.trim().parse()?;
    println!("{}", serde_json::to_string(&(cost, kibibytes / 1024.0))?);
    Ok(())
}
