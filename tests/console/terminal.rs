//! `adivina hangman`, in a pseudo-terminal.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::BINARY;

const PATIENCE: Duration = Duration::from_secs(30);

struct Terminal {
    pty: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keys: Box<dyn Write + Send>,
    output: Receiver<u8>,
}

impl Terminal {
    fn start() -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let command = CommandBuilder::from_argv(vec![BINARY.into(), "hangman".into()]);
        let child = pair.slave.spawn_command(command).unwrap();
        let screen = std::io::BufReader::new(pair.master.try_clone_reader().unwrap());
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            screen.bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte))
        });
        Self { keys: pair.master.take_writer().unwrap(), pty: pair.master, child, output }
    }

    /// All that is shown up to and including `text`.
    fn read_until(&self, text: &str) -> String {
        let mut shown = Vec::new();
        while !shown.ends_with(text.as_bytes()) {
            let Ok(byte) = self.output.recv_timeout(PATIENCE) else {
                panic!("no {text:?} in {:?}", String::from_utf8_lossy(&shown));
            };
            shown.push(byte);
        }
        String::from_utf8(shown).unwrap()
    }

    fn echoes(&self) -> bool {
        let flags = self.pty.get_termios().unwrap().local_flags;
        flags.iter_names().any(|(name, _)| name == "ECHO")
    }

    /// Echo goes off just after the prompt, and the terminal has no event for that.
    fn await_hidden_prompt(&self) -> String {
        let shown = self.read_until("(no se verá): ");
        let start = Instant::now();
        while self.echoes() {
            assert!(start.elapsed() < PATIENCE, "the word would show");
            std::thread::yield_now();
        }
        shown
    }

    fn press(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }
}

#[test]
fn the_word_is_hidden_while_typed_and_the_letters_are_not() {
    let mut terminal = Terminal::start();
    terminal.await_hidden_prompt();
    terminal.press("123\r");
    assert!(terminal.await_hidden_prompt().contains("no tiene ninguna letra"));
    terminal.press("ñúx\x7f\r");
    assert_eq!(terminal.read_until("Letra: ").trim_start(), "_ _\r\nLetra: ");
    terminal.press("u\r");
    assert_eq!(terminal.read_until("Letra: "), "u\r\n_ ú\r\nLetra: ");
    terminal.press("ñ\r");
    terminal.read_until("¡Has ganado!");
    assert!(terminal.child.wait().unwrap().success());
}

#[test]
fn ctrl_c_at_the_hidden_prompt_leaves_the_terminal_as_it_was() {
    let mut terminal = Terminal::start();
    terminal.await_hidden_prompt();
    terminal.press("ol\x03");
    assert!(!terminal.child.wait().unwrap().success());
    assert!(terminal.echoes());
}
