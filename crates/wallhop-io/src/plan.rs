//! A plan to verify: a route as the command line prints it, or a list of positions.

use serde_json::Value;
use wallhop::{Plan, Pos};

use crate::coordinates::Coordinates;
use crate::error::{Error, Result};
use crate::formats::parse_json;
use crate::message::quote;
use crate::source::Source;
use crate::text;

const SHAPE: &str =
    "a plan is a route as JSON, or a list of positions from the start on, such as [[0, 0], [0, 1]]";

/// A list of positions is read by `coordinates`. A route is row,col unless its own `"order"` says `"xy"`.
pub fn read_plan(source: &Source, coordinates: &Coordinates) -> Result<Plan> {
    let read = || match parse_json(&text::decode(source.bytes())?, SHAPE)? {
        Value::Array(positions) => read_list(&positions, coordinates),
        answer => read_route(&answer),
    };
    read().map_err(|error| error.in_file(source.name()))
}

fn read_list(positions: &[Value], coordinates: &Coordinates) -> Result<Plan> {
    let [start, steps @ ..] = positions else {
        return Err(Error::new(format!("the list is empty; {SHAPE}")));
    };
    let mut plan = Plan::new(position(start, coordinates).map_err(|error| error.prefixed("the start"))?);
    for (index, step) in steps.iter().enumerate() {
        plan.push(position(step, coordinates).map_err(|error| in_move(index, error))?, None);
    }
    Ok(plan)
}

fn read_route(answer: &Value) -> Result<Plan> {
    let route = answer.get("route").unwrap_or(answer);
    if route.is_null() {
        return Err(Error::new("this answer holds no route; verify one that was found"));
    }
    let (Some(start), Some(steps)) = (route.get("start"), route.get("steps").and_then(Value::as_array))
    else {
        return Err(Error::new(format!("there is no \"start\" with a list of \"steps\"; {SHAPE}")));
    };
    let coordinates = match route.get("order").or(answer.get("order")) {
        None => Coordinates::RowCol,
        Some(order) if order == "xy" => Coordinates::Xy,
        Some(order) => {
            let order = quote(&order.to_string());
            return Err(Error::new(format!(
                "the \"order\" is {order}; write \"xy\", or leave it out for row,col"
            )));
        }
    };
    let mut plan = Plan::new(position(start, &coordinates).map_err(|error| error.prefixed("the start"))?);
    for (index, step) in steps.iter().enumerate() {
        let to =
            position(step.get("to").unwrap_or(step), &coordinates).map_err(|error| in_move(index, error))?;
        let by = match &step["by"] {
            Value::Null => None,
            Value::String(name) => Some(name.as_str()),
            _ => return Err(in_move(index, Error::new("\"by\" is not a name; write one such as \"walk\""))),
        };
        plan.push(to, by);
    }
    Ok(plan)
}

fn in_move(index: usize, error: Error) -> Error {
    error.prefixed(format!("move {}", index + 1))
}

fn position(value: &Value, coordinates: &Coordinates) -> Result<Pos> {
    if let Some([first, second]) = value.as_array().map(Vec::as_slice)
        && let (Some(first), Some(second)) = (first.as_f64(), second.as_f64())
    {
        return coordinates.cell(first, second);
    }
    Err(Error::new(format!(
        "{} is not a position; write [{}]",
        quote(&value.to_string()),
        coordinates.pattern()
    )))
}
