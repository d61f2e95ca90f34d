//! The console window that Windows opens for a program that is double-clicked.

use std::io::{self, IsTerminal, Write};

/// Whether the window may be this program's own, and so close with it. A bare `adivina` typed in a
/// console looks the same, and costs that person one more key.
fn is_own() -> bool {
    cfg!(windows) && std::env::args_os().len() == 1 && io::stdin().is_terminal()
}

/// Has the window obey colour codes, which the older console prints as text until it is asked.
pub fn allow_colours() {
    #[cfg(windows)]
    ratatui::crossterm::ansi_support::supports_ansi();
}

/// Tells someone who has never run a server that this window is it.
pub fn explain() -> io::Result<()> {
    if is_own() {
        writeln!(io::stdout(), "Keep this window open while you play.")?;
        writeln!(io::stdout(), "Deja esta ventana abierta mientras juegas.")?;
    }
    Ok(())
}

/// Keeps an error on the screen until it has been read.
pub fn hold() {
    if is_own() {
        let _ = writeln!(io::stderr(), "Press Enter to close. Pulsa Intro para cerrar.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}
