//! Holding secrets to the dictionary.

use super::*;

fn set(room: &mut TestRoom, secret: &str, anyway: bool) -> Result<(), Value> {
    let typed = TypedSecret { anyway, ..typed(secret) };
    let command =
        Command::Act(ANA, Action::SetSecret { typed, salt: 7, round: None, replace: true });
    let refused = room.inner.decide(&command, room.context()).err();
    refused.map_or(Ok(()), |refusal| Err(json!([refusal.code, refusal.cause, refusal.word])))?;
    room.run(command).unwrap();
    Ok(())
}

#[test]
fn where_they_are_required_nothing_else_is_set() {
    let mut room = TestRoom::new(json!({"real_words": "required"}));
    for anyway in [false, true] {
        let refusal = json!(["invalid_secret", "not_a_word", "xkqjw"]);
        assert_eq!(set(&mut room, "el xkqjw azul", anyway), Err(refusal));
    }
    set(&mut room, "CANTABAMOS canciones", false).unwrap();
    assert_eq!(room.view(BETO).get("unlisted"), None);
}

#[test]
fn where_they_are_marked_the_setter_is_asked_and_the_guesser_is_told_once_guessing_begins() {
    let mut room = TestRoom::open(Game::Hangman, json!({"real_words": "marked"}), false);
    assert!(set(&mut room, "xkqjw", false).is_err());
    set(&mut room, "xkqjw", true).unwrap();
    assert_eq!([ANA, EVA].map(|viewer| room.view(viewer)["unlisted"] == true), [true, false]);
    room.join(BETO);
    assert_eq!([BETO, EVA].map(|viewer| room.view(viewer)["unlisted"] == true), [true, true]);
    let restored = Room::restore(room.inner.code(), &room.record).unwrap().unwrap();
    assert_eq!(json!(restored.rules().view())["real_words"], "marked");
}

#[test]
fn without_the_rule_anything_plays_as_it_did() {
    let mut room = TestRoom::new(json!({}));
    set(&mut room, "xkqjw", false).unwrap();
    assert_eq!(room.view(BETO).get("unlisted"), None);
}

#[test]
fn a_list_is_held_to_the_dictionary_too() {
    let mut room = TestRoom::new(json!({"guessers": 5, "real_words": "required"}));
    let secrets = vec![(typed("ola"), 1), (typed("xkqjw"), 2)];
    let command = Command::Act(ANA, Action::SetList { secrets, from: 0 });
    let refusal = room.inner.decide(&command, room.context()).err().unwrap();
    assert_eq!((refusal.entry, refusal.cause.as_deref()), (Some(2), Some("not_a_word")));
    room.set_list(&["ola", "mares"]);
}
