//! Nothing that a guesser, a spectator or an operator sees gives a secret or a token away.

use super::*;

/// A client's frames, without ids, times and commitments.
fn blurred(client: &Client) -> Vec<Value> {
    fn blur(value: &mut Value) {
        match value {
            Value::Object(fields) => {
                for field in ["room", "player", "token", "pass", "commitment", "claim_in_ms"] {
                    fields.entry(field).and_modify(|value| *value = Value::Null);
                }
                fields.values_mut().for_each(blur);
            }
            Value::Array(items) => items.iter_mut().for_each(blur),
            _ => {}
        }
    }
    let mut frames = client.frames.clone();
    frames.iter_mut().for_each(blur);
    frames
}

#[test]
fn different_secrets_with_the_same_answers_give_the_same_frames() {
    let server = Server::start(&[]);
    let play = |game: &str, secret: &str, guesses: [&str; 2]| {
        let (mut ana, mut beto) = duel(&server, game, json!({}));
        let mut eva = enter(&server, "watch", ana.room(), "Eva");
        beto.until(|state| state["spectators"] == 1);
        ana.set(secret);
        beto.until_phase("guessing");
        eva.until_phase("guessing");
        for guess in guesses {
            let seq = beto.guess(guess)["seq"].clone();
            eva.until(|state| state["seq"] == seq);
        }
        beto.ask(simple("history"));
        beto.ask(json!({"type": "replay", "round": 1}));
        (blurred(&beto), blurred(&eva))
    };
    assert_eq!(play("hangman", "caña", ["a", "x"]), play("hangman", "pata", ["a", "x"]));
    let codes = ["1111", "1122"];
    assert_eq!(play("toros_vacas", "1234", codes), play("toros_vacas", "1256", codes));
}

#[test]
fn no_frame_route_or_log_line_holds_a_secret_or_a_token() {
    let server = Server::start(&["--log-level", "trace", "--log-format", "json"]);
    let mut ana =
        create(&server, json!({"game": "hangman", "public": true, "name": "\u{1b}[31mAna"}));
    ana.refusal(json!({"type": "set_secret", "secret": "murcielago_"}));
    ana.refusal(json!({"type": "set_secret", "secret": "ola", "round": "murcielago"}));
    ana.set("murcielago");
    let mut eva = enter(&server, "watch", ana.room(), "Eva");
    assert_eq!(eva.ask(simple("list_rooms"))["rooms"][0]["room"], ana.room());
    let mut beto = enter(&server, "join", ana.room(), "Beto");
    beto.guess("a");
    for client in [&mut beto, &mut eva] {
        assert_eq!(client.ask(simple("history"))["rounds"], json!([]));
        assert_eq!(client.refusal(json!({"type": "replay", "round": 1})), "wrong_phase");
        client.refusal(json!({"type": "set_secret", "secret": "x"}));
    }
    let token = ana.joined["token"].as_str().unwrap();
    let log = server.log();
    for text in [
        &json!(beto.frames).to_string(),
        &json!(eva.frames).to_string(),
        &server.get("/metrics").1,
        &log,
    ] {
        assert!(
            !text.contains("murcielago") && !text.contains(token) && !text.contains('\u{1b}'),
            "{text}"
        );
    }
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["span"] == json!({"name": "room", "code": ana.room()})));
    assert!(
        lines
            .iter()
            .any(|line| line["span"] == json!({"name": "connection", "client": "127.0.0.1"}))
    );
    let stored = std::fs::read(server.database().with_extension("db-wal")).unwrap();
    let stored = String::from_utf8_lossy(&stored);
    assert!(
        stored.contains("murcielago") && !stored.contains(token),
        "only a token's hash is stored"
    );
}
