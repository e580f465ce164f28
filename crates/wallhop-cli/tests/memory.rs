//! When the system refuses memory, a command exits 3 and leaves no file behind.
#![cfg(target_os = "linux")]

mod support;

use std::process::{Command, Stdio};

use support::{Folder, PROGRAM, serpentine};

/// The exit code under a limit on the address space, with standard error. No code means a signal.
fn run_within(kibibytes: usize, folder: &Folder, line: &str) -> (Option<i32>, String) {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("ulimit -v {kibibytes}; exec \"$0\" {line}"), PROGRAM]);
    let output = shell.current_dir(folder.path("")).stdout(Stdio::null()).output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into_owned())
}

/// The limit rises until the command succeeds, so that each large allocation is in turn the one refused.
#[test]
fn whatever_grows_with_the_map_or_the_route_is_refused_cleanly() {
    const STEP: usize = 3 << 10;
    const SLACK: usize = 1 << 10;
    let maze = serpentine(1001, 1000);
    let plan = format!("[{}[0,0]]", "[0,0],[0,1],".repeat(150_000));
    let files = [("tiny.txt", ".."), ("m.txt", &*maze), ("q.csv", "0,0,1000,999\n"), ("plan.json", &*plan)];
    let folder = Folder::with(&files);
    let starts_up = |&limit: &usize| run_within(limit, &folder, "route tiny.txt").0 == Some(0);
    let least =
        (8 << 10..1 << 20).step_by(STEP).find(starts_up).expect("the command runs in a gibibyte") + STEP;

    for (line, exit) in [
        ("route m.txt", 0),
        ("route m.txt --to 999,500 --json --picture out.png", 1),
        ("reach m.txt --out out.npy", 0),
        ("batch m.txt q.csv", 0),
        ("verify m.txt plan.json", 0),
    ] {
        let mut refusals = 0;
        for limit in (least..).step_by(STEP) {
            let (code, errors) = match run_within(limit, &folder, line) {
                // A large allocation may just fit, and leave nothing for the small ones that cannot be refused.
                (None | Some(101), _) => run_within(limit + SLACK, &folder, line),
                ended => ended,
            };
            if code == Some(exit) {
                break;
            }
            assert_eq!(code, Some(3), "{line}, in {limit} KiB: {errors}");
            assert!(errors.contains("memory") || errors.contains("refused"), "{line}: {errors}");
            let saved = line.rsplit(' ').next().filter(|name| name.starts_with("out."));
            assert!(!saved.is_some_and(|name| folder.path(name).exists()), "{line}");
            refusals += 1;
        }
        assert!(refusals > 0, "{line} never ran short");
    }
}
