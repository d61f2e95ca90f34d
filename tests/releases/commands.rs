//! Each release's commands and flags are still there, and its example bot still plays.

use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

use serde_json::json;

use crate::common::postgres::succeed;
use crate::common::{Server, adivina, eventually};
use crate::{Release, record};

#[allow(dead_code, reason = "its `main` is not called")]
#[path = "../fixtures/release-1/bot.rs"]
mod bot_1;
#[allow(dead_code, reason = "its `main` is not called")]
#[path = "../fixtures/release-2/bot.rs"]
mod bot_2;

pub const FLAGS: &str = "flags.txt";

/// Each command with each of its flags and variables, such as `serve --keep`.
pub fn flags(program: &impl Fn() -> Command) -> BTreeSet<String> {
    let mut flags = BTreeSet::new();
    let mut commands = vec![String::new()];
    while let Some(command) = commands.pop() {
        let help = succeed(program().arg("help").args(command.split_whitespace()));
        let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
        let listed = listed.take_while(|line| !line.is_empty());
        let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        let names = names.filter(|name| !["", "help"].contains(name));
        commands.extend(names.map(|name| format!("{command} {name}")));

        let words = help.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c));
        let is_short = |word: &str| word.len() == 2 && word.starts_with('-');
        let own = words.filter(|word| {
            is_short(word) || word.starts_with("--") || word.starts_with("ADIVINA_")
        });
        flags.extend(own.map(|flag| format!("adivina{command} {flag}")));
    }
    flags
}

#[test]
fn every_command_keeps_its_flags_and_variables() {
    let now = flags(&adivina);
    for release in [Release(1), Release(2)] {
        record::flags(release);
        let then = fs::read_to_string(release.fixture(FLAGS)).unwrap();
        assert!(then.contains("adivina serve --keep\n"));
        let gone: Vec<&str> = then.lines().filter(|flag| !now.contains(*flag)).collect();
        assert!(gone.is_empty(), "{gone:?}");
    }
}

#[test]
fn every_route_of_release_1_answers() {
    let server = Server::start(&[]);
    for route in ["/", "/?room=K7QM2X", "/schema.json", "/qr.svg?text=hola", "/healthz", "/metrics"]
    {
        assert_eq!(server.get(route).0, 200, "{route}");
    }
}

#[test]
fn the_example_bot_of_release_1_plays_unchanged() {
    play_against(|link| async move { bot_1::play(&link).await });
}

#[test]
fn the_example_bot_of_release_2_plays_unchanged() {
    play_against(|link| async move { bot_2::play(&link).await });
}

fn play_against<F: Future<Output = anyhow::Result<()>> + Send + 'static>(bot: fn(String) -> F) {
    let (server, runtime) = (Server::start(&[]), tokio::runtime::Runtime::new().unwrap());
    for (game, secret) in [("hangman", "rosa"), ("toros_vacas", "4341")] {
        let mut ana = server.connect();
        ana.act(json!({"type": "create", "game": game}));
        ana.set(secret);
        let link = format!("{}?room={}", server.url(), ana.room().as_str().unwrap());
        let bot = runtime.spawn(bot(link));

        assert_eq!(ana.until_phase("finished")["result"]["reason"], "solved", "{game}");
        ana.act(json!({"type": "rematch"}));
        ana.until_phase("guessing");
        ana.ask(json!({"type": "leave"}));
        eventually("the bot leaves", || bot.is_finished());
        runtime.block_on(bot).unwrap().unwrap();
    }
}
