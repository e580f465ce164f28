//! Bad input and passed limits end in errors that name them.

use std::ops::ControlFlow;
use std::time::Duration;

use wallhop::{
    Ability, Batch, Cap, Cell, Diagonal, Error, Grid, Limits, MAX_SIDE, Pos, Result, Rules, Shape, Solver,
};

const CORNER: Pos = Pos::new(0, 0);

#[track_caller]
fn assert_names<T>(result: Result<T>, cause: &str) {
    let message = result.err().expect("this must be refused").to_string();
    assert!(message.contains(cause), "{message:?} does not name {cause:?}");
}

#[test]
fn bad_rules() {
    let with = |ability: Ability| Rules::new().ability(ability);
    let knight = |name: &str| Ability::new(name, Shape::Knight);
    let shaped = |shape: Shape| with(Ability::new("leap", shape));
    for (rules, cause) in [
        (Rules::new().breaks(65_536), "65,535"),
        (Rules::new().break_price(f64::NAN), "NaN"),
        (Rules::new().jump_price(f64::INFINITY), "inf"),
        (Rules::new().jump_price(-0.5), "-0.5"),
        (Rules::new().jump_price(1.1e9), "1e9"),
        (Rules::new().diagonal_cost(0.9), "from 1 to 2"),
        (Rules::new().diagonal_cost(f64::NAN), "from 1 to 2"),
        (with(knight("a")).ability(knight("a")), "two abilities"),
        (with(knight("a")).ability(knight("b")).ability(knight("c")).breaks(1).jumps(1), "limit is 4"),
        (with(knight("walk")), "reserved"),
        (with(knight("jump")).jumps(1), "reserved"),
        (with(knight("")), "empty"),
        (with(knight("\x1b[2J")), "control"),
        (with(knight("a").over(&[Cell::Open])), "only a line"),
        (with(Ability::new("a", Shape::Line(3)).over(&[])), "passes over nothing"),
        (shaped(Shape::Line(1)), "2 to 64"),
        (shaped(Shape::Line(65)), "2 to 64"),
        (shaped(Shape::Square(16)), "1,024"),
        (shaped(Shape::Offsets(Vec::new())), "0 offsets"),
        (shaped(Shape::Offsets(vec![(0, 1); 1025])), "1,024"),
        (shaped(Shape::Offsets(vec![(0, 0)])), "0:0"),
        (shaped(Shape::Offsets(vec![(i32::MIN, 0)])), "within 64"),
    ] {
        assert_names(Solver::new(rules.clone()), cause);
        assert_names(Batch::new(rules), cause);
    }
}

#[test]
fn bad_rules_as_text() {
    for (text, cause) in [
        ("uses=2", "no shape"),
        ("shape=", "no shape"),
        ("shape=line:x", "no shape"),
        ("shape=knight,colour=red", "colour"),
        ("shape=knight,shape=knight", "twice"),
        ("shape=knight,uses=-1", "no cap"),
        ("shape=knight,price=free", "no price"),
        ("shape=line:3,over=lava", "lava"),
    ] {
        assert_names(text.parse::<Ability>(), cause);
    }
    assert_names("99999999999".parse::<Cap>(), "65,535");
    assert_names("sometimes".parse::<Diagonal>(), "strict");
}

#[test]
fn bad_maps() {
    for (rows, cols) in [(16_385, 16_384), (1, MAX_SIDE + 1), (usize::MAX, usize::MAX)] {
        assert_names(Grid::new(rows, cols), "limit");
    }
    assert_eq!(Grid::check_size(16_384, 16_384), Ok(()));
    assert_names(Grid::new(0, 5), "empty");
    assert_names(Grid::from_drawing(".. ."), "row 1");
    assert_names(Grid::from_drawing(".?"), "0,1");

    let mut grid = Grid::new(2, 2).unwrap();
    grid.set_cost(CORNER, 3.0).unwrap();
    let before = grid.clone();
    for cost in [0.0, -1.0, 9e-7, 1.1e9, f64::NAN, f64::INFINITY] {
        assert_names(grid.set_cost(CORNER, cost), "1e-6 to 1e9");
        assert_names(grid.set_costs(|row, costs| costs[1] = [2.0, cost][row]), "cell 1,1");
    }
    assert_names(grid.set(Pos::new(2, 0), Cell::Wall), "2,0");
    assert_eq!(grid, before);
}

#[test]
fn bad_questions() {
    let grid = Grid::from_drawing(".#").unwrap();
    let mut solver = Solver::new(Rules::new().breaks(1)).unwrap();
    assert_names(solver.route(&grid, Pos::new(0, 1), CORNER), "start 0,1 is a wall");
    assert_names(solver.route(&grid, CORNER, Pos::new(usize::MAX, 0)), "off the map");
    assert_names(solver.route(&grid, CORNER, []), "no goal");
    assert_names(solver.reach_from(&grid, CORNER, Some(f64::NAN)), "within");
    let field = solver.reach_to(&grid, CORNER, None).unwrap();
    assert_names(field.route(CORNER, &[("break", 2)]), "cap is 1");
    assert_names(field.next_step(CORNER, &[("fly", 0)]), "fly");
    assert_names(field.route(Pos::new(1, 0), &[]), "off the map");
}

/// Rules for each engine, on a map that keeps all of them busy.
fn busy() -> (Grid, Pos, [Rules; 6]) {
    let wall = |pos: Pos| match pos.row % 8 {
        7 => pos.col != if pos.row % 16 == 7 { 799 } else { 0 },
        row => row % 2 == 1 && pos.col % 4 == row % 4,
    };
    let grid = Grid::from_fn(401, 800, |pos| if wall(pos) { Cell::Wall } else { Cell::Open }).unwrap();
    let rules = [
        Rules::new().breaks(1).jumps(1),
        Rules::new().breaks(30),
        Rules::new().diagonal(Diagonal::Strict),
        Rules::new().diagonal(Diagonal::Loose),
        Rules::new().breaks(2).break_price(0.5),
        Rules::new(),
    ];
    (grid, Pos::new(400, 799), rules)
}

#[test]
fn a_stopped_search_is_an_error_and_the_solver_goes_on() {
    let (grid, goal, rules) = busy();
    for rules in rules {
        let mut solver = Solver::new(rules).unwrap();
        let route = solver.route(&grid, CORNER, goal);
        assert!(matches!(route, Ok(Some(_))));
        for (limits, cause) in [
            (Limits::new().memory(20_000), "memory limit of 19.5 KiB"),
            (Limits::new().time(Duration::ZERO), "time limit"),
            (Limits::new().cancel_when(|| true), "cancelled"),
        ] {
            solver.set_limits(limits);
            assert_names(solver.route(&grid, CORNER, goal), cause);
            assert_names(solver.needs(&grid, CORNER, goal), cause);
            assert_names(solver.tradeoff(&grid, CORNER, goal), cause);
            assert_names(solver.reach_to(&grid, goal, None), cause);
            solver.set_limits(Limits::new());
            assert_eq!(solver.route(&grid, CORNER, goal), route);
        }
    }
}

#[test]
fn memory_is_charged_as_it_grows() {
    let grid = Grid::from_drawing(".#.~. .#.~. ...#.").unwrap();
    let leap = |name: &str, shape: Shape| Ability::new(name, shape).uses(65_535);
    let rules = Rules::new()
        .breaks(65_535)
        .jumps(65_535)
        .ability(leap("a", Shape::Knight))
        .ability(leap("b", Shape::Square(2)));
    let mut solver = Solver::new(rules).unwrap();
    solver.set_limits(Limits::new().memory(100_000));
    assert_eq!(solver.cost(&grid, CORNER, Pos::new(2, 4)), Ok(Some(2.0)));

    let (grid, _, _) = busy();
    let mut solver = Solver::new(Rules::new().breaks(40)).unwrap();
    solver.set_limits(Limits::new().memory(4 << 20));
    assert!(solver.reach_from(&grid, CORNER, Some(30.0)).is_ok());
    assert_names(solver.reach_from(&grid, CORNER, None), "memory limit of 4 MiB");
}

#[test]
fn a_query_in_a_batch_fails_only_if_it_would_fail_alone() {
    let grid = Grid::new(300, 300).unwrap();
    let queries = [(CORNER, Pos::new(299, 299)); 6];
    let run = |limits: Limits| {
        let mut found = Vec::new();
        let batch = Batch::new(Rules::new().diagonal(Diagonal::Strict))?.threads(4).limits(limits);
        batch.run(&grid, &queries, |_, answer| {
            found.push(answer.map(|route| route.is_some()).map_err(|error| error.is_limit()));
            ControlFlow::Continue(())
        })?;
        Ok(found)
    };
    assert_eq!(run(Limits::new().memory(500_000)), Ok(vec![Ok(true); 6]));
    assert_eq!(run(Limits::new().memory(50_000)), Ok(vec![Err(true); 6]));
    assert_eq!(run(Limits::new().cancel_when(|| true)), Err(Error::Cancelled));
}

#[test]
fn a_sum_too_large_to_hold_is_an_error() {
    let mut grid = Grid::new(4096, 4096).unwrap();
    grid.set_cost(CORNER, 1.000_000_1e-6).unwrap();
    let rules = Rules::new().break_price(1e9).fewest_turns(true);
    grid.set_cost(Pos::new(0, 1), 1e9).unwrap();
    assert_eq!(Solver::new(rules).unwrap().cost(&grid, CORNER, Pos::new(0, 2)), Err(Error::Overflow));
}
