use wallhop::Grid;
use wallhop_io::{Coordinates, Queries, Result, Source, read_queries};

use crate::names;

fn load(text: impl AsRef<[u8]>, coordinates: Coordinates) -> Result<Queries> {
    read_queries(&Source::new("queries", text.as_ref()), &Grid::new(5, 6).unwrap(), &coordinates)
}

fn listed(text: impl AsRef<[u8]>, coordinates: Coordinates) -> Vec<String> {
    let lines = load(text, coordinates).unwrap().lines.into_iter();
    lines
        .map(|line| line.query.map_or_else(|e| e.to_string(), |q| format!("{} to {}", q.start, q.goal)))
        .collect()
}

#[test]
fn one_table_in_many_forms() {
    for form in [
        "0,1,2,4\n3,3,0,0",
        "\u{feff}from_row,from_col,to_row,to_col\r\n0,1,2,4\r\n\r\n3,3,0,0\r\n,,,\r\n",
        "Errands, week 52\n\na;b;c;d\n0,0;1,0;2,0;4,0\n\"3\"; 3 ;0;0;\n",
        "Errands 2026\n0 1 2 4\n3\t3\t0\t0\n",
        ",from_row,from_col,to_row,to_col\n0,0,1,2,4\n1,3,3,0,0\n",
        "y0,x0,y1,x1\n0,1,2,4\n3,3,0,0\n",
        ",0,1,2,3\n0,0,1,2,4\n1,3,3,0,0\n",
        "name,Goal Col,Goal Row,Start Col,Start Row,remark\nbat,4,2,1,0,\"fast, small\"\nrat,0,0,3,3\n",
    ] {
        assert_eq!(listed(form, Coordinates::RowCol), ["0,1 to 2,4", "3,3 to 0,0"], "{form:?}");
    }
    assert_eq!(listed("x1,y1,x2,y2\n0,1,2,4", Coordinates::Xy), ["1,0 to 4,2"]);
    names(load("x1,y1,x2,y2\n0,1,2,4", Coordinates::RowCol).unwrap_err(), &["queries, line 1", "--xy"]);
    names(load(" \n", Coordinates::RowCol).unwrap_err(), &["empty"]);
}

#[test]
fn a_bad_line_stands_alone() {
    let lines = listed(
        b"0,x,0,0\n0,0,0\n\n0,-1,0,0\n0,0.5,0,0\n\xff\n0,,0,0\n1,1,1,1,1\n1,1,2,2\n",
        Coordinates::RowCol,
    );
    let expected = [
        ["line 1:", "'x'"],
        ["line 2:", "3 values"],
        ["line 4:", "0,-1"],
        ["line 5:", "whole"],
        ["line 6:", "1 value"],
        ["line 7:", "missing"],
        ["line 8:", "5 values"],
        ["1,1", "2,2"],
    ];
    assert_eq!(lines.len(), expected.len());
    lines.iter().zip(expected).for_each(|(line, parts)| names(line, &parts));
    assert_eq!(listed("0,?,?,?\n0,0,0,0\n", Coordinates::RowCol).len(), 2);
    names(&listed("nonsense\n", Coordinates::RowCol)[0], &["line 1"]);
}

#[test]
fn a_scenario_is_always_xy() {
    let text = "version 1\n0\tmy level.map\t6\t5\t1\t2\t3\t4\t2.82843\n0 a.map 6 5 1\n\n";
    let queries = load(text, Coordinates::RowCol).unwrap();
    assert!(queries.scenario && queries.notes.is_empty());
    assert_eq!(listed(text, Coordinates::RowCol)[0], "2,1 to 4,3");
    names(&listed(text, Coordinates::RowCol)[1], &["line 3", "5 fields"]);
    let query = queries.lines[0].query.clone().unwrap();
    let verdicts = [Some(8_f64.sqrt()), Some(2.84), None].map(|cost| query.matches_published(cost));
    assert_eq!(verdicts, [Some(true), Some(false), Some(false)]);
    names(&load(text.replace("\t6\t", "\t9\t"), Coordinates::Xy).unwrap().notes[0], &["9 wide"]);
}
