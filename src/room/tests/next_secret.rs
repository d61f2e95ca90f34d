//! Hiding the next round's secret along with `rematch`.

use super::*;

impl TestRoom {
    fn rematch_with(&mut self, player: Uuid, secret: &str) -> Result<(), ErrorCode> {
        let action =
            Action::RematchWith { typed: typed(secret), salt: self.now.into(), round: None };
        self.run(Command::Act(player, action))
    }
}

fn finished(rules: Value) -> TestRoom {
    let mut room = TestRoom::new(rules);
    room.step(BETO, Step::Resign).unwrap();
    room
}

#[test]
fn guessing_begins_as_soon_as_the_opponent_asks_too() {
    let mut room = finished(json!({}));
    assert_eq!(
        [ANA, BETO, EVA].map(|one| room.view(one)["sets_next"] == true),
        [false, true, false]
    );
    assert_eq!(room.rematch_with(ANA, "mar"), Err(WrongRole));
    assert_eq!(room.rematch_with(BETO, "123"), Err(InvalidSecret));
    assert_eq!(room.column("rematch"), json!([null, null]), "a bad secret refuses it all");

    room.rematch_with(BETO, "sol").unwrap();
    room.rematch_with(BETO, "marea").unwrap();
    let seq = room.inner.seq();
    room.now += 1;
    room.rematch_with(BETO, "marea").unwrap();
    room.step(BETO, Step::Rematch).unwrap();
    assert_eq!(
        (room.inner.seq(), &room.view(BETO)["next_secret"]),
        (seq, &json!({"secret": "marea"}))
    );
    assert!(!room.view(ANA).to_string().contains("marea"));

    room.step(ANA, Step::Rematch).unwrap();
    assert_eq!(
        (&room.view(ANA)["board"]["mask"], &room.view(BETO)["secret"]),
        (&json!("_____"), &json!("marea"))
    );
}

#[test]
fn both_can_hide_one_in_a_duel_and_nobody_in_a_race() {
    let mut room = finished(json!({"format": "duel"}));
    room.rematch_with(ANA, "ola").unwrap();
    room.rematch_with(BETO, "marea").unwrap();
    assert_eq!(room.view(ANA)["board"]["mask"], "_____");

    let mut room = finished(json!({"format": "race"}));
    room.step(ANA, Step::Resign).unwrap();
    assert_eq!(room.rematch_with(ANA, "ola"), Err(WrongRole));
}

#[test]
fn a_change_of_rules_discards_it_and_the_next_one_must_fit_them() {
    let mut room = finished(json!({}));
    room.rematch_with(BETO, "mar").unwrap();
    room.configure(json!({"language": "en", "real_words": "required"}));
    assert_eq!(room.view(BETO).get("next_secret"), None);
    assert_eq!(room.rematch_with(BETO, "cuchara"), Err(InvalidSecret));
    room.both_go_on();
    assert_eq!(room.view(BETO)["phase"], "setting");
}
