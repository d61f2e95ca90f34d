//! A room of one, and the secret of a day.

use super::*;

const DAY: Millis = 24 * 60 * 60 * 1000;

fn alone(game: Game, mut rules: Value) -> TestRoom {
    (rules["format"], rules["guessers"]) = (json!("race"), json!(1));
    TestRoom::open(game, rules, false)
}

fn give_up(room: &mut TestRoom) -> Value {
    room.step(ANA, Step::Resign).unwrap();
    room.view(ANA)["secret"].clone()
}

#[test]
fn guessing_begins_at_once_and_a_rematch_deals_another_secret() {
    let mut room = alone(Game::Hangman, json!({"words": "hard"}));
    let state = room.view(ANA);
    assert_eq!(
        json!([state["phase"], state["seats"], state["hint"]]),
        json!(["guessing", 1, null])
    );
    assert_eq!(room.run(Command::Join(newcomer(BETO))), Err(RoomFull));
    let first = give_up(&mut room);
    assert_eq!(room.verdicts("result", [ANA]), ["missed resigned"]);
    room.step(ANA, Step::Rematch).unwrap();
    assert_eq!(room.awaited(ANA), json!(["guess", [ANA]]));
    assert_ne!(give_up(&mut room), first);
}

#[test]
fn the_verdict_says_how_the_one_board_ended() {
    let day = json!({"daily": "1970-01-01"});
    let secret = give_up(&mut alone(Game::TorosVacas, day.clone()));
    let mut room = alone(Game::TorosVacas, day);
    room.guess(ANA, secret.as_str().unwrap());
    assert_eq!(room.verdicts("result", [ANA]), ["solved solved"]);

    let mut room = alone(Game::Hangman, json!({"max_misses": 1}));
    room.guess(ANA, "xkqjw");
    assert_eq!(room.verdicts("result", [ANA]), ["missed exhausted"]);
}

#[test]
fn only_the_first_round_is_the_days_and_everyday_words_follow_it() {
    let mut room = alone(Game::Hangman, json!({"daily": "1970-01-02", "language": "en"}));
    assert_eq!(room.view(ANA)["rules"]["daily"], "1970-01-02");
    let of_the_day = give_up(&mut room);
    room.step(ANA, Step::Rematch).unwrap();
    let rules = room.view(ANA)["rules"].clone();
    assert_eq!(json!([rules["daily"], rules["words"]]), json!([null, "everyday"]));
    assert_ne!(give_up(&mut room), of_the_day);
    assert_eq!(room.history(ANA)[1]["rules"]["daily"], "1970-01-02");
    assert_eq!(Room::restore(room.inner.code(), &room.record).unwrap().unwrap(), room.inner);
}

#[test]
fn a_days_secret_needs_the_usual_rules_of_one_player_and_a_real_date() {
    let is_valid = |game, change: Value| {
        let mut rules = json!({"format": "race", "guessers": 1, "daily": "2026-12-27"});
        rules.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        ValidRules::new(game, &serde_json::from_value(rules).unwrap()).is_ok()
    };
    assert!(is_valid(Game::Hangman, json!({"language": "en", "max_misses": 7})));
    assert!(is_valid(Game::TorosVacas, json!({"length": 4})));
    for change in [
        json!({"guessers": 2}),
        json!({"format": "classic"}),
        json!({"max_misses": 26}),
        json!({"words": "hard"}),
        json!({"rounds": 3}),
        json!({"daily": "2026-02-30"}),
        json!({"daily": "2026-1-2"}),
        json!({"daily": "today"}),
    ] {
        assert!(!is_valid(Game::Hangman, change.clone()), "{change}");
    }
    assert!(!is_valid(Game::TorosVacas, json!({"unlimited": true})));
}

#[test]
fn a_date_may_be_a_day_off_the_servers_and_no_more() {
    for (date, outcome) in [(9, Err(BadRequest)), (10, Ok(())), (12, Ok(())), (13, Err(BadRequest))]
    {
        let mut room = alone(Game::TorosVacas, json!({}));
        give_up(&mut room);
        // The last moment of the 11th.
        room.now = 11 * DAY - 1;
        let rules = json!({"format": "race", "guessers": 1, "daily": format!("1970-01-{date:02}")});
        let rules = Some(serde_json::from_value(rules).unwrap());
        let action = Action::Configure {
            chat: None,
            locked: None,
            game: None,
            rules,
            round: None,
            title: None,
        };
        assert_eq!(room.run(Command::Act(ANA, action)), outcome, "{date}");
    }
}
