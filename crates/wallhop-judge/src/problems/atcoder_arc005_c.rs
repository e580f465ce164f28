//! <https://atcoder.jp/contests/arc005/tasks/arc005_3>

use crate::Result;
use crate::input::{Lines, Text};
use crate::movement::Movement;
use crate::problem::{Bounds, Case, Ends, Problem};
use crate::search::Question;

const MARKERS: [u8; 2] = *b"sg";
const BREAKS: usize = 2;

pub(super) static PROBLEM: Problem = Problem {
    name: "atcoder-arc005-c",
    summary: "whether two breaks are enough to get from s to g",
    read,
    write: |board| format!("{} {}\n{}", board.rows, board.cols, board.marked(MARKERS)),
    movement: Movement::BREAK,
    question: Question::Possible,
    print: |found| if found.count.is_some() { "YES" } else { "NO" }.into(),
    check: None,
    bounds: Bounds {
        cells: 2..=usize::MAX,
        budget: BREAKS..=BREAKS,
        ends: Ends::Anywhere,
        ..Bounds::sides(1..=500)
    },
    samples: &[(4, 5), (4, 4), (10, 10), (6, 6), (1, 10)],
    allowance: None,
    function: None,
};

fn read(text: &Text) -> Result<Case> {
    let mut lines = Lines::new(text);
    let [rows, cols] = lines.numbers(["the height", "the width"])?;
    lines.marked(rows, cols, MARKERS, BREAKS)
}
