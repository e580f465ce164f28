//! The JSON forms of the answers. Steps and costs are written as they are read, with no copy in between.

use std::io::{self, Write};

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use wallhop::{Need, Route};

use crate::positions::Positions;

pub(crate) fn write_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    out.write_all(b"\n")
}

/// Prints a whole number with no fraction.
pub(crate) struct Cost(pub(crate) f64);

impl Serialize for Cost {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let whole = self.0 as u64;
        if whole as f64 == self.0 {
            serializer.serialize_u64(whole)
        } else {
            serializer.serialize_f64(self.0)
        }
    }
}

/// The list of what a function yields.
pub(crate) struct List<F>(pub(crate) F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

pub(crate) struct Uses<'a>(pub(crate) &'a Route);

impl Serialize for Uses<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.uses())
    }
}

pub(crate) struct Needs<'a>(pub(crate) &'a [Need]);

impl Serialize for Needs<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|need| (&need.ability, need.cap)))
    }
}

/// What `route` prints, and `batch` for each query.
#[derive(Serialize)]
pub(crate) struct Answer<'a> {
    pub(crate) found: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) needs: Option<Needs<'a>>,
    pub(crate) route: Option<RouteJson<'a>>,
}

pub(crate) struct RouteJson<'a> {
    pub(crate) route: &'a Route,
    pub(crate) positions: &'a Positions,
    pub(crate) with_steps: bool,
}

#[derive(Serialize)]
struct StepJson<'a> {
    to: [usize; 2],
    by: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    world: Option<[f64; 2]>,
}

impl Serialize for RouteJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { route, positions, with_steps } = *self;
        let centre = |pos| positions.world.map(|world| world.centre(pos));
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("cost", &Cost(route.cost()))?;
        map.serialize_entry("moves", &route.moves())?;
        map.serialize_entry("uses", &Uses(route))?;
        if positions.xy {
            map.serialize_entry("order", "xy")?;
        }
        if with_steps {
            map.serialize_entry("start", &positions.pair(route.start()))?;
            if let Some(centre) = centre(route.start()) {
                map.serialize_entry("world", &centre)?;
            }
            let steps = || {
                route.steps().map(|step| StepJson {
                    to: positions.pair(step.to),
                    by: step.by.name(),
                    world: centre(step.to),
                })
            };
            map.serialize_entry("steps", &List(steps))?;
        }
        map.end()
    }
}
