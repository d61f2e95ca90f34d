//! The rooms of the PostgreSQL fixture. Those called faulty rely on what release 1 did wrong.

use std::net::SocketAddr;

use serde_json::{Value, json};

use crate::common::Client;

/// Plays the rooms, and gives the seats to check: `story`, `resume` and, mid-round, `solution`.
pub fn play(address: SocketAddr) -> Vec<Value> {
    let mut rooms = Rooms { address, seats: Vec::new() };
    rooms.long_evening();
    rooms.endings();
    rooms.newcomer();
    rooms.class();
    rooms.forfeiting_setters();
    rooms.others();
    rooms.seats
}

struct Rooms {
    address: SocketAddr,
    seats: Vec<Value>,
}

fn send(client: &mut Client, kind: &str) {
    assert_eq!(client.ask(json!({"type": kind}))["type"], "ok", "{kind}");
}

impl Rooms {
    fn enter(&self, request: Value) -> Client {
        let mut client = Client::connect(self.address);
        client.act(request);
        client
    }

    /// A room with its setter, and guessers of these names.
    fn open<const N: usize>(
        &self,
        game: &str,
        rules: Value,
        names: [&str; N],
    ) -> (Client, [Client; N]) {
        let ana =
            self.enter(json!({"type": "create", "game": game, "name": "Ana", "rules": rules}));
        let guessers = names.map(|name| self.join(&ana, name));
        (ana, guessers)
    }

    fn join(&self, host: &Client, name: &str) -> Client {
        self.enter(json!({"type": "join", "room": host.room(), "name": name}))
    }

    fn keep(&mut self, story: &str, client: &Client, solution: Option<&str>) {
        self.seats.push(json!({"story": story, "resume": client.resume(), "solution": solution}));
    }

    fn long_evening(&mut self) {
        let (mut setter, [mut guesser]) = self.open("hangman", json!({"max_misses": 2}), ["Beto"]);
        for round in 1..=45 {
            setter.act(
                json!({"type": "set_secret", "secret": "¡Ñandú!", "hint": format!("nº {round}")}),
            );
            guesser.guess("x");
            guesser.guess(if round % 3 == 0 { "nandu" } else { "ñandu" });
            guesser.act(json!({"type": "chat", "text": format!("van {round}: 'sí' \\ \"no\"")}));
            send(&mut setter, "rematch");
            send(&mut guesser, "rematch");
            std::mem::swap(&mut setter, &mut guesser);
        }
        setter.set("pingüino");
        guesser.guess("u");
        self.keep("a long history, mid-round", &guesser, Some("pingüino"));
    }

    fn endings(&mut self) {
        let rules = json!({"length": 3, "digits": "0-9", "distinct": true, "max_guesses": null});
        let (mut ana, [mut beto]) = self.open("toros_vacas", rules, ["Beto"]);
        send(&mut ana, "resign");
        send(&mut ana, "rematch");
        send(&mut beto, "rematch");
        beto.set("012");
        ana.guess("123");
        ana.guess("012");
        send(&mut beto, "rematch");
        self.keep("a setter who resigned, then a code solved", &ana, None);

        let (mut ana, [_beto]) = self.open("hangman", json!({"turn_seconds": 1}), ["Beto"]);
        ana.set("luna");
        ana.until_phase("finished");
        self.keep("a guesser who ran out of time", &ana, None);

        let (mut ana, [mut beto]) = self.open("hangman", json!({}), ["Beto"]);
        ana.set("luna");
        drop(ana);
        beto.until(|state| state["claim_in_ms"].is_number() && state["phase"] == "guessing");
        std::thread::sleep(super::SETTLING);
        send(&mut beto, "claim");
        send(&mut beto, "claim");
        self.keep("faulty: claimed from a setter who owed nothing, and evicted", &beto, None);
    }

    fn newcomer(&mut self) {
        let (mut ana, [mut beto]) = self.open("toros_vacas", json!({}), ["Beto"]);
        ana.set("1234");
        beto.guess("1122");
        send(&mut beto, "leave");
        let mut carla = self.join(&ana, "Carla");
        ana.set("6543");
        carla.guess("3456");
        self.keep("faulty: a newcomer who began at 0-1", &carla, Some("6543"));
        self.keep("faulty: ahead of a newcomer", &ana, None);
    }

    fn class(&mut self) {
        let rules = json!({"guessers": 30, "max_misses": 2, "language": "en"});
        let (mut ana, [mut beto, mut carla]) = self.open("hangman", rules, ["Beto", "Carla"]);
        ana.set("cell");
        send(&mut ana, "start");
        beto.guess("x");
        beto.guess("cell");
        carla.guess("cell");
        send(&mut ana, "rematch");

        ana.set("tissue");
        send(&mut ana, "start");
        let mut dani = self.join(&ana, "Dani");
        dani.guess("tissue");
        send(&mut beto, "resign");
        carla.guess("s");
        send(&mut ana, "end");
        send(&mut ana, "rematch");

        ana.act(json!({"type": "set_secret", "secret": "enzyme", "hint": "A protein"}));
        ana.act(json!({"type": "configure", "locked": true, "chat": false}));
        send(&mut ana, "start");
        beto.guess("enzyme");
        send(&mut dani, "leave");
        carla.guess("e");
        self.keep("a locked class, in which once only a latecomer solved", &ana, None);
        self.keep("a pupil who has finished", &beto, None);
        self.keep("the last pupil still playing", &carla, Some("enzyme"));
    }

    fn forfeiting_setters(&mut self) {
        for (request, story) in [
            ("resign", "faulty: a party's setter who resigned, and scored"),
            ("leave", "faulty: a party whose setter left, and which has none"),
            ("leave", "faulty: a party whose setter left, and a stranger became it"),
        ] {
            let (mut ana, [mut beto, _carla]) =
                self.open("toros_vacas", json!({"guessers": 5}), ["Beto", "Carla"]);
            ana.set("1234");
            send(&mut ana, "start");
            beto.guess("1243");
            send(&mut ana, request);
            if story.contains("stranger") {
                self.join(&beto, "Eva");
            }
            self.keep(story, &beto, None);
        }
        let (ana, _) = self.open("hangman", json!({"guessers": 5}), ["Pablo", "Pablo"]);
        self.keep("faulty: two players of one name", &ana, None);
    }

    fn others(&mut self) {
        let mut ana = self.enter(json!({"type": "create", "game": "hangman", "bot": "perfect"}));
        ana.set("casa");
        ana.until_phase("finished");
        send(&mut ana, "rematch");
        ana.until_phase("guessing");
        ana.guess("e");
        self.keep("against a bot, in the second round", &ana, None);

        let quick = json!({"type": "quick_match", "game": "toros_vacas"});
        let (mut first, second) = (self.enter(quick.clone()), self.enter(quick));
        first.set("1111");
        self.keep("a quick match", &second, Some("1111"));

        let mut alone = self.enter(json!({"type": "create", "game": "hangman", "public": true}));
        alone.set("sola");
        self.keep("a public room, waiting with its secret set", &alone, None);
    }
}
