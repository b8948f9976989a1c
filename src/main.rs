//! The `niceloop` program.

fn main() -> std::process::ExitCode {
    niceloop::run()
}
