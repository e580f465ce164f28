use tiny_skia::Pixmap;
use wallhop::{Cell, Plan};

use crate::palette::{self, Color};
use crate::*;

fn level() -> Grid {
    Grid::from_drawing("..#.~..\n.@#.~..\n..#.~..").unwrap()
}

fn plan(start: (usize, usize), steps: &[((usize, usize), &str)]) -> Plan {
    let mut plan = Plan::new(start.into());
    for &(to, by) in steps {
        plan.push(to.into(), Some(by).filter(|by| !by.is_empty()));
    }
    plan
}

fn crossing(leap: &str) -> Plan {
    plan((0, 0), &[((0, 1), "walk"), ((0, 2), "break"), ((0, 3), "walk"), ((0, 5), leap), ((1, 5), "walk")])
}

/// The SVG's text, as an XML parser reads it back.
fn texts(picture: &Picture) -> Vec<String> {
    let svg = String::from_utf8(picture.render(PictureFormat::Svg).unwrap()).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text().map(str::to_owned)).collect()
}

fn words(picture: &Picture) -> Vec<String> {
    texts(picture).into_iter().filter(|text| text.parse::<f64>().is_err() && text.len() > 1).collect()
}

fn painted(picture: &Picture) -> Pixmap {
    Pixmap::decode_png(&picture.render(PictureFormat::Png).unwrap()).unwrap()
}

fn pixels_of(image: &Pixmap, color: Color) -> Vec<(u32, u32)> {
    let pixels = (0..).zip(image.data().as_chunks::<4>().0);
    pixels
        .filter(|(_, pixel)| **pixel == color.0)
        .map(|(at, _)| (at % image.width(), at / image.width()))
        .collect()
}

/// The cell of a small map, all of whose edge is open, that holds the topmost pixel of a colour.
fn cell_with(image: &Pixmap, color: Color) -> (u32, u32) {
    let (left, top) = pixels_of(image, palette::OPEN)[0];
    let (x, y) = pixels_of(image, color)[0];
    ((y - top) / 48, (x - left) / 48)
}

#[test]
fn the_legend_lists_what_is_drawn_and_no_more() {
    let grid = level();
    assert_eq!(words(&Picture::map(&grid)), ["open", "wall", "pit", "rock"]);
    let crossing = crossing("jump");
    let route = Picture::route(&grid, &crossing);
    assert_eq!(words(&route), ["walk", "start", "goal", "break", "jump", "open", "wall", "pit", "rock"]);
}

#[test]
fn badges_stand_on_their_cells() {
    let grid = level();
    let image = painted(&Picture::route(&grid, &crossing("jump")));
    assert_eq!(cell_with(&image, palette::START), (0, 0));
    assert_eq!(cell_with(&image, palette::BREAK), (0, 2));
    assert_eq!(cell_with(&image, palette::GOAL), (1, 5));
}

#[test]
fn a_plan_without_names_still_shows_its_breaks_and_leaps() {
    let grid = level();
    let bare = plan((0, 1), &[((0, 2), ""), ((0, 3), ""), ((0, 5), "")]);
    assert_eq!(words(&Picture::route(&grid, &bare))[3..5], ["break", "ability"]);
}

#[test]
fn the_illegal_move_is_marked_where_it_lands() {
    let grid = Grid::new(4, 4).unwrap();
    let walk = plan((1, 0), &[((1, 1), ""), ((1, 2), ""), ((1, 3), "")]);
    let (start, goal) = ([Pos::new(3, 0)], [Pos::new(3, 3)]);
    for (move_number, col) in [(0, 0), (2, 2), (4, 3)] {
        let picture = Picture::illegal(&grid, &walk, move_number).starts(&start).goals(&goal);
        assert_eq!(cell_with(&painted(&picture), palette::ILLEGAL), (1, col));
        assert_eq!(words(&picture).contains(&"not checked".to_owned()), move_number < 3);
    }
}

#[test]
fn a_plan_may_leave_the_map_or_stand_still() {
    let grid = level();
    let wild = plan((0, 0), &[((0, 0), "jump"), ((usize::MAX, usize::MAX), ""), ((0, 0), "")]);
    let picture = Picture::illegal(&grid, &wild, 2);
    assert!(!pixels_of(&painted(&picture), palette::ILLEGAL).is_empty());
    assert!(!String::from_utf8(picture.render(PictureFormat::Svg).unwrap()).unwrap().contains("NaN"));
}

#[test]
fn the_users_text_stays_text() {
    let grid = level();
    let crossing = crossing("<b>&\"대시");
    let picture = Picture::route(&grid, &crossing).title("</text><script>\u{1b}[0m\u{ffff}]]>");
    let found = words(&picture);
    assert_eq!(found[0], "</text><script>\u{fffd}[0m\u{fffd}]]>");
    assert!(found.contains(&"<b>&\"대시".to_owned()));
}

#[test]
fn a_script_that_the_font_lacks_is_spelled_out_in_png() {
    let grid = level();
    assert!(painted(&Picture::map(&grid).title("대시")) == painted(&Picture::map(&grid).title("daesi")));
    assert!(painted(&Picture::map(&grid).title("대시")) != painted(&Picture::map(&grid).title("점프")));
}

#[test]
fn long_text_is_wrapped_and_cut() {
    let grid = level();
    let lines = words(&Picture::map(&grid).title("word ".repeat(10_000)));
    assert!(lines[0].ends_with("word") && lines[2].ends_with('…'));
    assert_eq!(lines[3], "open");
}

#[test]
fn a_heat_map_has_its_costs_and_a_scale() {
    let grid = Grid::from_drawing("...#.").unwrap();
    let picture = Picture::reach(&grid, &[0.0, 7.5, 31.0, f64::INFINITY, f64::INFINITY]);
    assert_eq!(words(&picture), ["out of reach", "wall", "route cost"]);
    let found = texts(&picture);
    assert_eq!(found[..3], ["0", "7.5", "31"]);
    assert_eq!(found[found.len() - 3..], ["0", "15.5", "31"]);
}

#[test]
fn many_options_are_thinned_to_a_spread_with_both_extremes() {
    let grid = level();
    let crossing = crossing("jump");
    let options = (0..40).map(|index| (format!("option {index}"), &crossing)).collect();
    let found = words(&Picture::tradeoff(&grid, options));
    assert_eq!(found[..2], ["12 of 40 options are shown", "option 0"]);
    assert_eq!(found[12], "option 39");
}

#[test]
fn a_huge_map_with_a_winding_route_makes_a_small_file() {
    let side = 4096;
    let grid =
        Grid::from_fn(side, side, |pos| if pos.row % 64 == 63 { Cell::Wall } else { Cell::Open }).unwrap();
    let mut zigzag = Plan::new(Pos::new(0, 0));
    for band in 0..64 {
        for step in 0..side {
            let col = if band % 2 == 0 { step } else { side - 1 - step };
            zigzag.push(
                Pos::new(band * 64 + step % 2, col),
                Some(if step % 9 == 0 { "break" } else { "walk" }),
            );
        }
    }
    let scene = page::lay_out(&Picture::route(&grid, &zigzag));
    assert!(scene.width < 1400 && scene.height < 1400);
    assert!(svg::encode(&scene).len() < 1_000_000);
}

#[test]
fn a_single_line_of_cells_stays_visible() {
    for (rows, cols) in [(1, 1), (1, 100_000), (100_000, 1), (3, 700)] {
        let grid = Grid::from_fn(rows, cols, |_| Cell::Wall).unwrap();
        assert!(pixels_of(&painted(&Picture::map(&grid)), palette::WALL).len() > 2000, "{rows} x {cols}");
    }
}

#[test]
fn the_extension_picks_the_format() {
    assert_eq!(PictureFormat::of(Path::new("a.b.SVG")).unwrap(), PictureFormat::Svg);
    let refusal = PictureFormat::of(Path::new("route.gif")).unwrap_err().to_string();
    assert!(refusal.contains("route.gif") && refusal.contains(".png"), "{refusal}");
}
