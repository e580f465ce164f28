//! A refused allocation as an error.
//!
//! The libraries that paint and encode abort when memory is refused. But all that a picture holds is bounded by its
//! pixels, whatever the map and the route, so each stage first asks the system for the most that it can take.

use crate::page::MOST_PANELS;
use crate::scene::{Item, Scene};

/// The tests hold this and [`to_encode`] against the allocator's own count, on crowded pictures.
pub(crate) fn to_lay_out(panels: usize) -> usize {
    (10 + 4 * panels.min(MOST_PANELS)) << 20
}

pub(crate) fn to_encode(scene: &Scene) -> usize {
    /// The canvas, the encoder's copy of it, and the file as it grows.
    const PER_PIXEL: usize = 16;
    /// As the text of an SVG.
    const PER_POINT: usize = 64;
    /// A PNG paints one path at a time: a stroke becomes an outline, and that a list of edges.
    const PER_POINT_PAINTED: usize = 1024;
    let points = scene.items.iter().map(|item| match item {
        Item::Fill(path, _) | Item::Stroke(path, _) => path.points().len(),
        // A line of an SVG is as long as some points are.
        Item::Image(..) | Item::Text(_) => 8,
    });
    let shapes = PER_POINT * points.clone().sum::<usize>() + PER_POINT_PAINTED * points.max().unwrap_or(0);
    (8 << 20) + PER_PIXEL * (scene.width * scene.height) as usize + shapes
}

#[cfg(test)]
mod tests {
    use allocation_counter::measure;
    use wallhop::{Cell, Grid, Item, Link, Plan, Pos};

    use super::*;
    use crate::{Picture, page, png, svg};

    fn noise(seed: usize) -> usize {
        let mixed = (seed as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 40) as usize
    }

    /// Every kind of thing at random, and a long wander with leaps.
    fn crowded(side: usize, moves: usize) -> (Grid, Plan) {
        let kind =
            |pos: Pos| [Cell::Open, Cell::Wall, Cell::Pit, Cell::Rock][noise(pos.row * side + pos.col) % 4];
        let mut grid = Grid::from_fn(side, side, kind).unwrap();
        let anywhere = |seed| Pos::new(noise(seed) % side, noise(seed + 1) % (side - 1));
        for seed in (0..(side * side).min(40_000)).step_by(2) {
            let (pos, name) = (anywhere(seed), format!("{}", seed % 61));
            let next = Pos::new(pos.row, pos.col + 1);
            match noise(seed + 7) % 8 {
                0 => grid.put(pos, Some(Item::Key(name))),
                1 => grid.put(pos, Some(Item::Door(name))),
                2 => grid.put(pos, Some(Item::pickup(&format!("a{name}+1")).unwrap())),
                3 => grid.link(Link::new(pos, next)),
                4 => grid.arrow(pos, (1, 0)),
                _ => grid.fence(pos, next),
            }
            .unwrap();
        }
        let mut plan = Plan::new(Pos::new(0, 0));
        for count in 1..moves {
            let row = (count / side * 5 + noise(count) % 2) % side;
            let by = ["walk", "walk", "walk", "walk", "walk", "walk", "break", "jump"][noise(count + 3) % 8];
            plan.push(
                if count % 8 == 0 && side < 100 { anywhere(count) } else { Pos::new(row, count % side) },
                Some(by),
            );
        }
        (grid, plan)
    }

    #[test]
    fn crowded_pictures_take_no_more_than_they_ask_for() {
        for (side, moves, panels) in [(3, 2, 1), (50, 1500, 1), (330, 30_000, 12)] {
            let (grid, plan) = crowded(side, moves);
            let picture = Picture::tradeoff(&grid, vec![(String::new(), &plan); panels]);
            let mut scene = Scene::default();
            let peak = |stage: &mut dyn FnMut()| measure(stage).bytes_max as usize;
            assert!(peak(&mut || scene = page::lay_out(&picture)) <= to_lay_out(panels), "{side}");
            assert!(peak(&mut || drop(svg::encode(&scene))) <= to_encode(&scene), "{side}");
            // Unoptimised, the painter takes a minute over twelve panels.
            assert!(panels > 1 || peak(&mut || drop(png::encode(&scene))) <= to_encode(&scene), "{side}");
        }
    }
}
