//! Deserialises options from the shapes that come naturally in a script.

use std::fmt::Display;
use std::str::FromStr;

use serde::de::{Deserialize, Deserializer, Error};
use serde_json::Value;

/// A name, parsed as the command parses it, or null.
pub(super) fn name<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    Option::<String>::deserialize(from)?.map(|name| name.parse().map_err(Error::custom)).transpose()
}

pub(super) fn list<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(from: D) -> Result<Vec<T>, D::Error> {
    let text = |value: &Value| match value {
        Value::String(text) => Ok(text.clone()),
        Value::Number(number) => Ok(number.to_string()),
        Value::Bool(truth) => Ok(u8::from(*truth).to_string()),
        other => Err(D::Error::custom(format!("{other} is not a string or a number"))),
    };
    let items: Result<Vec<String>, _> = match Value::deserialize(from)? {
        Value::Null => Ok(Vec::new()),
        Value::Array(items) => items.iter().map(text).collect(),
        Value::Object(table) => {
            table.iter().map(|(key, value)| Ok(format!("{key}={}", text(value)?))).collect()
        }
        one => text(&one).map(|text| vec![text]),
    };
    items?.iter().map(|item| item.parse().map_err(Error::custom)).collect()
}
