//! `wallhop._native`, the compiled half of the Python package.
//!
//! This crate is internal; the supported Rust API is the `wallhop` crate. The Python half, in `python/`, holds
//! the public names and turns what users pass into the few types that this half takes.

mod arrays;
mod batch;
mod errors;
mod field;
mod files;
mod grid;
mod history;
mod interrupt;
mod picture;
mod question;
mod route;
mod rules;

use std::ffi::OsString;

use pyo3::prelude::*;

/// Runs a command line, the program's name first, and returns its exit code.
#[pyfunction]
fn run_command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
    py.detach(|| wallhop_cli::run(arguments))
}

#[pyfunction]
fn judge(py: Python<'_>, problem: &str, input: &[u8], limits: &rules::Limits) -> PyResult<String> {
    let problem = wallhop_judge::Problem::find(problem).map_err(errors::of_judge)?;
    interrupt::run(py, || problem.answer(input, &interrupt::heeding(&limits.0)))?.map_err(errors::of_judge)
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<field::Field>()?;
    module.add_class::<files::LoadOptions>()?;
    module.add_class::<grid::Grid>()?;
    module.add_class::<history::Snapshot>()?;
    module.add_class::<picture::Picture>()?;
    module.add_class::<question::Question>()?;
    module.add_class::<route::Plan>()?;
    module.add_class::<rules::Ability>()?;
    module.add_class::<rules::Limits>()?;
    module.add_class::<rules::Rules>()?;
    module.add_function(wrap_pyfunction!(arrays::check_size, module)?)?;
    module.add_function(wrap_pyfunction!(files::write_field, module)?)?;
    module.add_function(wrap_pyfunction!(judge, module)?)?;
    module.add_function(wrap_pyfunction!(run_command, module)?)
}
