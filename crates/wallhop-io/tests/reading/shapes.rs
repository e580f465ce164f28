//! The cells that an object covers.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{drawing, names, notes, read, reads_as, refused};

fn level(attributes: &str, side: usize, objects: &str) -> String {
    format!(
        r#"<map width="{side}" height="{side}" tileheight="10" {attributes}><objectgroup name="collision">{objects}</objectgroup></map>"#
    )
}

fn square(objects: &str) -> String {
    level(r#"tilewidth="10""#, 4, objects)
}

#[test]
fn each_form() {
    for (object, expected) in [
        (r#"<object x="5" y="5" width="20" height="10"/>"#, "##../..../..../...."),
        (r#"<object x="25" y="5" width="20" height="10" rotation="90"/>"#, ".#../.#../..../...."),
        (r#"<object x="-90" y="30" width="900" height="900"/>"#, "..../..../..../####"),
        (r#"<object width="40" height="40"><ellipse/></object>"#, ".##./####/####/.##."),
        (r#"<object x="2" y="2" width="36" height="26"><capsule/></object>"#, ".##./####/.##./...."),
        (r#"<object x="1" y="0"><polygon points="0,0 40,0 0,40"/></object>"#, "####/###./##../#..."),
        (r#"<object gid="1" x="10" y="30" width="20" height="20"/>"#, "..../.##./.##./...."),
        (r#"<object gid="1" x="10" y="10" width="20" height="10" rotation="90"/>"#, "..../.#../.#../...."),
    ] {
        reads_as(square(object), "", expected);
    }
    let shifted =
        square(r#"<object width="10" height="10"/>"#).replace("name=", r#"offsetx="10" offsety="20" name="#);
    reads_as(shifted, "", "..../..../.#../....");
}

#[test]
fn an_isometric_shape_lies_on_the_ground() {
    let isometric = |object| level(r#"tilewidth="20" orientation="isometric""#, 3, object);
    reads_as(isometric(r#"<object x="10" y="0" width="20" height="10"/>"#), "", ".##/.../...");
    reads_as(isometric(r#"<object gid="1" x="20" y="20" width="20" height="50"/>"#), "", ".../.#./...");
}

#[test]
fn objects_that_cover_nothing_are_counted() {
    let thin = r#"<object x="5" y="5"><point/></object><object width="4" height="40"/>
        <object><polyline points="0,0 40,0 40,40"/></object><object width="10" height="10"/>"#;
    names(notes(&read(square(thin), "")), &["3 objects"]);
}

#[test]
fn a_polygon_too_intricate_for_its_map_is_refused_before_it_is_filled() {
    let points: String = (0..20_000).map(|n| format!("{n},{} ", n % 2 * 100_000)).collect();
    let comb = format!(r#"<object><polygon points="{points}"/></object>"#);
    assert_eq!(read(square(&comb), "").grid.rows(), 4);
    refused(level(r#"tilewidth="10""#, 2000, &comb), "", &["intricate"]);
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    /// Against a ray cast from each centre, turned back into the polygon's own frame.
    #[test]
    fn a_turned_polygon_covers_the_centres_inside_it(
        points in prop::collection::vec((-60.0..60.0_f64, -60.0..60.0_f64), 3..8),
        degrees in 0.0..360.0_f64,
    ) {
        let listed: String = points.iter().map(|(x, y)| format!("{x},{y} ")).collect();
        let object = format!(r#"<object x="40" y="30" rotation="{degrees}"><polygon points="{listed}"/></object>"#);
        let (sin, cos) = degrees.to_radians().sin_cos();
        let symbol = |row: usize, col: usize| {
            let (dx, dy) = (col as f64 * 10.0 - 35.0, row as f64 * 10.0 - 25.0);
            let (x, y) = (dx * cos + dy * sin, dy * cos - dx * sin);
            let edges = points.iter().zip(points.iter().cycle().skip(1));
            let crossed = edges.filter(|(a, b)| (a.1 > y) != (b.1 > y) && x < a.0 + (b.0 - a.0) * (y - a.1) / (b.1 - a.1));
            ['.', '#'][crossed.count() % 2]
        };
        let rows: Vec<String> = (0..8).map(|row| (0..8).map(|col| symbol(row, col)).collect()).collect();
        prop_assert_eq!(drawing(&read(level(r#"tilewidth="10""#, 8, &object), "").grid), rows.join("/"));
    }
}
