//! Rules and limits from keywords. Words and ranges are checked by the core.

use std::str::FromStr;
use std::time::Duration;

use pyo3::prelude::*;
use wallhop::{Cap, Shape};

use crate::arrays::KINDS;
use crate::errors::{bad_value, of_core};

/// Far more would overflow when it is added to the clock.
const LONGEST_TIME_LIMIT: f64 = 1e9;

fn parsed<T: FromStr<Err = wallhop::Error>>(keyword: &str, text: &str) -> PyResult<T> {
    text.parse().map_err(|error| bad_value(format!("{keyword}: {error}")))
}

#[derive(FromPyObject)]
enum ShapeArgument {
    Word(String),
    Offsets(Vec<(i32, i32)>),
}

#[pyclass(frozen, module = "wallhop._native")]
pub(crate) struct Ability(wallhop::Ability);

#[pymethods]
impl Ability {
    #[new]
    fn new(
        shape: ShapeArgument,
        name: Option<&str>,
        uses: Option<&str>,
        price: Option<f64>,
        over: Option<Vec<usize>>,
    ) -> PyResult<Self> {
        let shape = match shape {
            ShapeArgument::Word(word) => parsed("shape", &word)?,
            ShapeArgument::Offsets(offsets) => Shape::Offsets(offsets),
        };
        let name = name.unwrap_or(shape.word()).to_owned();
        let mut ability = wallhop::Ability::new(name, shape);
        if let Some(uses) = uses {
            ability = ability.uses(parsed::<Cap>("uses", uses)?);
        }
        if let Some(price) = price {
            ability = ability.price(price);
        }
        if let Some(over) = over {
            ability = ability.over(&over.into_iter().map(|kind| KINDS[kind]).collect::<Vec<_>>());
        }
        wallhop::Solver::new(wallhop::Rules::new().ability(ability.clone())).map_err(of_core)?;
        Ok(Self(ability))
    }

    #[staticmethod]
    fn parse(text: &str) -> PyResult<Self> {
        parsed("ability", text).map(Self)
    }

    fn name(&self) -> &str {
        self.0.name()
    }
}

#[pyclass(frozen, module = "wallhop._native")]
pub(crate) struct Rules {
    pub core: wallhop::Rules,
    /// Whether the caller writes positions and offsets with the column first.
    pub xy: bool,
}

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (
        *, breaks=None, jumps=None, break_price=None, jump_price=None, ability=None, diagonal=None,
        diagonal_cost=None, minimize=None, fewest_turns=false, xy=false
    ))]
    #[expect(clippy::too_many_arguments, reason = "Python keywords")]
    fn new(
        breaks: Option<&str>,
        jumps: Option<&str>,
        break_price: Option<f64>,
        jump_price: Option<f64>,
        ability: Option<Vec<PyRef<Ability>>>,
        diagonal: Option<&str>,
        diagonal_cost: Option<f64>,
        minimize: Option<&str>,
        fewest_turns: bool,
        xy: bool,
    ) -> PyResult<Self> {
        let mut core = wallhop::Rules::new().fewest_turns(fewest_turns);
        if let Some(cap) = breaks {
            core = core.breaks(parsed::<Cap>("breaks", cap)?);
        }
        if let Some(price) = break_price {
            core = core.break_price(price);
        }
        if let Some(cap) = jumps {
            core = core.jumps(parsed::<Cap>("jumps", cap)?);
        }
        if let Some(price) = jump_price {
            core = core.jump_price(price);
        }
        for own in ability.unwrap_or_default() {
            core = core.ability(if xy { own.0.clone().transposed() } else { own.0.clone() });
        }
        if let Some(rule) = diagonal {
            core = core.diagonal(parsed("diagonal", rule)?);
        }
        if let Some(cost) = diagonal_cost {
            core = core.diagonal_cost(cost);
        }
        if let Some(aim) = minimize {
            core = core.minimize(parsed("minimize", aim)?);
        }
        Ok(Self { core, xy })
    }

    fn names(&self) -> Vec<&str> {
        self.core.abilities().iter().map(wallhop::Ability::name).collect()
    }
}

#[pyclass(frozen, module = "wallhop._native")]
pub(crate) struct Limits(pub wallhop::Limits);

#[pymethods]
impl Limits {
    #[new]
    #[pyo3(signature = (*, max_memory=None, time_limit=None))]
    fn new(max_memory: Option<usize>, time_limit: Option<f64>) -> PyResult<Self> {
        let mut limits = wallhop::Limits::new();
        if let Some(bytes) = max_memory {
            limits = limits.memory(bytes);
        }
        match time_limit {
            Some(seconds) if seconds > 0.0 => {
                Ok(Self(limits.time(Duration::from_secs_f64(seconds.min(LONGEST_TIME_LIMIT)))))
            }
            Some(seconds) => {
                Err(bad_value(format!("time_limit is {seconds}; give a number of seconds above 0")))
            }
            None => Ok(Self(limits)),
        }
    }
}
