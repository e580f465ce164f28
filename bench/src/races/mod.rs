//! Runs a table of races: for each question, times every entrant and checks that the answers agree.

mod entrants;
mod tables;

use anyhow::{Result, ensure};
use wallhop::Pos;

pub use tables::TABLES;

use crate::bench::{Bench, Cost, Effort, Side, agree, agree_on_all, clock};
use crate::course::Course;
use crate::map::Ends;
use crate::peers::referee;
use crate::published;
use crate::question::{Costs, Ground, Place, Question, Twist, Want};

/// After a first run of more milliseconds than this, a second would show nothing new.
const LONG_RUN: f64 = 200.0;

pub struct Table {
    pub name: &'static str,
    pub about: &'static str,
    timing: Timing,
    questions: fn() -> Vec<Question>,
    /// The others are compared with the first.
    entrants: &'static [&'static [Entrant]],
}

#[derive(Clone, Copy, PartialEq)]
enum Timing {
    WithSetUp,
    Reused,
}

/// A side of a race. Of two in a row under one name, the faster counts.
#[derive(Clone, Copy)]
struct Entrant {
    name: &'static str,
    /// The form in which it takes a question, if it takes it.
    takes: fn(Question) -> Option<Question>,
    set_up: SetUp,
    is_slow: bool,
}

type SetUp = fn(&Course, Question) -> Result<Box<dyn Search>>;

pub trait Search {
    /// A number that stands for the answer; for a field, nothing.
    fn ask(&mut self, ends: Ends) -> Result<Cost>;

    /// Reads the last field.
    fn field_cost(&self, _: Pos) -> Cost {
        None
    }

    fn engine(&self) -> &'static str {
        ""
    }
}

impl Table {
    pub fn run(&self, bench: &mut Bench) {
        for question in (self.questions)() {
            if matches!(question.ground, Ground::Published(_)) && published::folder().is_none() {
                return eprintln!(
                    "{}: skipped; set WALLHOP_DATA to the folder that holds movingai/",
                    self.name
                );
            }
            let case = question.to_string();
            if bench.wants(&case) {
                match self.race(bench, question) {
                    Ok((note, sides)) => bench.record(self.name, &case, &note, sides),
                    Err(error) => bench.record_failure(self.name, &case, &error),
                }
            }
        }
    }

    /// A note on the engine that answered, and each side's times.
    fn race(&self, bench: &Bench, posed: Question) -> Result<(String, Vec<Side>)> {
        let sized = |question| if bench.effort == Effort::Check { shrunk(question) } else { question };
        let usual = Course::of(sized(posed))?;
        let (mut note, mut sides) = (String::new(), Vec::<Side>::new());
        let mut known = Vec::<(Question, Vec<Cost>)>::new();
        for entrant in self.entrants.concat() {
            let Some(taken) = (entrant.takes)(posed) else { continue };
            if entrant.is_slow && !bench.with_slow_peers() {
                continue;
            }
            let question = sized(taken);
            let course = if taken.side == posed.side { &usual } else { &Course::of(question)? };
            let (side, answers, engine) = self.time(bench, entrant, course, question)?;
            if sides.is_empty() {
                note = engine.into();
            }
            let faster = sides.pop_if(|last| last.name == side.name).filter(|last| last.value < side.value);
            sides.push(faster.unwrap_or(side));

            let essence = question.essence();
            if !known.iter().any(|&(other, _)| other == essence) {
                known.push((essence, expected(course, essence, &answers)?));
            }
            let (_, expected) = known.iter().find(|&&(other, _)| other == essence).expect("it was added");
            if essence.twist == Some(Twist::CutCorners) {
                note += &longer_routes(entrant.name, expected, &answers)?;
            } else {
                agree_on_all(&posed.to_string(), entrant.name, expected, &answers)?;
            }
        }
        Ok((note, sides))
    }

    /// The time for one query. With set-up, each round begins from the plain map and asks every query once.
    fn time(
        &self,
        bench: &Bench,
        entrant: Entrant,
        course: &Course,
        question: Question,
    ) -> Result<(Side, Vec<Cost>, &'static str)> {
        let mut answers = vec![None; course.queries.len()];
        let mut ask_all = |search: &mut Box<dyn Search>| {
            let ask = |(answer, &ends): (&mut Cost, _)| search.ask(ends).map(|cost| *answer = cost);
            clock(|| answers.iter_mut().zip(&course.queries).try_for_each(ask)).map(|(time, ())| time)
        };
        let mut kept = None;
        let [whole, mut reused] = bench.repeat(|| {
            kept = None;
            let (set_up, search) = clock(|| (entrant.set_up)(course, question))?;
            let search = kept.insert(search);
            let first = ask_all(search)?;
            Ok([set_up + first, if first > LONG_RUN { first } else { ask_all(search)? }])
        })?;
        let mut search = kept.expect("there is a first round");
        if self.timing == Timing::Reused && reused < LONG_RUN {
            [reused] = bench.repeat(|| Ok([ask_all(&mut search)?]))?;
        }

        let [whole, reused] = [whole, reused].map(|time| time / course.queries.len() as f64);
        let side = match self.timing {
            Timing::WithSetUp => Side { name: entrant.name, value: whole, reused: Some(reused) },
            Timing::Reused => Side::new(entrant.name, reused),
        };
        if question.want == Want::Field {
            answers = course.map.positions().map(|pos| search.field_cost(pos)).collect();
        }
        Ok((side, answers, search.engine()))
    }
}

/// The same question at a size that only shows whether the answers agree.
fn shrunk(question: Question) -> Question {
    let side = match question.side {
        side @ ..=128 => side,
        129..=1000 => 140,
        _ => 256,
    };
    let place = if let Place::Scenario(_) = question.place { Place::Scenario(2) } else { question.place };
    Question { side, place, ..question }
}

/// The answers that every side must give: the referee's after a twist, else those of the first side.
fn expected(course: &Course, question: Question, first: &[Cost]) -> Result<Vec<Cost>> {
    if question.twist.is_some() {
        return Ok(course.queries.iter().map(|&ends| referee::answer(course, question, ends)).collect());
    }
    if question.diagonals && question.breaks == 0 && question.costs == Costs::Unit {
        for (answer, length) in first.iter().zip(&course.lengths) {
            // The published lengths are rounded.
            let close = answer.is_some_and(|cost| (cost - length).abs() <= 0.005 + 1e-6 * length);
            ensure!(close, "wallhop answers {answer:?}, but the published length is {length}");
        }
    }
    Ok(first.to_vec())
}

/// Counts `grid_pathfinding`'s routes that are not the shortest: it charges the first step after a turn at
/// the cost of the direction before the turn.
fn longer_routes(name: &str, shortest: &[Cost], theirs: &[Cost]) -> Result<String> {
    let mut longer = 0;
    for (&shortest, &theirs) in shortest.iter().zip(theirs) {
        match agree("cut corners", name, shortest, theirs) {
            Err(_) if theirs > shortest => longer += 1,
            agreement => agreement?,
        }
    }
    Ok(if longer == 0 { String::new() } else { format!("; {name} is not optimal on {longer}") })
}
