//! The example bots, against the real server.
#![allow(clippy::duplicate_mod, reason = "each example has its own copy of what they share")]

use clap::Parser;
use serde_json::json;

use crate::common::{Server, eventually};
use crate::people::*;

#[allow(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/bot.rs"]
mod bot;
#[allow(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/measure.rs"]
mod measure;

#[test]
fn the_example_bot_plays_both_roles_of_both_games() {
    let (server, runtime) = (Server::start(&[]), tokio::runtime::Runtime::new().unwrap());
    for (game, secret) in [("hangman", "rosa"), ("toros_vacas", "4341")] {
        let mut ana = setter(&server, game, secret);
        let link = link(&server, &ana);
        let bot = runtime.spawn(async move { bot::play(&link).await });

        assert_eq!(ana.until_phase("finished")["result"]["reason"], "solved", "{game}");
        ana.act(json!({"type": "rematch"}));
        assert_eq!(ana.until_phase("guessing")["you"]["role"], "guesser");

        ana.ask(json!({"type": "leave"}));
        eventually("the bot leaves", || bot.is_finished());
        runtime.block_on(bot).unwrap().unwrap();
    }
}

#[test]
fn the_example_measures_more_races_than_a_match_holds_within_the_usual_limits() {
    let server = Server::start(&["--bot-pace", "0ms"]);
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let measure = |flags: &str| {
        let line = format!("measure --server {} {flags}", server.url());
        runtime.block_on(measure::measure(&measure::Args::parse_from(line.split(' ')))).unwrap()
    };
    let [own, perfect] = measure("--races 110");
    assert_eq!([own.races, own.solved, perfect.races, perfect.solved], [110; 4]);
    assert_eq!(own.guesses, own.misses + 110);
    // Its mean over all the codes is 4.34, and that of 110 strays by about 0.06.
    assert!((3.8..4.9).contains(&(perfect.guesses as f64 / 110.0)), "{perfect}");

    let [own, easy] = measure("--races 3 --game hangman --level easy");
    assert_eq!([own.races, own.solved, easy.races], [3; 3]);
}
