//! A class with one seat a name, and a pupil who moves to another device.

use super::*;

const CLASS: [&str; 4] = ["Inés", "Ana María", "Beto", "Muñoz, Íker"];

fn set_roster(names: &[&str]) -> Value {
    json!({"type": "set_roster", "names": names})
}

fn class(server: &Server, format: &str) -> Client {
    let rules = json!({"format": format, "guessers": 100});
    let mut teacher = create(server, json!({"game": "hangman", "name": "Profe", "rules": rules}));
    teacher.act(json!({"type": "set_list", "secrets": [{"secret": "sol"}, {"secret": "mar"}]}));
    teacher.act(set_roster(&CLASS));
    teacher
}

fn homework(server: &Server) -> Client {
    let mut teacher = class(server, "challenge");
    teacher.act(simple("start"));
    teacher
}

fn refusal_to_join(server: &Server, teacher: &Client, name: Value) -> String {
    server.connect().refusal(json!({"type": "join", "room": teacher.room(), "name": name}))
}

fn roster(server: &Server, teacher: &Client) -> Value {
    server.connect().ask(json!({"type": "peek", "room": teacher.room()}))["roster"].clone()
}

fn release(pupil: &Client) -> Value {
    json!({"type": "release", "player": pupil.joined["player"]})
}

#[test]
fn a_name_is_taken_once_whatever_its_case_or_accents_and_stays_taken() {
    let server = Server::start(&[]);
    let mut teacher = homework(&server);
    for name in [json!("Eva"), Value::Null] {
        assert_eq!(refusal_to_join(&server, &teacher, name), "not_on_roster");
    }
    let mut iker = enter(&server, "join", teacher.room(), "munoz,  IKER");
    assert_eq!(column(&iker.state["players"], "name"), json!(["Profe", "Muñoz, Íker"]));
    assert_eq!(iker.state.get("roster"), None);
    assert_eq!(iker.refusal(json!({"type": "rename", "name": "Beto"})), "wrong_role");
    assert_eq!(iker.refusal(set_roster(&["Eva"])), "wrong_role");
    iker.ask(simple("leave"));
    assert_eq!(refusal_to_join(&server, &teacher, json!("Muñoz, Íker")), "name_taken");
    assert_eq!(roster(&server, &teacher)[3], json!({"name": "Muñoz, Íker", "taken": true}));

    let report = teacher.ask(simple("report"));
    assert_eq!(report["absent"], json!(CLASS[..3]));
    assert_eq!(report["players"][0]["outcomes"], json!(["not_reached", "not_reached"]));
}

#[test]
fn a_roster_is_safe_to_resend_and_a_new_one_keeps_the_names_that_are_taken() {
    let server = Server::start(&[]);
    let mut teacher = class(&server, "classic");
    let _ines = enter(&server, "join", teacher.room(), "ines");
    let seq = teacher.until(|state| state["roster"][0]["taken"] == true)["seq"].clone();
    assert_eq!(teacher.ask(set_roster(&CLASS))["seq"], seq);
    assert_eq!(
        column(&teacher.act(set_roster(&["Eva"]))["roster"], "name"),
        json!(["Eva", "Inés"])
    );

    let twice = teacher.ask(set_roster(&["Eva", "Juan", "JUÁN"]));
    assert_eq!([&twice["cause"], &twice["entry"]], [&json!("same_name"), &json!(3)]);
    let crowd: Vec<String> = (0..101).map(|number| format!("Pupil {number}")).collect();
    for names in [json!(crowd), json!([" "]), json!(["x".repeat(41)])] {
        assert_eq!(teacher.refusal(json!({"type": "set_roster", "names": names})), "bad_request");
    }
    let (mut ana, beto) = duel(&server, "hangman", json!({}));
    assert_eq!([ana.refusal(set_roster(&CLASS)), ana.refusal(release(&beto))], ["bad_request"; 2]);
}

#[test]
fn those_who_came_before_the_roster_take_their_names_or_are_given_them_by_the_host() {
    let server = Server::start(&[]);
    let mut teacher = create(&server, json!({"game": "hangman", "rules": {"guessers": 9}}));
    let [_beto, lynx] =
        ["beto", "Lynx 69"].map(|name| enter(&server, "join", teacher.room(), name));
    teacher.act(set_roster(&CLASS));
    teacher.act(json!({"type": "rename", "player": lynx.joined["player"], "name": "Inés"}));
    assert_eq!(teacher.ask(simple("report"))["absent"], json!(["Ana María", "Muñoz, Íker"]));
}

#[test]
fn a_released_pupil_goes_on_from_another_device_even_in_a_locked_room_and_after_a_restart() {
    let mut server = Server::start(&[]);
    let mut teacher = homework(&server);
    let mut tablet = enter(&server, "join", teacher.room(), "Inés");
    tablet.guess("sol");
    tablet.act(simple("rematch"));
    let before = tablet.guess("m");
    assert_eq!(teacher.refusal(release(&teacher)), "bad_request");
    teacher.act(json!({"type": "configure", "locked": true}));
    teacher.act(release(&tablet));
    tablet.next_of("removed");
    server.restart();
    assert_eq!(server.connect().refusal(tablet.resume()), "bad_token");
    assert_eq!(roster(&server, &teacher), json!([{"name": "Inés"}]));

    let phone = enter(&server, "join", teacher.room(), "ines");
    assert_eq!(phone.joined["player"], tablet.joined["player"]);
    assert_eq!([&phone.state["board"], &phone.state["turn"]], [&before["board"], &before["turn"]]);
    assert_eq!(server.connect().refusal(tablet.resume()), "bad_token");
    assert_eq!(refusal_to_join(&server, &teacher, json!("Inés")), "room_locked");
}

#[test]
fn a_pupil_who_left_comes_back_to_their_results_once_released() {
    let server = Server::start(&[]);
    let mut teacher = homework(&server);
    let mut beto = enter(&server, "join", teacher.room(), "Beto");
    let solved = beto.guess("sol");
    beto.ask(simple("leave"));
    teacher.act(release(&beto));
    let mut back = enter(&server, "join", teacher.room(), "Beto");
    assert_eq!([&back.state["board"], &back.state["turn"]], [&solved["board"], &solved["turn"]]);
    back.act(simple("rematch"));
    back.guess("mar");
    let line = teacher.ask(simple("report"))["players"][0].clone();
    assert_eq!((&line["outcomes"], line.get("left")), (&json!(["solved", "solved"]), None));
}

#[test]
fn removing_someone_who_took_anothers_name_frees_it() {
    let server = Server::start(&[]);
    let mut teacher = homework(&server);
    let impostor = enter(&server, "join", teacher.room(), "Beto");
    teacher.act(json!({"type": "remove", "player": impostor.joined["player"]}));
    assert_eq!(teacher.ask(simple("report"))["absent"], json!(CLASS));
    assert_ne!(
        enter(&server, "join", teacher.room(), "Beto").joined["player"],
        impostor.joined["player"]
    );
}
