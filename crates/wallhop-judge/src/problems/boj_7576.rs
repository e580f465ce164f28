//! <https://www.acmicpc.net/problem/7576>

use wallhop::{Cell, Pos};

use crate::Result;
use crate::generate::Board;
use crate::input::{Lines, Text};
use crate::movement::Movement;
use crate::problem::{Bounds, Case, Ends, Problem};
use crate::search::{Found, Question};

pub(super) static PROBLEM: Problem = Problem {
    name: "boj-7576",
    summary: "days until ripeness has spread to every tomato; width first",
    read,
    write,
    movement: Movement::WALK,
    question: Question::Farthest,
    print: Found::count_or_minus_one,
    check: None,
    bounds: Bounds { ends: Ends::Sources, mend: keep_a_tomato, ..Bounds::sides(2..=1000) },
    samples: &[(4, 6), (5, 5), (2, 2)],
    allowance: Some((1, 256)),
    function: None,
};

fn read(text: &Text) -> Result<Case> {
    let mut lines = Lines::new(text);
    let [cols, rows] = lines.numbers(["the width", "the height"])?;
    let mut starts = Vec::new();
    let choices = "1 for a ripe tomato, 0 for an unripe one or -1 for an empty slot";
    let grid = lines.spaced_with(rows, cols, choices, |pos, word| match word {
        b"1" => {
            starts.push(pos);
            Some(Cell::Open)
        }
        b"0" => Some(Cell::Open),
        b"-1" => Some(Cell::Wall),
        _ => None,
    })?;
    Ok(Case { grid, starts, goal: None, budget: 0 })
}

fn write(board: &Board) -> String {
    let mut words: Vec<_> = board.blocked.iter().map(|&blocked| if blocked { "-1" } else { "0" }).collect();
    for &start in &board.starts {
        words[board.index(start)] = "1";
    }
    let rows: String = words.chunks(board.cols).map(|row| row.join(" ") + "\n").collect();
    format!("{} {}\n{rows}", board.cols, board.rows)
}

fn keep_a_tomato(board: &mut Board) {
    if !board.blocked.contains(&false) {
        board.set(Pos::new(0, 0), false);
    }
}
