//! Runs every `console` block of README.md and docs/*.md, and compares what it prints.
//!
//! A block holds `$ COMMAND` lines, each followed by its output: standard output and standard error
//! together, in which a line of `...` stands for any lines. A command goes on after a backslash. The
//! commands of one page share a temporary copy of the example files, so none writes in the repository.
#![cfg(unix)]

mod support;

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use support::{DISPLAY_VARIABLES, PROGRAM};

/// Build products, which no example reads.
const NOT_COPIED: [&str; 4] = ["target", "dist", "corpus", "__pycache__"];

#[derive(Debug, PartialEq)]
struct Example<'a> {
    line: usize,
    command: String,
    output: Vec<&'a str>,
}

fn examples(page: &str) -> Vec<Example<'_>> {
    let mut examples: Vec<Example> = Vec::new();
    let mut block_start = None;
    for (line, text) in (1..).zip(page.lines()) {
        let current = examples.last_mut().filter(|last| block_start.is_some_and(|start| last.line > start));
        match (block_start, current) {
            (None, _) => block_start = (text.trim() == "```console").then_some(line),
            _ if text.trim() == "```" => block_start = None,
            (_, Some(example)) if example.command.ends_with('\\') => example.command += &format!("\n{text}"),
            _ if text.starts_with("$ ") => {
                examples.push(Example { line, command: text[2..].into(), output: vec![] })
            }
            (_, Some(example)) => example.output.push(text),
            (_, None) => panic!("line {line}: a console block must begin with `$ `"),
        }
    }
    examples
}

fn fits(wanted: &[&str], actual: &[&str]) -> bool {
    match (wanted, actual) {
        (["...", rest @ ..], _) => (0..=actual.len()).any(|skipped| fits(rest, &actual[skipped..])),
        ([a, wanted @ ..], [b, actual @ ..]) => a.trim_end() == b.trim_end() && fits(wanted, actual),
        _ => wanted.is_empty() && actual.is_empty(),
    }
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (name, kind) = (entry.file_name().to_string_lossy().into_owned(), entry.file_type().unwrap());
        if name.starts_with('.') || NOT_COPIED.contains(&name.as_str()) {
        } else if kind.is_dir() {
            copy_folder(&entry.path(), &to.join(name));
        } else if kind.is_file() {
            fs::copy(entry.path(), to.join(name)).unwrap();
        }
    }
}

fn output_of(command: &str, folder: &Path) -> String {
    let programs = Path::new(PROGRAM).parent().unwrap().to_owned();
    let path = env::var_os("PATH").unwrap_or_default();
    let mut shell = Command::new("sh");
    for name in DISPLAY_VARIABLES {
        shell.env_remove(name);
    }
    shell.env("PATH", env::join_paths([programs].into_iter().chain(env::split_paths(&path))).unwrap());
    shell.current_dir(folder).stdin(Stdio::null()).args(["-c", &format!("exec 2>&1\n{command}")]);
    String::from_utf8(shell.output().unwrap().stdout).unwrap()
}

#[test]
fn every_example_prints_what_its_page_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files = |folder| fs::read_dir(root.join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut pages: Vec<PathBuf> = files(".").chain(files("docs")).collect();
    pages.retain(|page| page.extension().is_some_and(|extension| extension == "md"));

    let (mut ran, mut faults) = (0, Vec::new());
    for page in pages {
        let text = fs::read_to_string(&page).unwrap();
        let folder = tempfile::tempdir().unwrap();
        copy_folder(&root, folder.path());
        for Example { line, command, output } in examples(&text) {
            let actual = output_of(&command, folder.path());
            if !fits(&output, &actual.lines().collect::<Vec<_>>()) {
                let (name, wanted) = (page.strip_prefix(&root).unwrap().display(), output.join("\n"));
                faults.push(format!(
                    "{name}:{line}: $ {command}\n-- the page shows\n{wanted}\n-- it prints\n{actual}"
                ));
            }
            ran += 1;
        }
    }
    assert!(ran > 0, "no page has a console block");
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn only_console_blocks_hold_examples() {
    let page = "```sh\n$ no\n```\n```console\n$ a \\\n  b\nout\n\n$ c\n```\n$ no\n";
    let wanted = [
        Example { line: 5, command: "a \\\n  b".into(), output: vec!["out", ""] },
        Example { line: 9, command: "c".into(), output: vec![] },
    ];
    assert_eq!(examples(page), wanted);
}

#[test]
fn dots_stand_for_any_lines_and_nothing_else_does() {
    assert!(fits(&["a", "...", "d"], &["a", "b", "c", "d"]));
    assert!(fits(&["a", "..."], &["a"]));
    assert!(!fits(&["a", "...", "c"], &["a", "c", "d"]));
    assert!(!fits(&["a"], &["a", "b"]));
    assert!(!fits(&["a", "b"], &["a"]));
}
