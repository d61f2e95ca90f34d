//! A list that people play at their own pace.

use super::classes::list;
use super::*;

fn challenge(server: &Server, secrets: &[&str]) -> Client {
    let rules = json!({"format": "challenge"});
    let mut profe = create(server, json!({"game": "hangman", "name": "Profe", "rules": rules}));
    assert_eq!(profe.refusal(simple("start")), "wrong_phase");
    profe.act(list(secrets, 0));
    profe.act(simple("start"));
    profe
}

#[test]
fn two_pupils_play_at_different_times_across_a_kill_with_the_host_away() {
    let mut server = Server::start(&[]);
    let profe = challenge(&server, &["mitosis", "enzima", "tejido"]);
    let (room, way_back) = (profe.room(), profe.resume());
    drop(profe);
    let mut ana = enter(&server, "join", room.clone(), "Ana");
    ana.guess("x");
    let first = ana.guess("mitosis");
    assert_eq!((&first["phase"], &first["secret"]), (&json!("finished"), &json!("mitosis")));
    assert_eq!(first["match"], json!({"rounds": 3, "played": 1}));
    let second = ana.act(json!({"type": "rematch", "round": 1}));
    assert_eq!((&second["round"], &second["turn"]), (&json!(2), &json!(3)));
    assert_eq!(ana.refusal(json!({"type": "rematch", "round": 1})), "stale_turn");
    ana.guess("e");

    server.restart();
    let mut beto = enter(&server, "join", room, "Beto");
    assert_eq!((&beto.state["round"], beto.state.get("claim_in_ms")), (&json!(1), None));
    for secret in ["mitosis", "enzima"] {
        beto.guess(secret);
        beto.act(simple("rematch"));
    }
    beto.guess("x");
    let end = beto.act(simple("resign"));
    assert_eq!((&end["match"]["over"], &end["result"]["winner"]), (&json!(true), &json!("setter")));
    assert_eq!(column(&end["table"], "score"), json!([2, 1]));
    assert_eq!(beto.refusal(simple("rematch")), "wrong_phase");
    assert_eq!(beto.refusal(chat("es tejido")), "chat_off");
    assert_eq!(resume(&server, &ana).state["board"]["mask"], "e_____");

    let mut profe = server.connect();
    assert_eq!(column(&profe.act(way_back)["table"], "name"), json!(["Beto", "Ana"]));
    let rounds = profe.ask(simple("history"))["rounds"].clone();
    assert_eq!(column(&rounds, "secret"), json!(["tejido", "enzima", "mitosis"]));
    assert_eq!(column(&rounds[2]["result"]["ranking"], "name"), json!(["Beto", "Ana"]));
    let report = profe.ask(simple("report"));
    assert_eq!(report["hardest"], json!([3, 1, 2]));
    let anas = json!([
        {"solved": true, "misses": 1, "guesses": 2},
        {"misses": 0, "guesses": 1, "open": true},
        null,
    ]);
    assert_eq!(report["players"][1]["boards"], anas);
}

#[test]
fn nobody_is_shown_a_word_that_they_have_not_finished_with() {
    let server = Server::start(&[]);
    let mut profe = challenge(&server, &["mitosis", "enzima"]);
    let [mut ana, mut beto] =
        ["Ana", "Beto"].map(|name| enter(&server, "join", profe.room(), name));
    let mut eva = enter(&server, "watch", profe.room(), "Eva");
    ana.guess("mitosis");
    ana.act(simple("rematch"));
    ana.guess("enzima");
    let pry = |client: &mut Client| {
        for request in ["history", "report"] {
            client.ask(simple(request));
        }
        for round in 1..=2 {
            client.ask(json!({"type": "replay", "round": round, "player": ana.joined["player"]}));
        }
        json!(client.frames).to_string()
    };
    for seen in [pry(&mut beto), pry(&mut eva)] {
        assert!(!seen.contains("mitosis") && !seen.contains("enzima"), "{seen}");
    }

    assert_eq!(profe.act(simple("end"))["locked"], true);
    let ended = beto.until_phase("finished");
    assert_eq!(
        (&ended["secret"], &ended["result"]["reason"]),
        (&json!("mitosis"), &json!("ended"))
    );
    assert_eq!(beto.refusal(simple("rematch")), "wrong_phase");
    assert_eq!(profe.refusal(list(&["otra"], 2)), "wrong_phase");
    profe.ask(simple("leave"));
    assert!(!pry(&mut beto).contains("enzima") && !pry(&mut eva).contains("mitosis"));
}

#[test]
fn a_challenge_outlives_its_setter_and_no_pupil_inherits_it() {
    let server = Server::start(&[]);
    let mut profe = challenge(&server, &["mitosis", "enzima"]);
    let mut ana = enter(&server, "join", profe.room(), "Ana");
    profe.ask(simple("leave"));
    let beto = enter(&server, "join", profe.room(), "Beto");
    assert_eq!(column(&beto.state["players"], "role"), json!(["guesser", "guesser"]));
    assert_eq!(ana.refusal(simple("report")), "wrong_role");
    ana.guess("mitosis");
    assert_eq!(ana.act(simple("rematch"))["board"]["mask"], "______");
}
