//! A plan to verify: a route as the command line prints it, or a list of positions.

use serde::Deserialize;
use serde_json::value::RawValue;
use wallhop::{Plan, Pos};

use crate::coordinates::Coordinates;
use crate::error::{Error, Result};
use crate::json::{items, parse_json};
use crate::message::quote;
use crate::source::Source;
use crate::text;

const SHAPE: &str =
    "a plan is a route as JSON, or a list of positions from the start on, such as [[0, 0], [0, 1]]";

/// An answer, or the route in one.
#[derive(Default, Deserialize)]
#[serde(default)]
struct RouteJson<'a> {
    found: Option<bool>,
    trapped: Option<bool>,
    #[serde(borrow)]
    route: Option<Box<RouteJson<'a>>>,
    start: Option<&'a RawValue>,
    steps: Option<&'a RawValue>,
    order: Option<&'a RawValue>,
}

#[derive(Deserialize)]
struct StepJson<'a> {
    #[serde(borrow)]
    to: &'a RawValue,
    by: Option<String>,
}

/// A list of positions is read by `coordinates`. A route is row,col unless its own `"order"` says `"xy"`.
pub fn read_plan(source: &Source, coordinates: &Coordinates) -> Result<Plan> {
    let read = || {
        let text = text::decode(source.bytes())?;
        if !text.trim_start().starts_with('[') {
            return read_route(&parse_json(&text, SHAPE)?);
        }
        match &items(&text, SHAPE)?[..] {
            [start, steps @ ..] => read_moves(start, steps, coordinates),
            [] => Err(Error::new(format!("the list is empty; {SHAPE}"))),
        }
    };
    read().map_err(|error| error.in_file(source.name()))
}

fn read_route(answer: &RouteJson) -> Result<Plan> {
    let route = answer.route.as_deref().unwrap_or(answer);
    let (Some(start), Some(steps)) = (route.start, route.steps.filter(|steps| steps.get().starts_with('[')))
    else {
        return Err(Error::new(match route.found.or(route.trapped) {
            Some(false) => "this answer holds no route; verify one that was found".to_owned(),
            _ => format!("there is no \"start\" with a list of \"steps\"; {SHAPE}"),
        }));
    };
    let coordinates = match route.order.or(answer.order).map(RawValue::get) {
        None => Coordinates::RowCol,
        Some("\"xy\"") => Coordinates::Xy,
        Some(order) => {
            let order = quote(order);
            return Err(Error::new(format!(
                "the \"order\" is {order}; write \"xy\", or leave it out for row,col"
            )));
        }
    };
    read_moves(start.get(), &items(steps.get(), SHAPE)?, &coordinates)
}

/// Each step is a position, or an object that holds one.
fn read_moves(start: &str, steps: &[&str], coordinates: &Coordinates) -> Result<Plan> {
    let mut plan = Plan::new(position(start, coordinates).map_err(|error| error.prefixed("the start"))?);
    plan.reserve(steps.len())?;
    for (&step, number) in steps.iter().zip(1_usize..) {
        let in_move = |error: Error| error.prefixed(format!("move {number}"));
        let (to, by) = match step.starts_with('{').then(|| serde_json::from_str(step)) {
            None => (step, None),
            Some(Ok(StepJson { to, by })) => (to.get(), by),
            Some(Err(_)) => {
                return Err(in_move(Error::new(
                    r#"this is not a step; write one as {"to": [0, 1], "by": "walk"}"#,
                )));
            }
        };
        plan.push(position(to, coordinates).map_err(in_move)?, by.as_deref());
    }
    Ok(plan)
}

fn position(text: &str, coordinates: &Coordinates) -> Result<Pos> {
    let [first, second] = serde_json::from_str(text).map_err(|_| {
        Error::new(format!("{} is not a position; write [{}]", quote(text), coordinates.pattern()))
    })?;
    coordinates.cell(first, second)
}
