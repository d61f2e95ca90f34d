//! Whole rounds of both games, from each of the three roles.

use serde_json::json;

use crate::common::Server;
use crate::people::*;
use crate::term::*;

#[test]
fn two_terminals_play_hangman_and_swap_roles_while_a_third_watches() {
    let server = Server::start(&[]);
    let address = server.address.to_string();
    let mut ana = Term::play(&[&address, "--name", "Ana", "--lang", "es"]);
    ana.choose("Jugar con un amigo").sees("Te toca: elige el secreto.");
    ana.press("Año más").sees("Secreto › •••••••");
    ana.press("\rel tiempo\r").sees("Tu secreto: ••••••").sees("/?room=");
    assert!(!ana.screen().contains("Año"));
    ana.press(CTRL_T).sees("Tu secreto: Año más");

    let code = ana.screen().split_once("Sala ").unwrap().1[..6].to_lowercase();
    let mut beto = Term::play(&[&address, &code, "--name", "Beto"]);
    let mut carla = Term::play(&[&address, &code, "--watch"]);
    beto.sees("_ _ _   _ _ _").sees("Hint: el tiempo");
    beto.press("Anñ").sees("A ñ _   _ á _").sees("Misses: 1 of 7");
    beto.press("a").sees("You have tried that already.");
    beto.press("\rano mas\r").sees("Misses: 2 of 7").sees("n anomas");
    ana.sees("Fallos: 2 de 7").sees("Beto está adivinando");
    carla.sees("A ñ _   _ á _").sees("watching");

    beto.press("oms").sees("You won!").sees("✓ Checked");
    ana.sees("Has perdido").press("\r");
    carla.sees("Beto wins").sees("The secret was: Año más");
    beto.sees("Ana wants to play on.").press("\r").sees("You set the next secret.");
    beto.press("xkqjw\r\r")
        .sees("It is not in the dictionary.")
        .press("\r")
        .sees("Ana is guessing");
    ana.sees("Ronda 2").sees("_ _ _ _ _").sees("no está en el");
}

#[test]
fn toros_y_vacas_is_scored_and_then_analysed() {
    let server = Server::start(&[]);
    let mut ana = setter(&server, "toros_vacas", "4341");
    let mut beto = Term::play(&[&link(&server, &ana)]);
    beto.sees("Codes that still fit: 1296");
    beto.press("4229\r").sees("A code has 4 digits (1-6).");
    beto.press("\x7f2\r").sees("4222  ●···  1 toro, 0 vacas").sees("Guesses left: 9");
    beto.press("4 4 2 2\r3451\r6134\r").sees("6134  ○○○·  0 toros, 3 vacas");
    beto.press("4341\r").sees("You found it in 5 guesses!").sees("Skill ").sees("Luck ");
    beto.sees("4222  ●···  Good. 1123 is a little").press(PAGE_DOWN).sees("4341  ●●●●  The best.");

    ana.act(json!({"type": "rematch"}));
    beto.press("\r")
        .sees("Secret ›")
        .press("1234\r")
        .sees("Ana is guessing")
        .sees("The number to beat: 5 guesses.");
    ana.guess("1122");
    beto.sees("1122  ●○··  1 toro, 1 vaca").menu("Resign").sees("You lost (by resignation).");
    let state = ana.until_phase("finished");
    assert_eq!(state["secret"], "1234");
}

#[test]
fn with_no_server_a_bot_plays_either_seat_of_hangman() {
    let mut term = Term::play(&[]);
    term.choose("Play the computer").sees("Your move: guess.").sees("Hint: ");
    term.press("abcdefghijklmnopqrstuvwxyz").sees("The secret was: ").sees("✓ Checked");
    term.press("\r").sees("Secret ›").press(CTRL_R).sees("Secret › ••");
    term.press("\r").sees("Hint (optional) › ").press("\r").sees("is guessing");
    term.until("a letter tried", |screen| screen.contains(['✓', '✗']));
}

#[test]
fn with_no_server_todays_code_is_the_same_each_time_and_another_one_follows() {
    let [first, second] = [(); 2].map(|()| {
        let mut term = Term::play(&[]);
        term.choose("Today's code").sees("puzzle of 2").sees("Your move: guess.");
        let screen = term.menu("Resign").sees("The secret was: ").screen();
        term.sees("Enter another one").press("\r").sees("Round 2 · alone").sees("Guesses left: 10");
        screen.split_once("The secret was: ").unwrap().1[..4].to_owned()
    });
    assert_eq!(first, second);
}

#[test]
fn todays_word_is_the_servers_and_is_analysed_letter_by_letter() {
    let server = Server::start(&[]);
    let mut term = Term::play(&[&server.address.to_string(), "--lang", "es"]);
    term.choose("La palabra de hoy").sees("reto del día").sees("Pista: ");
    term.press("wk").sees("Fallos: ").menu("Rendirse").sees("Habilidad ");
    term.press(&PAGE_DOWN.repeat(3)).sees("1  W     ").sees("Encajaban ").sees("probable: ");
    assert!(!term.screen().contains("Sala "));
}

#[test]
fn the_end_of_a_match_compares_both_players() {
    let server = Server::start(&[]);
    let create = json!({"type": "create", "game": "toros_vacas", "name": "Ana", "rules": {"format": "duel", "rounds": 1}});
    let mut ana = enter(&server, create);
    ana.set("1123");
    let mut beto = Term::play(&[&link(&server, &ana), "--name", "Beto"]);
    beto.sees("Secret ›").press("1111\r").sees("Your move: guess.").press("1123\r");
    ana.until_phase("guessing");
    ana.guess("1111");
    beto.sees("Beto: skill 100, luck 100").sees("Ana: skill 47, luck 100");
}

#[test]
fn with_no_server_the_options_shape_the_round() {
    let mut term = Term::play(&[]);
    term.point_at("Game").press(RIGHT).sees("‹ Toros y vacas ›").choose("Options…");
    term.point_at("First round").press(RIGHT).point_at("Length").press(LEFT);
    term.point_at("Digits").press(&LEFT.repeat(3)).point_at("All different").press(RIGHT);
    term.choose("Done").choose("Play the computer").sees("3 different digits (1-3)");
    term.press("112\r").sees("A code has 3 different digits").press(CTRL_U).press("312\r");
    term.sees("Robot found it in ").sees("312  ●●●");
}

#[test]
fn six_misses_cost_a_body_and_a_paste_is_one_try() {
    let server = Server::start(&[]);
    let create = json!({"type": "create", "game": "hangman", "rules": {"max_misses": 6}});
    let mut ana = enter(&server, create);
    ana.act(json!({"type": "set_secret", "secret": "caramelo"}));
    let mut beto = Term::play(&[&link(&server, &ana), "--lang", "es"]);
    beto.sees(r"/ \").press("aei").sees("Pierde: pierna derecha").stops_seeing(r"/ \");
    beto.press("\x1b[200~bombones\n\x1b[201~").sees("Secreto entero › bombones");
    beto.press("\r").sees("Fallos: 2 de 6").sees("Pierde: pierna izquierda");
    beto.press(ESC).choose("Dibujar un manzano").sees("~~~~~");
}
