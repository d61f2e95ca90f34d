//! The terminal itself: taking it over, reading its keys, drawing on it, and giving it back.

use std::io;
use std::mem::ManuallyDrop;
use std::time::Duration;

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEventKind, KeyModifiers};
use ratatui::crossterm::{cursor, execute, terminal};
use ratatui::{DefaultTerminal, Frame, Terminal};
use tokio::sync::mpsc;

use crate::game::text::{is_control, printable};

/// Often enough for a countdown in seconds to look even.
const REDRAW_EVERY: Duration = Duration::from_millis(250);
const MAX_QUEUED_KEYS: usize = 64;

/// Why the program ends.
pub enum Stop {
    /// The player or a signal asked for it.
    Quit,
    Terminal(io::Error),
    /// The room that the command line named could not be entered.
    TurnedAway(String),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Terminal(error)
    }
}

pub enum Input {
    Key(KeyCode),
    Ctrl(char),
    Paste(String),
    /// Nothing but a reason to draw again.
    Tick,
}

impl Input {
    /// Applies typing, pasting or erasing to a text of at most `limit` characters.
    pub fn edit(&self, text: &mut String, limit: usize) {
        let spare = limit.saturating_sub(text.chars().count());
        match self {
            Self::Key(KeyCode::Char(c)) if spare > 0 => text.push(*c),
            Self::Key(KeyCode::Backspace) | Self::Ctrl('h') => drop(text.pop()),
            Self::Ctrl('u') => text.clear(),
            Self::Paste(pasted) => {
                let flat = pasted.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
                text.extend(flat.take(spare));
            }
            _ => {}
        }
    }
}

/// The terminal in full-screen mode, until this is dropped or its thread panics.
pub struct Screen {
    /// Its own `drop` would panic on a terminal that has hung up.
    terminal: ManuallyDrop<DefaultTerminal>,
    inputs: mpsc::Receiver<Result<Input, Stop>>,
}

impl Screen {
    pub fn take_over() -> io::Result<Self> {
        let (sender, inputs) = mpsc::channel(MAX_QUEUED_KEYS);
        #[cfg(unix)]
        quit_on_signals(&sender)?;
        restore_on_panic();
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(io::stdout()))?);
        let screen = Self { terminal, inputs };
        terminal::enable_raw_mode()?;
        execute!(io::stdout(), terminal::EnterAlternateScreen)?;
        // The old Windows console has no such mode, and types what is pasted.
        let _ = execute!(io::stdout(), event::EnableBracketedPaste);
        std::thread::Builder::new()
            .spawn(move || while sender.blocking_send(read_input()).is_ok() {})?;
        Ok(screen)
    }

    /// Everything shown passes through here, so no text can steer the terminal.
    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> Result<(), Stop> {
        self.terminal.draw(|frame| {
            render(frame);
            for cell in &mut frame.buffer_mut().content {
                if cell.symbol().contains(is_control) {
                    cell.set_symbol(&printable(cell.symbol()));
                }
            }
        })?;
        Ok(())
    }

    pub async fn input(&mut self) -> Result<Input, Stop> {
        match tokio::time::timeout(REDRAW_EVERY, self.inputs.recv()).await {
            Ok(input) => input.unwrap_or(Err(Stop::Quit)),
            Err(_) => Ok(Input::Tick),
        }
    }

    /// Shows a message while `work` is done. Esc gives it up.
    pub async fn wait<T>(
        &mut self,
        message: &str,
        work: impl Future<Output = T>,
    ) -> Result<Option<T>, Stop> {
        let mut work = std::pin::pin!(work);
        loop {
            self.draw(|frame| super::draw::message(frame, message))?;
            tokio::select! {
                done = &mut work => return Ok(Some(done)),
                input = self.input() => if let Input::Key(KeyCode::Esc) = input? {
                    return Ok(None);
                },
            }
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // After a panic, a second restore would put the cursor back over its message.
        if !std::thread::panicking() {
            restore();
        }
    }
}

/// Each step is tried whatever became of the last, and a failure has nowhere to be shown.
fn restore() {
    let _ = execute!(io::stdout(), event::DisableBracketedPaste);
    let _ = execute!(io::stdout(), terminal::LeaveAlternateScreen, cursor::Show);
    let _ = terminal::disable_raw_mode();
}

/// Restores first, or the panic's message would vanish with the alternate screen.
fn restore_on_panic() {
    let (owner, report) = (std::thread::current().id(), std::panic::take_hook());
    std::panic::set_hook(Box::new(move |panic| {
        if std::thread::current().id() == owner {
            restore();
        }
        report(panic);
    }));
}

#[cfg(unix)]
fn quit_on_signals(inputs: &mpsc::Sender<Result<Input, Stop>>) -> io::Result<()> {
    use tokio::signal::unix::{SignalKind as Kind, signal};
    for kind in [Kind::terminate(), Kind::hangup(), Kind::interrupt(), Kind::quit()] {
        let (mut signal, inputs) = (signal(kind)?, inputs.clone());
        tokio::spawn(async move {
            signal.recv().await;
            let _ = inputs.send(Err(Stop::Quit)).await;
        });
    }
    Ok(())
}

fn read_input() -> Result<Input, Stop> {
    Ok(match event::read()? {
        Event::Key(key) if key.kind != KeyEventKind::Release => {
            // Both together are AltGr, which types a character.
            match (key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT), key.code) {
                (KeyModifiers::CONTROL, KeyCode::Char('c')) => return Err(Stop::Quit),
                (KeyModifiers::CONTROL, KeyCode::Char('j')) => Input::Key(KeyCode::Enter),
                (KeyModifiers::CONTROL, KeyCode::Char(c)) => Input::Ctrl(c),
                (KeyModifiers::ALT, _) => Input::Tick,
                (_, code) => Input::Key(code),
            }
        }
        Event::Paste(text) => Input::Paste(text),
        _ => Input::Tick,
    })
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// No input makes the client panic, so this runs itself in a pseudo-terminal and panics there.
    #[tokio::test]
    async fn a_panic_restores_the_terminal_and_leaves_its_message_in_sight() {
        const INSIDE: &str = "INSIDE_A_PSEUDO_TERMINAL";
        if std::env::var_os(INSIDE).is_some() {
            let _screen = Screen::take_over().unwrap();
            panic!("on purpose");
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["a_panic_restores_the_terminal", "--nocapture"]);
        command.env(INSIDE, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut output);
        assert!(!child.wait().unwrap().success());

        let output = String::from_utf8_lossy(&output);
        let (_, after_leaving) = output.split_once("\x1b[?1049l").unwrap();
        assert!(after_leaving.contains("on purpose"), "{output}");
        assert_eq!(pty.master.get_termios(), modes);
    }
}
