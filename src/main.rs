//! The `adivina` binary.

fn main() -> std::process::ExitCode {
    adivina::main()
}
