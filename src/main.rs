//! The `bastide` command.

fn main() -> std::process::ExitCode {
    bastide::run_command_line()
}
