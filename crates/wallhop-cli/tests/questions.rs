//! `wallhop tradeoff`, `reach` and `verify`.

mod support;

use serde_json::json;
use support::{Folder, run, serpentine};

const DETOUR: &str = "S##G\n.##.\n....\n";

#[test]
fn tradeoff_means_unlimited_breaks_by_default() {
    let options = json!([{"uses": {"break": 0}, "cost": 7}, {"uses": {"break": 2}, "cost": 3}]);
    assert_eq!(run("tradeoff - --json", DETOUR).json(0), json!({ "options": options }));
}

#[test]
fn tradeoff_bars_are_in_proportion_and_fit_the_screen() {
    let answer = Folder::with(&[]).run_with(&[("COLUMNS", "35")], "tradeoff -", DETOUR);
    let wanted = "breaks  cost  saves\n     0     7      0  ##############\n     2     3      4  ######\n";
    assert_eq!(answer.text(0), wanted);
}

#[test]
fn an_empty_tradeoff_is_a_clean_no() {
    assert_eq!(run("tradeoff - --breaks 1 --json", "S##G").json(1), json!({"options": []}));
    assert!(run("tradeoff - --breaks 1", "S##G").text(1).contains("--breaks 2"));
}

#[test]
fn reach_follows_moves_forwards_or_backwards() {
    let costs = |flags: &str| run(&format!("reach - --json {flags}"), ".#.\n..@\n").json(0)["costs"].clone();
    assert_eq!(costs(""), json!([[0, null, null], [1, 2, null]]));
    assert_eq!(costs("--breaks 1"), json!([[0, 1, 2], [1, 2, null]]));
    assert_eq!(costs("--breaks 1 --within 1"), json!([[0, 1, null], [1, null, null]]));
    assert_eq!(costs("--breaks 1 --to 0,2"), json!([[2, null, 0], [3, 2, null]]));
    assert_eq!(costs("--breaks 1 --to 2,0 --xy"), costs("--breaks 1 --to 0,2"));
    run("reach - --from 0,0 --to 0,1", "..").fails(2, &["--from", "--to"]);
}

#[test]
fn reach_shows_numbers_where_they_fit() {
    let wanted = "  0  1  2
0 S  1# 2
1 1  2  @@@
2 2  3# .
S start   N# wall, broken into at cost N   . out of reach   @ rock

From 0,0: 7 of 9 cells within 3; the farthest is 2,1, at 3.
";
    assert_eq!(run("reach - --breaks 1 --within 3", ".#.\n..@\n.#.\n").text(0), wanted);
}

#[test]
fn reach_shows_bands_on_a_large_map() {
    let answer = run("reach -", &serpentine(201, 200));
    let text = answer.text(0);
    assert!(text.lines().count() < 72 && text.lines().all(|line| line.len() <= 120), "{text}");
    assert!(
        text.contains("0 costs up to 2500") && text.contains("the farthest is 200,199, at 20299"),
        "{text}"
    );
}

#[test]
fn reach_saves_its_costs() {
    let folder = Folder::with(&[("m.txt", "..\n..\n")]);
    folder.run("reach m.txt --out c.csv", "").text(0);
    assert_eq!(folder.read("c.csv").lines().collect::<Vec<_>>(), ["0,1", "1,2"]);
    folder.run("reach m.txt --out c.npy", "").text(0);
    assert!(folder.read("c.npy").contains("NUMPY"));
}

#[test]
fn verify_accepts_what_route_prints_in_either_order() {
    let folder = Folder::with(&[("m.txt", DETOUR)]);
    for order in ["", "--xy"] {
        let plan = folder.run(&format!("route m.txt --breaks 2 --json {order}"), "");
        let verdict = folder.run("verify m.txt - --breaks 2 --json", plan.text(0));
        assert_eq!(verdict.json(0), json!({"legal": true, "cost": 3, "best": 3}));
        assert!(folder.run("verify m.txt -", plan.text(0)).text(1).contains("rules flags"));
    }
}

#[test]
fn verify_names_the_first_illegal_move_and_its_place() {
    let folder = Folder::with(&[("m.txt", "S##G\n....\n")]);
    for (plan, number, place) in [
        ("[[1,0],[1,1]]", 0, "at 1,0: "),
        ("[[0,0],[0,1],[0,2],[0,3]]", 2, "from 0,1 to 0,2: "),
        ("[[0,0],[1,0]]", 2, "at 1,0: "),
        ("[[0,0],[1,0],[2,0]]", 2, "from 1,0 to 2,0: "),
    ] {
        let verdict = folder.run("verify m.txt - --breaks 1 --json", plan).json(1);
        assert_eq!((&verdict["legal"], &verdict["move"]), (&json!(false), &json!(number)), "{plan}");
        assert!(verdict["why"].as_str().unwrap().starts_with(place), "{verdict}");
        assert!(folder.run("verify m.txt - --breaks 1", plan).text(1).contains("! illegal"));
    }
    let verdict = folder.run("verify m.txt - --xy --json", "[[0,0],[1,0]]").json(1);
    assert!(verdict["why"].as_str().unwrap().starts_with("from 0,0 to 1,0: "), "{verdict}");
}

#[test]
fn verify_takes_its_ends_from_the_plan_last_of_all() {
    let folder = Folder::with(&[("m.txt", "...\n...\n")]);
    let plan = "[[0,1],[1,1],[1,2],[0,2]]";
    assert_eq!(
        folder.run("verify m.txt - --json", plan).json(0),
        json!({"legal": true, "cost": 3, "best": 1})
    );
    assert!(
        folder.run("verify m.txt -", plan).text(0).ends_with("The best route costs 1, which is 2 less.\n")
    );
    assert_eq!(folder.run("verify m.txt - --to 0,0 --json", plan).json(1)["move"], 4);
    assert_eq!(folder.run("verify m.txt - --json", "[[0,2],[0,3]]").json(1)["move"], 1);
}

#[test]
fn every_question_saves_a_picture_of_either_answer() {
    let files = [
        ("m.txt", DETOUR),
        ("shut.txt", "S@G"),
        ("good", "[[0,0],[0,1],[0,2],[0,3]]"),
        ("bad", "[[0,0],[9,9]]"),
    ];
    for (line, exit, words) in [
        ("route m.txt --breaks 2", 0, "2 breaks"),
        ("route shut.txt", 1, "no route"),
        ("route shut.txt --nearest", 1, "nearest"),
        ("tradeoff m.txt", 0, "2 breaks: cost 3"),
        ("tradeoff shut.txt", 1, "no route"),
        ("reach m.txt", 0, "From 0,0"),
        ("verify m.txt good --breaks 2", 0, "Legal"),
        ("verify m.txt bad", 1, "Illegal move 1"),
    ] {
        let folder = Folder::with(&files);
        folder.run(&format!("{line} --picture p.svg"), "").text(exit);
        assert!(folder.read("p.svg").contains(words), "{line}");
        folder.run(&format!("{line} --picture p.png"), "").text(exit);
        assert!(folder.read("p.png").contains("PNG"), "{line}");
    }
}
