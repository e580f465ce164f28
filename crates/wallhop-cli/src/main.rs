use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(wallhop_cli::run(std::env::args_os()))
}
