//! The `adivina` binary.

/// A move makes dozens of small allocations, which cost the system's allocator an eighth of its CPU.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    adivina::main()
}
