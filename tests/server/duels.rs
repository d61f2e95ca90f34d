//! Each hides a secret for the other, and both guess at once.

use rand::{RngExt, SeedableRng};

use super::*;

fn hidden(server: &Server) -> (Client, Client) {
    let (mut ana, mut beto) = duel(server, "hangman", json!({"format": "duel"}));
    ana.act(json!({"type": "set_secret", "secret": "ola", "hint": "del mar"}));
    beto.set("murcielago");
    ana.until_phase("guessing");
    (ana, beto)
}

#[test]
fn both_set_then_both_guess_and_fewer_misses_win() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = duel(&server, "hangman", json!({"format": "duel"}));
    let mut eva = enter(&server, "watch", ana.room(), "Eva");
    ana.set("sol");
    assert_eq!(ana.refusal(json!({"type": "set_secret", "secret": "ola"})), "wrong_phase");
    ana.act(json!({"type": "set_secret", "secret": "ola", "hint": "del mar", "replace": true}));
    let waiting = beto.until(|state| state["seq"] == ana.state["seq"]);
    assert_eq!(column(&waiting["players"], "ready"), json!([true, null]));
    assert_eq!(column(&waiting["players"], "role"), json!(["setter", "setter"]));
    assert_eq!((waiting.get("secret"), waiting.get("hint")), (None, None));

    let playing = beto.set("murcielago");
    assert_eq!((&playing["board"]["mask"], &playing["hint"]), (&json!("___"), &json!("del mar")));
    assert_eq!(playing["commitment"], ana.state["commitment"]);
    assert_eq!((playing.get("secret"), &playing["rival"]["secret"]), (None, &json!("murcielago")));
    beto.guess("x");
    let solved = beto.guess("ola");
    assert_eq!((&solved["phase"], &solved["secret"]), (&json!("guessing"), &json!("ola")));
    let watched = eva.until(|state| state["seq"] == solved["seq"]);
    assert_eq!((watched.get("secret"), &watched["rival"]["secret"]), (None, &json!("ola")));
    assert_eq!(watched["board"]["mask"], "__________");

    let end = ana.guess("murcielago");
    assert_eq!(end["result"]["winners"], json!([ana.joined["player"]]));
    assert_eq!(column(&end["result"]["ranking"], "name"), json!(["Ana", "Beto"]));
    assert_eq!(column(&end["table"], "misses"), json!([0, 1]));

    let past = beto.ask(simple("history"))["rounds"][0].clone();
    assert_eq!((&past["setter"]["name"], &past["secret"]), (&json!("Ana"), &json!("ola")));
    assert_eq!(column(&past["secrets"], "secret"), json!(["ola", "murcielago"]));
    let replay = beto.ask(json!({"type": "replay", "round": 1, "player": ana.joined["player"]}));
    assert_eq!(column(&replay["boards"], "mask"), json!(["__________", "murcielago"]));
}

#[test]
fn equal_boards_are_a_draw_and_so_are_two_that_fail() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = hidden(&server);
    ana.guess("murcielago");
    let solved = beto.guess("ola")["result"].clone();
    let (mut ana, mut beto) = hidden(&server);
    ana.guess("a");
    assert_eq!(ana.act(simple("resign"))["phase"], "guessing");
    let failed = beto.act(simple("resign"))["result"].clone();
    for (result, winner) in [(solved, "guesser"), (failed, "setter")] {
        assert_eq!((result.get("winners"), &result["winner"]), (None, &json!(winner)));
        assert_eq!(column(&result["ranking"], "place"), json!([1, 1]));
    }
}

#[test]
fn leaving_loses_at_once_even_with_the_better_board() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = hidden(&server);
    beto.guess("ola");
    beto.ask(simple("leave"));
    let end = ana.until_phase("finished");
    assert_eq!(end["result"]["winners"], json!([ana.joined["player"]]));
    assert_eq!(column(&end["result"]["ranking"], "name"), json!(["Ana", "Beto"]));
    assert_eq!(column(&end["table"], "left"), json!([null, true]));
}

#[test]
fn a_secret_stays_for_the_next_opponent_and_the_leavers_goes() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = duel(&server, "hangman", json!({"format": "duel"}));
    beto.set("mar");
    beto.ask(simple("leave"));
    assert_eq!(ana.set("ola")["phase"], "waiting");
    let mut carla = enter(&server, "join", ana.room(), "Carla");
    assert_eq!(carla.set("luna")["board"]["mask"], "___");
    assert_eq!(ana.until_phase("guessing")["board"]["mask"], "____");
}

/// The lowest code that would have earned every answer so far.
fn lowest_that_fits(board: &Value) -> String {
    let score = |a: &str, b: &str| {
        let toros = a.chars().zip(b.chars()).filter(|(a, b)| a == b).count();
        let shared: usize =
            ('1'..='6').map(|d| a.matches(d).count().min(b.matches(d).count())).sum();
        (toros, shared - toros)
    };
    let answers = board["history"].as_array().unwrap();
    let fits = |code: &String| {
        answers.iter().all(|answer| {
            let (toros, vacas) = score(code, answer["guess"].as_str().unwrap());
            answer["toros"] == toros && answer["vacas"] == vacas
        })
    };
    (0..1296).map(load::code).find(fits).unwrap()
}

/// The bot needs 4.3 guesses and its opponent 5.8, so it should lead by about 75 rounds to 10. Its
/// secrets are not seeded, so the margin asked for here is far below that.
#[test]
fn over_a_hundred_duels_the_perfect_bot_clearly_tops_the_table() {
    let server = Server::start(&["--bot-pace", "1ms", "--no-client-limits"]);
    let rules = json!({"format": "duel", "rounds": 100});
    let mut ana = create(&server, json!({"game": "toros_vacas", "bot": "perfect", "rules": rules}));
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(3);
    let table = loop {
        ana.set(&load::code(rng.random_range(0..1296)));
        let mut state = ana.until_phase("guessing");
        while state["can"].as_array().unwrap().contains(&json!("guess")) {
            state = ana.guess(&lowest_that_fits(&state["board"]));
        }
        let end = ana.until_phase("finished");
        if end["match"]["over"] == true {
            break end["table"].clone();
        }
        ana.act(simple("rematch"));
    };
    assert_eq!(column(&table, "name"), json!(["Robot", "Player 1"]));
    let [bot, ana] = [0, 1].map(|line| table[line]["score"].as_u64().unwrap());
    assert!(bot >= ana + 15, "{table}");
}
