//! What a newcomer is shown of a room's past.

use super::*;

#[test]
fn a_stranger_sees_nothing_from_before_they_came_and_a_friend_does() {
    for (public, chat, rounds) in
        [(true, vec!["bienvenida"], 0), (false, vec!["hola, Beto", "bienvenida"], 1)]
    {
        let mut room = TestRoom::open(Game::Hangman, json!({}), public);
        room.join(BETO);
        room.act(ANA, Action::Chat { text: "hola, Beto".into() });
        room.set("ola");
        room.act(BETO, Action::Leave);
        room.join(CARLA);
        room.act(ANA, Action::Chat { text: "bienvenida".into() });
        for viewer in [CARLA, EVA] {
            let heard: Vec<String> = room.inner.recent_chat(viewer).map(|line| line.text).collect();
            assert_eq!(heard, chat);
            assert_eq!(room.history(viewer).as_array().unwrap().len(), rounds);
            let replay = History::new(room.inner.clone().into(), viewer).board(1, None);
            assert_eq!(replay.is_ok(), !public);
        }
        assert_eq!(
            (room.inner.recent_chat(ANA).count(), &room.history(ANA)[0]["secret"]),
            (2, &json!("ola"))
        );
    }
}

#[test]
fn a_name_that_the_server_gave_is_not_taken_to_another_quick_match() {
    let mut room = TestRoom::new(json!({}));
    room.inner.quick = Some(crate::game::Language::En);
    room.act(ANA, Action::Leave);
    assert_eq!(room.column("name"), json!(["Player 2"]));
    assert_eq!(room.inner.seeker().unwrap().1.name, None);
}
