//! Patterns in the runs so far. A hint is given only when no run speaks against it.

use std::collections::HashSet;

use super::complaints;
use super::tester::{Purpose, Record, Tester, Trial, Verdict};
use crate::Result;
use crate::bounds::Ends;
use crate::generate::{Board, Dice, Kind, Recipe};

/// A solution may fail on its very first case, which shows no pattern. So a few more are run.
pub(super) fn gather_evidence(tester: &mut Tester, board: &Board, verdict: Verdict, seed: u64) -> Result<()> {
    if board.cells() > 100 || verdict.is_limit() {
        return Ok(());
    }
    let dice = &mut Dice::new(seed);
    for (kind, size) in [
        (Kind::Empty, (3, 3)),
        (Kind::Empty, (2, 5)),
        (Kind::ExactBudget, (5, 5)),
        (Kind::OverBudget, (5, 5)),
        (Kind::Maze, (7, 7)),
        (Kind::Maze, (7, 3)),
        (Kind::Random, (4, 4)),
        (Kind::Random, (6, 6)),
        (Kind::Random, (3, 6)),
        (Kind::Serpentine, (5, 5)),
    ] {
        if kind.suits(tester.problem) && tester.has_time() {
            let board = Recipe::new(kind, size, dice).bake(tester.problem);
            tester.test(&board, Purpose::Evidence)?;
        }
    }
    Ok(())
}

pub(super) fn find(tester: &Tester, failure: &Trial) -> Vec<String> {
    let history = &tester.history[..];
    let has_goal = tester.problem.bounds.ends != Ends::Sources;
    let by_shape = || only_one_cell(history).filter(|_| has_goal).or_else(|| only_oblong(history));
    let hints = match failure.verdict {
        Some(Verdict::WrongAnswer) => match same_output(tester, failure) {
            Some(hint) => vec![Some(hint.into())],
            None => vec![
                other_budget(tester),
                constant_error(history),
                infinity_printed(history),
                by_shape(),
                threshold(tester),
            ],
        },
        Some(Verdict::Crash) => vec![complaints::explain(&failure.stderr).map(Into::into).or_else(by_shape)],
        // One that was stopped asleep has a detail, and no want of speed.
        Some(Verdict::TimeLimit)
            if failure.detail.is_none() && !history.iter().any(|record| is_wrong(&record)) =>
        {
            vec![
                tester
                    .program
                    .speed_advice()
                    .map(|advice| format!("No answer was wrong, so it is slow or stuck in a loop. {advice}")),
            ]
        }
        _ => Vec::new(),
    };
    hints.into_iter().flatten().collect()
}

fn is_wrong(record: &&Record) -> bool {
    record.verdict == Some(Verdict::WrongAnswer)
}

fn answered(history: &[Record]) -> impl Iterator<Item = &Record> {
    history.iter().filter(|record| record.verdict.is_none() || is_wrong(record))
}

fn same_output(tester: &Tester, failure: &Trial) -> Option<&'static str> {
    let mut outputs = answered(&tester.history).map(|record| record.texts.as_ref().map(|(_, output)| output));
    if tester.program.has_driver() || !outputs.all(|output| output == Some(&failure.actual)) {
        return None;
    }
    let answers: HashSet<_> = answered(&tester.history).map(|record| record.expected).collect();
    Some(match (failure.has_ignored_input, tester.problem.function()) {
        (true, Some(_)) if failure.actual.is_empty() => {
            "It never reads standard input. A command gets the arguments there, as a JSON object, and prints \
             the answer. To have your function called, give its file with no -- before it."
        }
        (true, _) => {
            "It never reads standard input, where each case is given, so its output is the same for every \
             input. It may be reading an old input.txt."
        }
        _ if answers.len() >= 3 => {
            "Its output is the same for every input. It may be reading an old input.txt in place of standard input."
        }
        _ => return None,
    })
}

fn other_budget(tester: &Tester) -> Option<String> {
    let budgets = tester.problem.budgets()?;
    let fits = |record: &Record, change: isize| -> Option<bool> {
        let (input, output) = record.texts.as_ref()?;
        // A table sized for the largest budget can hide the fault there.
        if record.verdict.is_none() && record.budget == *budgets.end() && budgets.start() < budgets.end() {
            return None;
        }
        Some(tester.problem.answer_with_budget(input, change)? == output.trim())
    };
    let explains_all = |&(change, _): &(isize, &str)| {
        tester.history.iter().filter(is_wrong).filter(|record| fits(record, change) == Some(true)).count()
            >= 2
            && answered(&tester.history).all(|record| fits(record, change) != Some(false))
    };
    let (_, word) = [(-1, "smaller"), (1, "larger")].into_iter().find(explains_all)?;
    Some(format!(
        "Your answers are right for a budget one {word}. Check how you compare the uses with the budget: \
         a budget of K allows K + 1 counts of uses, 0 to K."
    ))
}

fn constant_error(history: &[Record]) -> Option<String> {
    // One cell is often a special case in the source, with an answer of its own.
    let with_route =
        || answered(history).filter(|record| record.size != (1, 1) && record.expected >= Some(0));
    let error = |record: &Record| record.actual?.checked_sub(record.expected?);
    let first = with_route().next()?;
    let off = error(first).filter(|&off| off != 0)?;
    let holds = with_route().all(|record| error(record) == Some(off))
        && with_route().any(|record| record.expected != first.expected);
    let direction = if off < 0 { "low" } else { "high" };
    holds.then(|| match off.unsigned_abs() {
        1 => format!(
            "Your answer is always one too {direction}. Check what is counted: a route has one more cell than moves."
        ),
        amount => format!("Your answer is always {amount} too {direction}."),
    })
}

fn infinity_printed(history: &[Record]) -> Option<String> {
    let is_huge = |record: &Record| record.actual > Some((record.size.0 * record.size.1 + 100) as i64);
    let mut wrong = history.iter().filter(is_wrong).peekable();
    (wrong.peek().is_some() && wrong.all(|record| record.expected == Some(-1) && is_huge(record))).then(|| {
        "It fails only where there is no route, and then gives a huge number: your infinity, in place of -1.".into()
    })
}

fn only_one_cell(history: &[Record]) -> Option<String> {
    let (failed, passed): (Vec<_>, Vec<_>) = history.iter().partition(|record| record.verdict.is_some());
    (passed.len() >= 5 && failed.iter().all(|record| record.size == (1, 1))).then(|| {
        "It failed only on a map of one cell, where the start is the goal. Check when you test for the goal.".into()
    })
}

fn only_oblong(history: &[Record]) -> Option<String> {
    let (square, oblong): (Vec<_>, Vec<_>) =
        history.iter().partition(|record| record.size.0 == record.size.1);
    // Shrinking runs near-copies of one failure, which would count it many times. And most maps of a few
    // cells have the same answer either way round, so passing them says nothing.
    let tells = |record: &&&Record| record.verdict.is_some() || record.size.0 * record.size.1 > 6;
    let independent: Vec<_> =
        oblong.iter().filter(|record| record.purpose != Purpose::Shrink).filter(tells).collect();
    let failed = independent.iter().filter(|record| record.verdict.is_some()).count();
    let holds = square.iter().all(|record| record.verdict.is_none())
        && square.iter().filter(|record| record.size.0 > 2).count() >= 4
        && failed >= 2
        && 2 * failed >= independent.len();
    holds.then(|| {
        "It fails only on maps that are not square. Check that width and height are not swapped.".into()
    })
}

fn threshold(tester: &Tester) -> Option<String> {
    /// Below this, small answers being right says nothing: most faults need some room to show.
    const LEAST: i64 = 25;
    let history = &tester.history;
    let right_up_to =
        history.iter().filter(|record| record.verdict.is_none()).filter_map(|r| r.expected).max()?;
    let wrong_from = history.iter().filter(is_wrong).map(|record| record.expected).min()??;
    if right_up_to < LEAST || wrong_from <= right_up_to {
        return None;
    }
    let mut hint =
        format!("It is right on every answer up to {right_up_to}, and wrong on one of {wrong_from}.");
    // The program's own count may be of moves where the answer is of cells.
    let between = right_up_to as f64 - 1.0..=wrong_from as f64 + 1.0;
    let source = tester.program.source.as_ref();
    match source.and_then(|source| Some((source, source.number_within(between)?))) {
        Some((source, (line, number))) => {
            hint += &format!(
                " {number} lies between the two and may be too small as infinity. It stands on line {line} of {}: {}",
                source.name,
                source.line(line)
            );
        }
        None => hint += " Look for an infinity, an array or an integer type that is too small.",
    }
    Some(hint)
}
