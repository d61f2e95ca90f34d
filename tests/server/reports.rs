//! A report that a teacher can trust, whatever the pupils do.

use super::*;

fn class(server: &Server, mut rules: Value, words: &[&str]) -> Client {
    rules["guessers"] = json!(100);
    let request = json!({"game": "hangman", "rules": rules, "chat": false, "title": " Tema  4 "});
    let mut teacher = create(server, request);
    let secrets: Vec<Value> = words.iter().map(|word| json!({"secret": word})).collect();
    teacher.act(json!({"type": "set_list", "secrets": secrets}));
    teacher
}

fn pupils<const N: usize>(server: &Server, teacher: &Client, names: [&str; N]) -> [Client; N] {
    names.map(|name| enter(server, "join", teacher.room(), name))
}

/// Each name with its outcomes, from the pupil who had most trouble.
fn by_trouble(report: &Value) -> Value {
    let lines = report["players"].as_array().unwrap();
    let line = |player: &Value| lines.iter().find(|line| line["player"] == *player).unwrap();
    let lines = report["trouble"].as_array().unwrap().iter().map(line);
    lines.map(|line| json!([line["name"], line["outcomes"]])).collect()
}

fn rename(name: &str) -> Value {
    json!({"type": "rename", "name": name})
}

#[test]
fn giving_up_with_no_guess_is_a_failure_and_not_having_got_there_is_none() {
    let server = Server::start(&[]);
    let mut teacher = class(&server, json!({"format": "challenge"}), &["sol", "mar"]);
    teacher.act(simple("start"));
    let [_idle, mut ana, mut beto] = pupils(&server, &teacher, ["Idle", "Ana", "Beto"]);
    ana.guess("x");
    ana.guess("sol");
    for kind in ["resign", "rematch", "resign"] {
        beto.act(simple(kind));
    }
    teacher.act(simple("end"));
    let report = teacher.ask(simple("report"));
    let expected = json!([
        ["Beto", ["gave_up", "gave_up"]],
        ["Ana", ["solved", "not_reached"]],
        ["Idle", ["not_reached", "not_reached"]]
    ]);
    assert_eq!(by_trouble(&report), expected);
    assert_eq!(
        (column(&report["words"], "played"), &report["hardest"]),
        (json!([2, 1]), &json!([2, 1]))
    );

    let preview = server.connect().ask(json!({"type": "peek", "room": teacher.room()}));
    assert_eq!([&report["title"], &preview["title"], &ana.state["title"]], ["Tema 4"; 3]);
    assert!(preview["ended"] == true && preview["opened_at"].as_u64() > Some(0));
    assert_eq!(report["opened_at"], preview["opened_at"]);
}

#[test]
fn a_clock_that_runs_out_fails_a_pupil_who_is_there_and_not_one_who_is_absent() {
    let server = Server::start(&[]);
    let mut teacher = class(&server, json!({"turn_seconds": 1}), &["sol"]);
    let [away, _here] = pupils(&server, &teacher, ["Away", "Here"]);
    drop(away);
    teacher.until(|state| column(&state["players"], "online") == json!([true, false, true]));
    teacher.act(simple("start"));
    teacher.until_phase("finished");
    let report = teacher.ask(simple("report"));
    assert_eq!(by_trouble(&report), json!([["Here", ["timed_out"]], ["Away", ["absent"]]]));
}

#[test]
fn the_server_ends_a_word_that_waits_only_for_the_absent() {
    let server = Server::start(&["--grace=400ms"]);
    let mut teacher = class(&server, json!({"relaxed": true}), &["sol", "mar"]);
    let [away, mut ana] = pupils(&server, &teacher, ["Away", "Ana"]);
    teacher.act(simple("start"));
    ana.until_phase("guessing");
    ana.guess("sol");
    drop(away);
    teacher.until_phase("finished");
    let report = teacher.ask(simple("report"));
    assert_eq!(by_trouble(&report), json!([["Ana", ["solved"]], ["Away", ["absent"]]]));
}

#[test]
fn a_second_seat_that_tries_letters_and_leaves_is_in_the_report() {
    let server = Server::start(&[]);
    let mut teacher = class(&server, json!({}), &["sol"]);
    let [mut ana] = pupils(&server, &teacher, ["Ana"]);
    teacher.act(simple("start"));
    let [mut spare, mut curious] = pupils(&server, &teacher, ["Spare", "Curious"]);
    spare.guess("s");
    spare.ask(simple("leave"));
    curious.ask(simple("leave"));
    ana.guess("sol");
    let report = teacher.ask(simple("report"));
    assert_eq!(by_trouble(&report), json!([["Spare", ["gave_up"]], ["Ana", ["solved"]]]));
}

#[test]
fn a_new_host_gets_no_report_of_before() {
    let server = Server::start(&[]);
    let mut teacher = class(&server, json!({}), &["sol", "mar"]);
    let [mut ana] = pupils(&server, &teacher, ["Ana"]);
    teacher.act(simple("start"));
    ana.guess("sol");
    teacher.ask(simple("leave"));
    assert_eq!(ana.ask(simple("report"))["words"], json!([]));
}

#[test]
fn a_name_is_no_way_round_the_chats_guards_and_the_hosts_choice_holds() {
    let server = Server::start(&[]);
    let mut teacher = class(&server, json!({}), &["sol"]);
    let [mut ana, mut beto] = pupils(&server, &teacher, ["Ana", "Veto"]);
    teacher.act(simple("start"));
    beto.act(rename("Beto"));
    ana.guess("sol");
    assert_eq!(ana.refusal(rename("sol")), "wrong_role");
    beto.guess("s");
    assert_eq!(beto.refusal(rename("con s")), "chat_off");
    beto.guess("sol");

    teacher.act(json!({"type": "rename", "player": ana.joined["player"], "name": "Ana G."}));
    assert_eq!(ana.refusal(rename("Ana")), "wrong_role");
    let mut replies = (0..50).map(|number| beto.ask(rename(&format!("Beto {number}"))));
    assert!(replies.any(|reply| reply["code"] == "rate_limited"));
}

#[test]
fn those_who_only_look_in_use_up_no_place_in_a_challenge() {
    let server = Server::start(&["--no-client-limits"]);
    let mut teacher = class(&server, json!({"format": "challenge"}), &["sol"]);
    teacher.act(simple("start"));
    let mut visitor = server.connect();
    for _ in 0..210 {
        visitor.act(json!({"type": "join", "room": teacher.room()}));
        visitor.ask(simple("leave"));
    }
    let [mut ana] = pupils(&server, &teacher, ["Ana"]);
    ana.guess("sol");
    assert_eq!(by_trouble(&teacher.ask(simple("report"))), json!([["Ana", ["solved"]]]));
}

#[test]
fn spectators_who_rename_themselves_leave_the_host_and_the_players_able_to() {
    let server = Server::start(&["--no-client-limits"]);
    let mut teacher = class(&server, json!({}), &["sol"]);
    let [mut ana] = pupils(&server, &teacher, ["Ana"]);
    let mut visitor = server.connect();
    let is_refused = (0..1000).any(|_| {
        visitor.act(json!({"type": "watch", "room": teacher.room()}));
        let reply = visitor.ask(rename("Eva"));
        visitor.ask(simple("leave"));
        reply["code"] == "room_exhausted"
    });
    assert!(is_refused);
    ana.act(rename("Anita"));
    teacher.act(json!({"type": "rename", "player": ana.joined["player"], "name": "Ana G."}));
}

#[test]
fn the_host_changes_or_removes_a_title_of_up_to_80_characters() {
    let server = Server::start(&[]);
    let mut teacher = class(&server, json!({}), &["sol"]);
    let titled = |title: &str| json!({"type": "configure", "title": title});
    assert_eq!(teacher.act(titled(&"ñ".repeat(80)))["title"], "ñ".repeat(80));
    assert_eq!(teacher.refusal(titled(&"a".repeat(81))), "bad_request");
    assert_eq!(teacher.act(titled("")).get("title"), None);
}
