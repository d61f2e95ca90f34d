//! The example bot, against the real server.

use serde_json::json;

use crate::common::{Server, eventually};
use crate::people::*;

#[allow(dead_code, reason = "its `main` is not called")]
#[path = "../../examples/bot.rs"]
mod bot;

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
