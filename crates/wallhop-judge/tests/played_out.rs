//! Problems whose answer takes an argument of its own, against the rules played out a minute at a time.

use std::collections::HashSet;

use wallhop_judge::{Problem, judge};

type Place = (usize, usize);

struct Map {
    numbers: Vec<usize>,
    rows: Vec<Vec<u8>>,
}

impl Map {
    fn places(&self, symbol: u8) -> HashSet<Place> {
        let all = (0..self.rows.len()).flat_map(|row| (0..self.rows[0].len()).map(move |col| (row, col)));
        all.filter(|&place| self.at(place) == symbol).collect()
    }

    fn at(&self, (row, col): Place) -> u8 {
        self.rows[row][col]
    }

    fn around(&self, (row, col): Place) -> impl Iterator<Item = Place> {
        let near = [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))];
        near.into_iter().filter(|&(row, col)| row < self.rows.len() && col < self.rows[0].len())
    }

    /// No route takes longer.
    fn minutes(&self) -> std::ops::RangeInclusive<usize> {
        1..=2 * self.rows.len() * self.rows[0].len()
    }
}

fn compare(name: &str, failure: &str, play: impl Fn(&Map) -> Option<usize>) {
    let mut failures = 0;
    for seed in 0..300 {
        let input =
            Problem::find(name).unwrap().generate(seed, None, Some((2 + seed as usize % 6, 6))).unwrap();
        let numbers = input.lines().next().unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
        let wanted = play(&Map { numbers, rows: input.lines().skip(1).map(Vec::from).collect() });
        failures += usize::from(wanted.is_none());
        let wanted = wanted.map_or(failure.into(), |count| count.to_string());
        assert_eq!(judge(name, input.as_bytes()).unwrap(), wanted, "{input}");
    }
    assert!((20..280).contains(&failures), "{failures}");
}

/// Without a shelter, the way out is over any edge.
fn flee(map: &Map, [start, hazard, wall]: [u8; 3], shelter: Option<u8>) -> Option<usize> {
    let (mut here, mut lost) = (map.places(start), map.places(hazard));
    let step = |from: &HashSet<Place>| -> HashSet<Place> {
        from.iter().flat_map(|&place| map.around(place)).filter(|&to| map.at(to) != wall).collect()
    };
    map.minutes().find(|_| {
        if shelter.is_none() && here.iter().any(|&place| map.around(place).count() < 4) {
            return true;
        }
        lost.extend(step(&lost).into_iter().filter(|&to| Some(map.at(to)) != shelter));
        here = &step(&here) - &lost;
        here.iter().any(|&place| Some(map.at(place)) == shelter)
    })
}

#[test]
fn fire_and_water() {
    compare("boj-4179", "IMPOSSIBLE", |map| flee(map, *b"JF#", None));
    compare("boj-3055", "KAKTUS", |map| flee(map, *b"S*X", Some(b'D')));
}

#[test]
fn day_and_night() {
    compare("boj-16933", "-1", |map| {
        let goal = (map.rows.len() - 1, map.rows[0].len() - 1);
        // Whoever waits stays in the set.
        let mut states = HashSet::from([((0, 0), map.numbers[2])]);
        map.minutes().find(|cells| {
            let has_arrived = states.iter().any(|state| state.0 == goal);
            for (place, left) in states.clone() {
                let allowed =
                    map.around(place).filter(|&to| map.at(to) == b'0' || cells % 2 == 1 && left > 0);
                states.extend(allowed.map(|to| (to, left - usize::from(map.at(to) == b'1'))));
            }
            has_arrived
        })
    });
}
