//! The solutions in `gallery/`: one for each common mistake, which must be caught, and right ones, which
//! must pass. They need `javac`, `python3` and `g++`.
//!
//! Hunts are bounded by cases and not by seconds, so a busy machine finds what an idle one does.

use std::path::Path;
use std::time::Duration;

use wallhop_judge::stress::{self, Failure, Program, Report, Settings, Solution, Verdict};
use wallhop_judge::{Problem, judge};

const AMPLE: Duration = Duration::from_secs(1800);

fn hunt(problem: &str, file: &str, time_limit: Duration, memory_limit: Option<usize>) -> Report {
    let solution = Solution::Source(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/gallery").join(file));
    let program = Program::build(Problem::find(problem).unwrap(), &solution).unwrap();
    let settings = Settings {
        duration: AMPLE,
        full: true,
        time_limit: Some(time_limit),
        memory_limit,
        ..Settings::default()
    };
    stress::run(&program, &settings, |_| ()).unwrap()
}

/// Checks the verdict and that there is just the hint with these words, or none for no words.
fn wrong(problem: &str, file: &str, most_cells: usize, hint: &str) -> Failure {
    let failure = hunt(problem, file, AMPLE, None).failure.expect("the fault went unseen");
    let Failure { input, actual, stderr, hints, solved, .. } = &failure;
    assert_eq!(failure.verdict, Verdict::WrongAnswer, "{stderr}");
    assert!(solved.grid.rows() * solved.grid.cols() <= most_cells, "{input}");
    assert_eq!(judge(problem, input.as_bytes()).unwrap(), solved.answer);
    assert_ne!(*actual, solved.answer);
    assert!(hints.len() == usize::from(!hint.is_empty()) && hints.concat().contains(hint), "{hints:?}");
    failure
}

macro_rules! logic_faults {
    ($($test:ident: $problem:literal, $file:literal, $hint:literal;)*) => {$(
        #[test]
        fn $test() {
            wrong($problem, $file, 30, $hint);
        }
    )*};
}

logic_faults! {
    marks_lack_the_uses: "boj-14442", "OneMark.java", "";
    infinity_is_printed: "boj-1600", "prints_infinity.cpp", "in place of -1";
    goal_is_tested_on_neighbours: "boj-2206", "goal_on_neighbours.py", "one cell";
    goal_is_tested_before_it_is_open: "leetcode-1091", "blocked_goal.py", "one cell";
    width_and_height_are_swapped: "boj-1261", "swapped_sides.cpp", "not square";
    moves_are_counted_for_cells: "programmers-1844", "counts_moves.py", "one too low";
    memo_depends_on_the_path: "leetcode-1293", "path_dependent_memo.py", "";
    budget_is_one_too_small: "leetcode-1293", "TooFewLayers.java", "budget one smaller";
    budget_is_one_too_large: "atcoder-arc005-c", "three_breaks.cpp", "budget one larger";
    ability_is_used_first: "boj-1600", "knight_first.py", "";
    only_the_spent_layer_is_read: "boj-14442", "spent_layer_only.cpp", "";
    only_right_and_down_are_tried: "leetcode-1293", "right_and_down.cpp", "";
    diagonals_cannot_squeeze: "leetcode-1091", "NoSqueeze.java", "";
    first_visit_settles_a_cell: "leetcode-2290", "first_visit.py", "";
    jump_lands_on_a_pit: "programmers-121690", "LandsOnPit.java", "";
    jump_is_only_over_a_pit: "programmers-121690", "only_over_pits.cpp", "";
    all_ripe_is_counted_against_the_area: "boj-7576", "ripe_count.py", "";
    box_with_no_ripe_tomato_is_overlooked: "boj-7576", "no_ripe_tomato.py", "";
    one_tomato_starts_the_search: "boj-7576", "one_start.cpp", "";
}

#[test]
fn up_left_diagonal_is_missing() {
    // No smaller square has room for a best route that needs this step.
    wrong("leetcode-1091", "no_up_left.py", 6 * 6, "");
}

#[test]
fn infinity_is_too_small() {
    let failure = wrong("boj-14442", "SmallInfinity.java", 290 * 290, "line 10 of SmallInfinity.java");
    assert!(failure.solved.answer.parse::<usize>().unwrap() >= 54_321);
}

macro_rules! slow_faults {
    ($($test:ident: $problem:literal, $file:literal;)*) => {$(
        #[test]
        fn $test() {
            let report = hunt($problem, $file, Duration::from_secs(2), None);
            assert_eq!(report.failure.map(|failure| failure.verdict), Some(Verdict::TimeLimit));
        }
    )*};
}

slow_faults! {
    depth_first_search_backtracks: "programmers-1844", "backtracking.cpp";
    breaks_test_no_marks: "boj-14442", "unmarked_breaks.cpp";
    each_wall_gets_a_search: "boj-2206", "search_per_wall.cpp";
    queue_is_a_list: "boj-7576", "list_queue.cpp";
    path_is_copied: "cses-1193", "copies_path.cpp";
}

#[test]
fn cells_are_marked_as_they_leave_the_queue() {
    let report = hunt("boj-2178", "MarksLate.java", AMPLE, Some(96 << 20));
    assert_eq!(report.failure.map(|failure| failure.verdict), Some(Verdict::MemoryLimit));
}

macro_rules! right_solutions {
    ($($test:ident: $problem:literal, $file:literal;)*) => {$(
        #[test]
        fn $test() {
            let report = hunt($problem, $file, AMPLE, None);
            assert_eq!(report.failure.map(|failure| (failure.verdict, failure.input, failure.stderr)), None);
            assert_eq!((report.cases, report.planned_cases_left), (report.planned, 0));
        }
    )*};
}

right_solutions! {
    right_java_passes: "programmers-121690", "RightJump.java";
    right_python_passes: "leetcode-1293", "right_breaks.py";
    right_cpp_passes_with_paths_of_its_own_and_a_deep_stack: "cses-1193", "right_labyrinth.cpp";
}
