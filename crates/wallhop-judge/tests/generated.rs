//! Generated inputs, held to each statement's limits by a reading of their text that shares no code with
//! the crate.

use std::collections::HashSet;

use serde_json::Value;
use wallhop_judge::{Problem, judge};

type Rows = Vec<Vec<String>>;

/// The numbers on the first `header` lines, and the cells of the rest.
fn lines(input: &str, header: usize, spaced: bool) -> (Vec<usize>, Rows) {
    let numbers =
        input.lines().take(header).flat_map(|line| line.split(' ')).map(|word| word.parse().unwrap());
    let cells = |line: &str| match spaced {
        true => line.split(' ').map(String::from).collect(),
        false => line.chars().map(String::from).collect(),
    };
    (numbers.collect(), input.lines().skip(header).map(cells).collect())
}

fn table(value: &Value) -> Rows {
    let row = |row: &Value| match row.as_str() {
        Some(text) => text.chars().map(String::from).collect(),
        None => row.as_array().unwrap().iter().map(Value::to_string).collect(),
    };
    value.as_array().unwrap().iter().map(row).collect()
}

/// Checks the symbols and that the rows are a rectangle, whose size it gives.
fn size_of(rows: &Rows, symbols: &[&str], corners: Option<&str>) -> (usize, usize) {
    assert!(rows.iter().all(|row| row.len() == rows[0].len()));
    assert!(rows.iter().flatten().all(|cell| symbols.contains(&cell.as_str())));
    if let Some(open) = corners {
        assert_eq!([&rows[0][0], rows.iter().flatten().last().unwrap()], [open; 2]);
    }
    (rows.len(), rows[0].len())
}

/// Checks that the rows hold only these symbols, and each of `once` once.
fn size_of_drawn(rows: &Rows, symbols: &str, once: &str) -> (usize, usize) {
    let cells = rows.concat().concat();
    assert!(once.chars().all(|symbol| cells.matches(symbol).count() == 1), "{rows:?}");
    let symbols: Vec<_> = symbols.chars().chain(once.chars()).map(String::from).collect();
    size_of(rows, &symbols.iter().map(String::as_str).collect::<Vec<_>>(), None)
}

/// The size of the first test.
fn check_tests(problem: &str, input: &str) -> (usize, usize) {
    let mut lines =
        input.lines().map(|line| line.split(' ').map(|word| word.parse().unwrap()).collect::<Vec<usize>>());
    let mut sides = Vec::new();
    if problem == "boj-7562" {
        for _ in 0..lines.next().unwrap()[0] {
            let side = lines.next().unwrap()[0];
            let ends = [lines.next().unwrap(), lines.next().unwrap()];
            assert!(ends.iter().all(|end| end.len() == 2 && end[0].max(end[1]) < side), "{input}");
            sides.push(side);
        }
    } else {
        while let side @ 1.. = lines.next().unwrap()[0] {
            assert!(
                lines.by_ref().take(side).all(|row| row.len() == side && row.iter().all(|&cost| cost <= 9))
            );
            sides.push(side);
        }
    }
    assert!(lines.next().is_none() && sides.iter().all(|&side| is_allowed(problem, (side, side))), "{input}");
    (sides[0], sides[0])
}

/// Panics unless `input` keeps the problem's promises other than those on size, which it gives.
fn check(problem: &str, input: &str) -> (usize, usize) {
    assert!(input.ends_with('\n'));
    let answer = judge(problem, input.as_bytes()).unwrap();
    if let Ok(arguments @ Value::Object(_)) = serde_json::from_str(input) {
        return check_arguments(problem, &arguments);
    }
    if matches!(problem, "boj-7562" | "boj-4485") {
        return check_tests(problem, input);
    }
    let spaced = matches!(problem, "boj-1600" | "boj-7576" | "boj-14923" | "boj-17836" | "boj-7569");
    let header = match problem {
        "boj-1600" => 2,
        "boj-14923" => 3,
        _ => 1,
    };
    let (numbers, rows) = lines(input, header, spaced);
    let count = |symbol: &str| rows.iter().flatten().filter(|cell| *cell == symbol).count();
    let (size, declared, is_kept) = match (problem, &numbers[..]) {
        ("boj-14442" | "boj-16933", &[n, m, k]) => {
            (size_of(&rows, &["0", "1"], Some("0")), (n, m), (1..=10).contains(&k))
        }
        ("boj-2206", &[n, m]) | ("boj-1261", &[m, n]) => {
            (size_of(&rows, &["0", "1"], Some("0")), (n, m), true)
        }
        ("boj-2178", &[n, m]) => (size_of(&rows, &["0", "1"], Some("1")), (n, m), answer != "-1"),
        ("boj-1600", &[k, w, h]) => (size_of(&rows, &["0", "1"], Some("0")), (h, w), k <= 30),
        ("boj-7576", &[m, n]) => (size_of(&rows, &["0", "1", "-1"], None), (n, m), count("-1") < n * m),
        ("cses-1193", &[n, m]) => {
            (size_of(&rows, &[".", "#", "A", "B"], None), (n, m), [count("A"), count("B")] == [1, 1])
        }
        ("atcoder-arc005-c", &[n, m]) => {
            (size_of(&rows, &[".", "#", "s", "g"], None), (n, m), [count("s"), count("g")] == [1, 1])
        }
        ("boj-2665", &[n]) => (size_of(&rows, &["0", "1"], Some("1")), (n, n), true),
        ("boj-14923", &[n, m, a, b, c, d]) => {
            let are_open = [&rows[a - 1][b - 1], &rows[c - 1][d - 1]] == ["0"; 2];
            (size_of(&rows, &["0", "1"], None), (n, m), are_open && (a, b) != (c, d))
        }
        ("boj-17836", &[n, m, t]) => (
            size_of(&rows, &["0", "1", "2"], Some("0")),
            (n, m),
            count("2") == 1 && (1..=10_000).contains(&t),
        ),
        ("boj-1194", &[n, m]) => (size_of_drawn(&rows, ".#1abcdefABCDEF", "0"), (n, m), count("1") > 0),
        ("boj-6087", &[w, h]) => (size_of_drawn(&rows, ".*C", ""), (h, w), count("C") == 2),
        ("boj-7569", &[m, n, h]) => {
            let (tall, cols) = size_of(&rows, &["0", "1", "-1"], None);
            ((tall / h, cols), (n, m), tall == n * h && h <= 100 && count("-1") < n * m * h)
        }
        ("boj-4179", &[r, c]) => (size_of_drawn(&rows, ".#F", "J"), (r, c), true),
        ("boj-3055", &[r, c]) => (size_of_drawn(&rows, ".X*", "SD"), (r, c), true),
        _ => panic!("no check for {problem}"),
    };
    assert!(size == declared && is_kept, "{problem}\n{input}");
    size
}

fn check_arguments(problem: &str, arguments: &Value) -> (usize, usize) {
    let number = |name: &str| arguments[name].as_u64().unwrap() as usize;
    let grid = |name: &str, corners| size_of(&table(&arguments[name]), &["0", "1"], corners);
    match problem {
        "programmers-1844" => grid("maps", Some("1")),
        "leetcode-1091" => grid("grid", None),
        "leetcode-2290" => grid("grid", Some("0")),
        "programmers-159993" => size_of_drawn(&table(&arguments["maps"]), "OX", "SLE"),
        "programmers-169199" => size_of_drawn(&table(&arguments["board"]), ".D", "RG"),
        "programmers-67259" => grid("board", Some("0")),
        "leetcode-994" => size_of_drawn(&table(&arguments["grid"]), "012", ""),
        "leetcode-864" => {
            let rows = table(&arguments["grid"]);
            let keys = &"abcdef"[..rows.concat().concat().matches(char::is_lowercase).count().max(1)];
            size_of_drawn(&rows, ".#", &format!("@{keys}{}", keys.to_uppercase()))
        }
        "leetcode-1293" => {
            let (rows, cols) = grid("grid", Some("0"));
            assert!((1..=rows * cols).contains(&number("k")), "{arguments}");
            (rows, cols)
        }
        "programmers-121690" => {
            let (n, m) = (number("n"), number("m"));
            let holes: Vec<(usize, usize)> = serde_json::from_value(arguments["hole"].clone()).unwrap();
            let distinct: HashSet<_> = holes.iter().collect();
            assert!(!holes.is_empty() && distinct.len() == holes.len(), "{arguments}");
            assert!(holes.iter().all(|(x, y)| (1..=n).contains(x) && (1..=m).contains(y)), "{arguments}");
            assert!(!distinct.contains(&(1, 1)) && !distinct.contains(&(n, m)), "{arguments}");
            (m, n)
        }
        _ => panic!("no check for {problem}"),
    }
}

fn is_allowed(problem: &str, (rows, cols): (usize, usize)) -> bool {
    let (least_side, longest_side, least_cells) = match problem {
        "boj-14442" | "boj-2206" | "boj-16933" | "boj-4179" => (1, 1000, 1),
        "boj-2178" | "boj-7569" => (2, 100, 1),
        "boj-1600" => (1, 200, 1),
        "boj-1261" | "leetcode-1091" => (1, 100, 1),
        "boj-7576" | "boj-14923" => (2, 1000, 1),
        "cses-1193" => (1, 1000, 2),
        "atcoder-arc005-c" => (1, 500, 2),
        "programmers-1844" | "boj-6087" => (1, 100, 2),
        "programmers-121690" => (1, 1000, 3),
        "leetcode-1293" => (1, 40, 1),
        "boj-2665" => (1, 50, 1),
        "boj-17836" | "programmers-169199" => (3, 100, 1),
        "boj-1194" | "boj-3055" => (1, 50, 2),
        "boj-7562" => (4, 300, 1),
        "boj-4485" => (2, 125, 1),
        "programmers-159993" => (5, 100, 1),
        "programmers-67259" => (3, 25, 1),
        "leetcode-864" => (1, 30, 3),
        "leetcode-994" => (1, 10, 1),
        "leetcode-2290" => return (2..=100_000).contains(&(rows * cols)),
        _ => panic!("no limits for {problem}"),
    };
    rows.min(cols) >= least_side
        && rows.max(cols) <= longest_side
        && rows * cols >= least_cells
        && (rows == cols
            || !["leetcode-1091", "boj-2665", "boj-7562", "boj-4485", "programmers-67259"].contains(&problem))
}

#[test]
fn every_kind_is_legal_at_every_allowed_size_and_other_sizes_are_refused() {
    let small = [(0, 3), (1, 1), (1, 2), (2, 1), (3, 1), (2, 2), (1, 9), (2, 7), (3, 3), (6, 5), (12, 12)];
    let long = [40, 100, 200, 500, 1000].into_iter().flat_map(|side| [(2, side), (side + 1, 2)]);
    let sizes: Vec<_> = small.into_iter().chain(long).chain([(41, 41), (100_001, 1)]).collect();
    for problem in Problem::all() {
        let mut seeds = 0..;
        for kind in problem.kinds() {
            for &size in &sizes {
                let made = problem.generate(seeds.next().unwrap(), Some(kind), Some(size));
                let made_size = made.ok().map(|input| check(problem.name(), &input));
                assert_eq!(
                    made_size,
                    is_allowed(problem.name(), size).then_some(size),
                    "{} {kind}",
                    problem.name()
                );
            }
        }
    }
}

#[test]
fn the_seed_alone_gives_legal_and_varied_inputs() {
    for problem in Problem::all() {
        let inputs: HashSet<_> = (0..100).map(|seed| problem.generate(seed, None, None).unwrap()).collect();
        assert!(inputs.len() > 70, "{}", problem.name());
        assert!(inputs.iter().all(|input| is_allowed(problem.name(), check(problem.name(), input))));
    }
}

/// People pass seeds to each other, so what a seed gives must not depend on the machine.
#[test]
fn a_seed_gives_the_same_input_everywhere() {
    let generate = |name, kind| Problem::find(name).unwrap().generate(7, Some(kind), Some((3, 5))).unwrap();
    assert_eq!(generate("boj-14442", "random"), "3 5 3\n01100\n10000\n01010\n");
    assert_eq!(
        generate("programmers-121690", "exact-budget"),
        "{\"n\":5,\"m\":3,\"hole\":[[2,1],[4,1],[3,2],[2,3],[4,3]]}\n"
    );
}

#[test]
fn a_kind_that_the_problem_lacks_is_refused() {
    let error = Problem::find("boj-2178").unwrap().generate(1, Some("sealed"), None).unwrap_err();
    assert!(error.to_string().contains("choose one of random, empty"), "{error}");
}
