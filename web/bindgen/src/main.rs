//! Writes a module's JavaScript glue, as the `wasm-bindgen` command does. The command itself would take far
//! longer to compile, for the web server and client of its test runner.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let [module, folder, name] = &std::env::args().skip(1).collect::<Vec<_>>()[..] else {
        bail!("usage: wallhop-bindgen MODULE.wasm FOLDER NAME");
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
