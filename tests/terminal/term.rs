//! A program in a pseudo-terminal, seen and typed at as a person would.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

use crate::common::PATIENCE;

pub const ADIVINA: &str = env!("CARGO_BIN_EXE_adivina");

pub const ESC: &str = "\x1b";
pub const DOWN: &str = "\x1b[B";
pub const PAGE_DOWN: &str = "\x1b[6~";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";
pub const CTRL_C: &str = "\x03";
pub const CTRL_E: &str = "\x05";
pub const CTRL_G: &str = "\x07";
pub const CTRL_O: &str = "\x0f";
pub const CTRL_R: &str = "\x12";
pub const CTRL_T: &str = "\x14";
pub const CTRL_U: &str = "\x15";

pub struct Term {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
    first_modes: String,
    /// Every byte that the program has written.
    pub written: Vec<u8>,
    parsed: usize,
    _home: Option<TempDir>,
}

/// `adivina play` in an English locale, for the user whose folder is `home`.
pub fn play_command(home: &Path, args: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(ADIVINA);
    command.env_clear();
    command.env("HOME", home);
    command.env("LANG", "en_GB.UTF-8");
    command.arg("play");
    command.args(args);
    command
}

impl Term {
    /// Plays as a user of its own.
    pub fn play(args: &[&str]) -> Self {
        let home = TempDir::new().unwrap();
        let mut term = Self::spawn(play_command(home.path(), args));
        term._home = Some(home);
        term
    }

    pub fn spawn(command: CommandBuilder) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pty.master.get_termios().unwrap());
        let child = pty.slave.spawn_command(command).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                let _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self {
            keyboard: pty.master.take_writer().unwrap(),
            master: pty.master,
            output,
            parser: vt100::Parser::new(cells(24), cells(80), 0),
            child,
            first_modes,
            written: Vec::new(),
            parsed: 0,
            _home: None,
        }
    }

    pub fn screen(&self) -> String {
        self.parser.screen().rows(0, u16::MAX).collect::<Vec<_>>().join("\n")
    }

    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in some output, or gives `false` at its end.
    #[track_caller]
    fn read(&mut self, deadline: Instant, awaited: &str) -> bool {
        assert!(Instant::now() < deadline, "never saw {awaited} in:\n{}", self.screen());
        match self.output.recv_timeout(Duration::from_secs(1)) {
            Ok(bytes) => {
                self.written.extend(bytes);
                self.parse();
                true
            }
            Err(error) => error == RecvTimeoutError::Timeout,
        }
    }

    /// Holds half a frame back. Each one ends by hiding or showing the cursor.
    fn parse(&mut self) {
        let fresh = &self.written[self.parsed..];
        let is_end = |bytes: &[u8]| bytes == b"\x1b[?25l" || bytes == b"\x1b[?25h";
        let mut end = fresh.windows(6).rposition(is_end).map_or(0, |start| start + 6);
        self.parser.process(&fresh[..end]);
        if !self.parser.screen().alternate_screen() {
            self.parser.process(&fresh[end..]);
            end = fresh.len();
        }
        self.parsed += end;
    }

    #[track_caller]
    pub fn until(&mut self, awaited: &str, holds: impl Fn(&str) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(&self.screen()) {
            assert!(self.read(deadline, awaited), "ended before {awaited}:\n{}", self.screen());
        }
        self
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(&format!("`{text}`"), |screen| screen.contains(text))
    }

    /// Waits for some cells of a table, whatever the space between them.
    #[track_caller]
    pub fn sees_row(&mut self, cells: &str) -> &mut Self {
        let holds =
            |screen: &str| screen.split_whitespace().collect::<Vec<_>>().join(" ").contains(cells);
        self.until(&format!("`{cells}`"), holds)
    }

    #[track_caller]
    pub fn stops_seeing(&mut self, text: &str) -> &mut Self {
        self.until(&format!("`{text}` go"), |screen| !screen.contains(text))
    }

    /// Moves a menu's cursor down to a row.
    #[track_caller]
    pub fn point_at(&mut self, label: &str) -> &mut Self {
        self.sees(label).sees("▸");
        let cursor = |screen: &str| screen.lines().position(|line| line.contains('▸'));
        while !self.screen().contains(&format!("▸ {label}")) {
            let before = cursor(&self.screen());
            self.press(DOWN).until("the cursor move", |screen| cursor(screen) != before);
        }
        self
    }

    #[track_caller]
    pub fn choose(&mut self, label: &str) -> &mut Self {
        self.point_at(label).press("\r")
    }

    /// Picks from a room's menu.
    #[track_caller]
    pub fn menu(&mut self, label: &str) -> &mut Self {
        self.press(ESC).choose(label).stops_seeing("Back to the game")
    }

    /// The code of the room on show.
    pub fn room(&mut self) -> String {
        let screen = self.sees("· Round").screen();
        screen.split_once("Room ").unwrap().1[..6].to_owned()
    }

    /// Changes the size, and waits for the program to clear the screen for it.
    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.parser.screen_mut().set_size(cells(rows.max(2)), cells(cols.max(2)));
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let (start, deadline) = (self.written.len(), Instant::now() + PATIENCE);
        while !self.written[start..].windows(4).any(|bytes| bytes == b"\x1b[2J") {
            assert!(self.read(deadline, "a redraw"), "died at {cols}x{rows}:\n{}", self.screen());
        }
    }

    pub fn signal(&mut self, name: &str) -> &mut Self {
        let kill = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        self
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline, "the program end") {}
        self.child.wait().unwrap().exit_code()
    }

    /// Whether the terminal is in every way as the program found it.
    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let modes = format!("{:?}", self.master.get_termios().unwrap());
        modes == self.first_modes
            && !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
    }
}

impl Drop for Term {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count).unwrap()
}
