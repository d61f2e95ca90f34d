//! A lesson: a party that plays a list, and keeping order in it.

use super::*;

pub fn list(secrets: &[&str], from: usize) -> Value {
    let secrets: Value = secrets.iter().map(|secret| json!({"secret": secret})).collect();
    json!({"type": "set_list", "secrets": secrets, "from": from})
}

fn class<const N: usize>(server: &Server, names: [&str; N]) -> (Client, [Client; N]) {
    let profe =
        create(server, json!({"game": "hangman", "name": "Profe", "rules": {"guessers": 30}}));
    let pupils = names.map(|name| enter(server, "join", profe.room(), name));
    (profe, pupils)
}

fn names(state: &Value) -> Value {
    column(&state["players"], "name")
}

#[test]
fn each_round_opens_with_its_word_and_the_next_match_with_no_list() {
    let server = Server::start(&[]);
    let (mut profe, [mut ana]) = class(&server, ["Ana"]);
    assert_eq!(ana.refusal(list(&["ola"], 0)), "wrong_role");
    let first = profe.act(list(&["mitosis", "enzima"], 0));
    assert_eq!(profe.act(list(&["mitosis", "enzima"], 0)), first, "a resend changes nothing");
    let refusal = profe.ask(list(&["tejido", "123"], 2));
    assert_eq!(
        (&refusal["code"], &refusal["entry"], &refusal["cause"]),
        (&json!("invalid_secret"), &json!(4), &json!("no_letter"))
    );
    assert_eq!(profe.refusal(list(&["tejido"], 3)), "bad_request");
    assert_eq!(profe.refusal(list(&["tejido"; 99], 2)), "bad_request");

    profe.act(simple("start"));
    assert_eq!(profe.refusal(list(&["tejido"], 2)), "wrong_phase");
    assert_eq!(ana.guess("mitosis")["match"], json!({"rounds": 2, "played": 1}));
    assert_eq!(profe.refusal(list(&["otra"], 0)), "bad_request");
    profe.act(list(&["tejido"], 1));
    assert_eq!(profe.act(simple("rematch"))["secret"], "tejido");
    profe.act(simple("start"));
    ana.until(|state| state["round"] == 2 && state["phase"] == "guessing");
    let seen = json!(ana.frames).to_string();
    assert!(!seen.contains("enzima") && !seen.contains("tejido"));
    let end = ana.guess("tejido");
    assert_eq!(
        (&end["match"]["over"], column(&end["table"], "name")),
        (&json!(true), json!(["Ana"]))
    );
    let next = profe.act(simple("rematch"));
    assert_eq!((next.get("list"), next.get("secret"), next.get("match")), (None, None, None));
}

#[test]
fn a_report_covers_a_match_longer_than_the_room_keeps_in_memory() {
    let server = Server::start(&["--no-client-limits"]);
    let (mut profe, [mut ana]) = class(&server, ["Ana"]);
    profe.act(list(&["ola"; 45], 0));
    let misses = |round: usize| round % 7;
    for round in 1..=45 {
        if round > 1 {
            profe.act(simple("rematch"));
        }
        profe.act(simple("start"));
        "bcdefg"
            .chars()
            .take(misses(round))
            .for_each(|letter| drop(ana.guess(&letter.to_string())));
        ana.guess("ola");
    }
    let report = profe.ask(simple("report"));
    assert_eq!(
        column(&report["players"][0]["boards"], "misses"),
        (1..=45).map(misses).collect::<Value>()
    );
    assert_eq!(report["players"][0]["misses"], (1..=45).map(misses).sum::<usize>());
    assert_eq!(report["hardest"][0], 6);
}

#[test]
fn when_the_setter_goes_the_longest_seated_takes_over_without_the_list() {
    let server = Server::start(&[]);
    let (mut profe, [mut ana, _beto]) = class(&server, ["Ana", "Beto"]);
    profe.act(list(&["mitosis", "enzima"], 0));
    profe.act(simple("start"));
    let resigned = profe.act(simple("resign"));
    assert_eq!(column(&resigned["players"], "score"), json!([0, 0, 0]));
    profe.act(simple("rematch"));
    profe.ask(simple("leave"));
    let state = ana.until(|state| state["you"]["role"] == "setter");
    assert_eq!((&state["players"][0]["host"], state.get("secret")), (&json!(true), None));
    assert!(!json!(ana.frames).to_string().contains("enzima"));
    assert_eq!(enter(&server, "join", ana.room(), "Carla").state["you"]["role"], "guesser");
}

#[test]
fn a_latecomer_who_alone_solves_is_no_winner_and_cannot_tell_the_others() {
    let server = Server::start(&[]);
    let (mut profe, [_ana]) = class(&server, ["Ana"]);
    profe.set("ola");
    profe.act(simple("start"));
    let mut late = enter(&server, "join", profe.room(), "Beto");
    assert_eq!(late.refusal(chat("es ola")), "wrong_role");
    late.guess("ola");
    profe.act(simple("end"));
    let result = profe.ask(simple("history"))["rounds"][0]["result"].clone();
    assert_eq!(result["winners"], json!([profe.joined["player"]]));
    late.act(chat("era ola"));
}

#[test]
fn someone_removed_is_gone_from_every_view_also_after_a_restart() {
    let mut server = Server::start(&[]);
    let (mut profe, [mut ana, mut rude]) = class(&server, ["Ana", "NOMBRE FEO"]);
    rude.act(chat("palabrota"));
    profe.set("ola");
    profe.act(simple("start"));
    rude.guess("ola");
    ana.guess("x");
    ana.guess("ola");
    let state = profe.act(json!({"type": "remove", "player": rude.joined["player"]}));
    assert_eq!(state["retracted"], json!([rude.joined["player"]]));

    server.restart();
    let mut projector = enter(&server, "watch", profe.room(), "Aula");
    let past = projector.ask(simple("history"))["rounds"][0]["result"].clone();
    assert_eq!(
        (column(&past["ranking"], "place"), &past["winners"]),
        (json!([1]), &json!([ana.joined["player"]]))
    );
    projector.ask(json!({"type": "replay", "round": 1}));
    let mut profe = resume(&server, &profe);
    profe.ask(simple("report"));
    let seen = json!([projector.frames, profe.frames]).to_string();
    assert!(!seen.contains("NOMBRE FEO") && !seen.contains("palabrota"), "{seen}");
}

#[test]
fn a_new_name_reaches_the_table_the_history_and_the_chat() {
    let server = Server::start(&[]);
    let (mut profe, [mut ana, mut rude]) = class(&server, ["Ana", "NOMBRE FEO"]);
    rude.act(chat("hola"));
    profe.set("ola");
    profe.act(simple("start"));
    profe.act(simple("end"));
    let rename = json!({"type": "rename", "player": rude.joined["player"], "name": "Ana"});
    assert_eq!(ana.refusal(rename.clone()), "wrong_role");
    assert_eq!(names(&profe.act(rename)), json!(["Profe", "Ana", "Ana 2"]));
    assert_eq!(ana.refusal(json!({"type": "rename", "name": " "})), "bad_request");
    ana.act(json!({"type": "rename", "name": "Anita"}));
    let mut eva = enter(&server, "watch", profe.room(), "Eva");
    assert_eq!(eva.next_of("chat")["name"], "Ana 2");
    eva.ask(simple("history"));
    assert!(!json!(eva.frames).to_string().contains("NOMBRE FEO"));
}

#[test]
fn names_in_a_room_differ_and_can_be_seen() {
    let server = Server::start(&[]);
    let long = "x".repeat(40);
    let typed =
        ["Pablo", "pablo\u{200d}", "Profe", "\u{3164}", "\u{200d}", "Ana\u{200f}", &long, &long];
    let (mut profe, mut pupils) = class(&server, typed);
    let numbered = format!("{} 2", &long[..38]);
    let expected = [
        "Profe",
        "Pablo",
        "pablo\u{200d} 2",
        "Profe 2",
        "Player 5",
        "Player 6",
        "Ana",
        &long,
        &numbered,
    ];
    assert_eq!(names(&pupils[7].state), json!(expected));
    let _eva = enter(&server, "watch", profe.room(), "Profe");
    assert_eq!(profe.until(|state| state["spectators"] == 1)["audience"][0]["name"], "Profe 3");
    pupils[0].act(chat("mito\u{ad}sis"));
    assert_eq!(profe.next_of("chat")["text"], "mitosis");
}

#[test]
fn whoever_was_in_comes_back_through_a_lock_and_a_restart_unless_removed() {
    let mut server = Server::start(&[]);
    let (mut profe, []) = class(&server, []);
    let [eva, rude] = ["Eva", "Feo"].map(|name| enter(&server, "watch", profe.room(), name));
    profe.act(json!({"type": "configure", "locked": true}));
    profe.act(json!({"type": "remove", "player": rude.joined["player"]}));
    server.restart();
    let watch = |pass: &Value| json!({"type": "watch", "room": profe.room(), "pass": pass});
    assert_eq!(server.connect().act(watch(&eva.joined["pass"]))["you"], eva.state["you"]);
    let projector = server.connect().act(watch(&profe.joined["pass"]));
    assert_eq!(projector["you"]["role"], "spectator");
    let forged =
        json!(format!("{}{}", &eva.joined["pass"].as_str().unwrap()[..32], "0".repeat(32)));
    for pass in [&rude.joined["pass"], &forged, &json!("ñ"), &Value::Null] {
        assert_eq!(server.connect().refusal(watch(pass)), "room_locked");
    }
}

#[test]
fn a_school_can_do_without_chat_and_strangers() {
    let server = Server::start(&["--no-chat", "--no-public-rooms"]);
    let mut ana = create(&server, json!({"game": "hangman", "public": true}));
    assert_eq!(
        ana.ask(simple("about")),
        json!({"type": "about", "chat_off": true, "public_rooms_off": true})
    );
    ana.act(json!({"type": "configure", "chat": true}));
    assert_eq!(ana.refusal(chat("hola")), "chat_off");
    assert_eq!((ana.state.get("public"), &ana.state["chat_off"]), (None, &json!(true)));
    assert_eq!(ana.ask(simple("list_rooms"))["rooms"], json!([]));
    let quick = json!({"type": "quick_match", "game": "hangman"});
    assert_eq!(server.connect().refusal(quick), "bad_request");
}
