//! Who holds a seat, as connections come and go.

use super::common::eventually;
use super::*;

fn online(state: &Value) -> Value {
    column(&state["players"], "online")
}

#[test]
fn a_seat_stays_online_while_any_of_its_connections_is_open() {
    let server = Server::start(&[]);
    let (mut ana, first) = hangman(&server, "ola");
    let mut second = resume(&server, &first);
    drop(first);
    eventually("the first has gone", || server.metric("connections") == 2);
    let seq = second.guess("a")["seq"].clone();
    assert_eq!(online(&ana.until(|state| state["seq"] == seq)), json!([true, true]));
    drop(second);
    assert_eq!(ana.until(|state| online(state) == json!([true, false]))["seq"], seq);
}

#[test]
fn a_silent_phone_goes_offline_by_the_heartbeat_and_wakes_to_the_current_board() {
    let server = Server::start(&["--heartbeat", "700ms"]);
    let (mut ana, mut beto) = hangman(&server, "ola");
    // Only a client that reads answers pings, and Ana does not.
    beto.until(|state| online(state) == json!([false, true]));
    beto.guess("a");
    assert_eq!(ana.closed().unwrap_or(1001), 1001);
    let awake = resume(&server, &ana);
    assert_eq!(awake.state["you"], json!({"player": ana.joined["player"], "role": "setter"}));
    assert_eq!(awake.state["board"]["mask"], "__a");
}

#[test]
fn only_a_seats_own_token_resumes_it() {
    let server = Server::start(&[]);
    let (ana, _beto) = hangman(&server, "ola");
    let mut thief = server.connect();
    for token in [ana.joined["player"].clone(), json!(""), json!("x".repeat(32))] {
        assert_eq!(
            thief.refusal(json!({"type": "resume", "room": ana.room(), "token": token})),
            "bad_token"
        );
    }
    assert_eq!(thief.refusal(json!({"type": "join", "room": ana.room()})), "room_full");
    assert_eq!(thief.refusal(json!({"type": "join", "room": "no such"})), "room_not_found");
}

#[test]
fn a_link_preview_takes_no_seat_and_a_repeated_join_takes_one() {
    let server = Server::start(&[]);
    let ana = create(&server, json!({"game": "hangman"}));
    let code = ana.room().as_str().unwrap().to_lowercase();
    assert_eq!(server.get(&format!("/?room={code}")).0, 200);
    let typed = format!(" {}-{} ", &code[..3], &code[3..]);
    let join = json!({"type": "join", "room": typed, "token": "t".repeat(32)});
    let (first, again) = (server.connect().ask(join.clone()), server.connect().ask(join));
    assert_eq!((&first["type"], &first["seq"]), (&json!("joined"), &json!(2)));
    assert_eq!(first, again);
}

#[test]
fn a_resent_guess_spends_one_attempt() {
    let server = Server::start(&[]);
    let (_ana, mut beto) = hangman(&server, "ola");
    let request = json!({"type": "guess", "guess": "x", "turn": beto.state["turn"]});
    beto.act(request.clone());
    let mut beto = resume(&server, &beto);
    assert_eq!(beto.refusal(request), "stale_turn");
    assert_eq!(beto.state["board"]["misses"], 1);
}

#[test]
fn leaving_ends_the_round_revokes_the_token_and_frees_the_seat() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = hangman(&server, "ola");
    let mut other_tab = resume(&server, &beto);
    assert_eq!(beto.ask(simple("leave"))["type"], "ok");
    assert_eq!(other_tab.next_of("removed")["reason"], "unseated");
    assert_eq!(other_tab.refusal(beto.resume()), "bad_token");
    assert_eq!(
        shared_result(&ana.until_phase("finished")),
        json!({"winner": "setter", "reason": "left", "winners": [ana.joined["player"]]})
    );

    let carla = enter(&server, "join", ana.room(), "Carla");
    assert_eq!((&carla.state["round"], &carla.state["phase"]), (&json!(2), &json!("setting")));
    assert_eq!(column(&carla.state["players"], "score"), json!([0, 0]), "a new match");
    beto.send(simple("ping"));
    assert_eq!(beto.next()["type"], "pong", "no state follows the `ok` to `leave`");
}

#[test]
fn an_unplayed_secret_leaves_with_its_setter() {
    let server = Server::start(&[]);
    let mut ana = create(&server, json!({"game": "hangman"}));
    ana.set("ola");
    ana.ask(simple("leave"));
    let carla = enter(&server, "join", ana.room(), "Carla");
    assert_eq!(carla.state["you"]["role"], "setter");
    assert_eq!((carla.state.get("secret"), carla.state.get("commitment")), (None, None));
}

#[test]
fn an_absent_opponent_can_be_claimed_against_and_then_replaced() {
    let server = Server::start(&["--grace", "200ms"]);
    let (mut ana, beto) = hangman(&server, "ola");
    assert_eq!(ana.refusal(simple("claim")), "wrong_phase");
    drop(beto);
    ana.until(|state| state["claim_in_ms"].is_u64());
    let claim = |ana: &mut Client| {
        eventually("the grace is over", || {
            std::thread::sleep(std::time::Duration::from_millis(50));
            ana.ask(simple("claim"))["type"] == "ok"
        })
    };
    claim(&mut ana);
    assert_eq!(
        shared_result(&ana.until_phase("finished")),
        json!({"winner": "setter", "reason": "abandoned", "winners": [ana.joined["player"]]})
    );
    claim(&mut ana);
    assert_eq!(ana.act(simple("rematch"))["phase"], "waiting");
    assert_eq!(enter(&server, "join", ana.room(), "Carla").state["you"]["role"], "guesser");
}

#[test]
fn an_empty_room_leaves_memory_and_comes_back_on_demand() {
    let server = Server::start(&[]);
    let (ana, beto) = hangman(&server, "ola");
    assert_eq!(server.metric("live_rooms"), 1);
    let request = beto.resume();
    drop((ana, beto));
    eventually("the room has left memory", || server.metric("live_rooms") == 0);
    assert_eq!(server.connect().act(request)["board"]["mask"], "___");
}

#[test]
fn a_spectator_who_stops_reading_delays_nobody_and_later_gets_the_newest_state() {
    let server = Server::start(&["--no-client-limits", "--heartbeat", "10m"]);
    let (mut ana, mut beto) = duel(&server, "toros_vacas", json!({"max_guesses": null}));
    let mut eva = enter(&server, "watch", ana.room(), "Eva");
    ana.set("6666");
    ana.socket.close(None).unwrap();
    // Some 13 MB of states, which is more than the kernel's buffers hold.
    let guesses = 800;
    for number in 0..guesses {
        beto.guess(&load::code(number));
        beto.frames.clear();
    }
    eva.until(|state| state["turn"] == guesses);
    assert!(eva.frames.len() < guesses, "states were queued, not replaced");
}

#[test]
fn a_seats_oldest_connection_makes_way() {
    let server = Server::start(&[]);
    let mut oldest = create(&server, json!({"game": "hangman"}));
    let _tabs: Vec<Client> = (0..32).map(|_| resume(&server, &oldest)).collect();
    assert_eq!(oldest.next_of("removed")["reason"], "replaced");
    oldest.act(oldest.resume());
}

#[test]
fn the_host_can_remove_people_lock_the_room_and_turn_the_chat_off() {
    let server = Server::start(&[]);
    let (mut ana, mut beto) = hangman(&server, "ola");
    let mut eva = enter(&server, "watch", ana.room(), "Eva");
    let remove = |client: &Client| json!({"type": "remove", "player": client.joined["player"]});
    assert_eq!(beto.refusal(remove(&ana)), "wrong_role");
    assert_eq!(
        column(&ana.until(|state| state["spectators"] == 1)["audience"], "name"),
        json!(["Eva"])
    );
    ana.act(json!({"type": "configure", "locked": true, "chat": false}));
    assert_eq!(beto.refusal(chat("hola")), "chat_off");
    resume(&server, &beto);
    let projector = |token: &Value| json!({"type": "watch", "room": ana.room(), "token": token});
    assert_eq!(server.connect().refusal(projector(&ana.joined["player"])), "room_locked");
    let shown = server.connect().act(projector(&ana.joined["token"]));
    assert_eq!((&shown["you"]["role"], shown.get("secret")), (&json!("spectator"), None));
    for (client, how) in [(&mut eva, "watch"), (&mut beto, "join")] {
        ana.act(remove(client));
        client.next_of("removed");
        assert_eq!(client.refusal(json!({"type": how, "room": ana.room()})), "room_locked");
    }
    assert_eq!(ana.state["result"]["reason"], "left");
}

#[test]
fn chat_reaches_the_room_as_plain_text_and_recent_lines_survive_a_restart() {
    let mut server = Server::start(&["--no-client-limits"]);
    let (mut ana, mut beto) = hangman(&server, "ola");
    ana.act(chat(" <img src=x>\n\u{1b}[2J "));
    let line = beto.next_of("chat");
    assert_eq!((&line["name"], &line["text"]), (&json!("Ana"), &json!("<img src=x> \u{fffd}[2J")));
    assert_eq!(ana.refusal(chat(" ")), "bad_request");
    assert_eq!(ana.refusal(chat(&"x".repeat(301))), "bad_request");
    for number in 1..=40 {
        beto.act(chat(&number.to_string()));
    }
    server.restart();
    let mut ana = resume(&server, &ana);
    for number in 11..=40 {
        assert_eq!(ana.next_of("chat")["text"], number.to_string());
    }
}
