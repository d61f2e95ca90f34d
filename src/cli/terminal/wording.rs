//! The Spanish and English for the protocol's terms. Other texts stand where they are used.

use crate::protocol::{
    ErrorCode, Format, Game, Language, Level, Refusal, Role, Rules, Why, WordSet,
};
use crate::remote::Error;

/// Formats the Spanish or the English text, whichever `language` asks for.
macro_rules! tr {
    ($language:expr, $es:literal, $en:literal $(,)?) => {
        match $language {
            $crate::game::Language::Es => std::fmt::format(format_args!($es)),
            $crate::game::Language::En => std::fmt::format(format_args!($en)),
        }
    };
}

pub fn game(language: Language, game: Game) -> String {
    match game {
        Game::Hangman => tr!(language, "El ahorcado", "Hangman"),
        Game::TorosVacas => "Toros y vacas".into(),
    }
}

/// A game, and what its secrets are like.
pub fn game_and_shape(language: Language, which: Game, rules: &Rules) -> String {
    format!("{}, {}", game(language, which), shape(language, rules))
}

pub fn format(language: Language, rules: &Rules) -> String {
    match (rules.format.unwrap_or_default(), rules.guessers) {
        (Format::Classic, Some(2..)) => tr!(language, "fiesta", "party"),
        (Format::Classic, _) => tr!(language, "por turnos", "by turns"),
        (Format::Duel, _) => tr!(language, "duelo", "duel"),
        (Format::Race, _) if let Some(day) = &rules.daily => {
            tr!(language, "reto del día {day}", "puzzle of {day}")
        }
        (Format::Race, Some(1)) => tr!(language, "a solas", "alone"),
        (Format::Race, _) => tr!(language, "carrera", "race"),
        (Format::Challenge, _) => tr!(language, "reto", "challenge"),
    }
}

/// A format, for someone who is choosing one.
pub fn way(language: Language, format: Format) -> String {
    match format {
        Format::Classic => tr!(language, "uno pone y otro adivina", "one sets, one guesses"),
        Format::Duel => {
            tr!(language, "duelo: cada uno pone al otro", "duel: each sets for the other")
        }
        Format::Race => tr!(language, "carrera: un secreto para todos", "race: one secret for all"),
        Format::Challenge => tr!(language, "reto: una lista", "challenge: a list"),
    }
}

pub fn role(language: Language, role: Role) -> String {
    match role {
        Role::Setter => tr!(language, "pone", "sets"),
        Role::Guesser => tr!(language, "adivina", "guesses"),
        Role::Spectator => tr!(language, "mira", "watches"),
    }
}

pub fn level(language: Language, level: Level) -> String {
    match level {
        Level::Easy => tr!(language, "fácil", "easy"),
        Level::Normal => "normal".into(),
        Level::Perfect => tr!(language, "perfecto", "perfect"),
    }
}

pub fn word_set(language: Language, set: WordSet) -> String {
    match set {
        WordSet::Children => tr!(language, "infantiles", "for children"),
        WordSet::Everyday => tr!(language, "comunes", "everyday"),
        WordSet::Hard => tr!(language, "difíciles, sin pista", "hard, with no hint"),
    }
}

pub fn language_name(language: Language) -> &'static str {
    match language {
        Language::Es => "español",
        Language::En => "English",
    }
}

/// What decided a round, with no figures.
pub fn why(language: Language, why: Why) -> String {
    match why {
        Why::Solved => tr!(language, "secreto descubierto", "the secret was found"),
        Why::Exhausted => tr!(language, "se acabaron los intentos", "no tries were left"),
        Why::Resigned => tr!(language, "por rendición", "by resignation"),
        Why::Left => tr!(language, "alguien dejó la sala", "a player left"),
        Why::Abandoned => tr!(language, "ronda reclamada", "the round was claimed"),
        Why::Timeout => tr!(language, "se acabó el tiempo", "time ran out"),
        Why::NobodySolved => tr!(language, "nadie lo resolvió", "nobody solved it"),
        _ => tr!(language, "fin de la ronda", "the round ended"),
    }
}

/// A number with its noun, such as `1 toro` or `2 toros`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
}

pub fn misses(language: Language, number: usize) -> String {
    match language {
        Language::Es => count(number, "fallo", "fallos"),
        Language::En => count(number, "miss", "misses"),
    }
}

pub fn guesses(language: Language, number: usize) -> String {
    match language {
        Language::Es => count(number, "intento", "intentos"),
        Language::En => count(number, "guess", "guesses"),
    }
}

/// What a secret or a guess must be like.
pub fn shape(language: Language, rules: &Rules) -> String {
    match (rules.length, &rules.digits, rules.distinct) {
        (Some(length), Some(digits), Some(true)) => {
            tr!(
                language,
                "{length} cifras distintas ({digits})",
                "{length} different digits ({digits})"
            )
        }
        (Some(length), Some(digits), _) => {
            tr!(language, "{length} cifras ({digits})", "{length} digits ({digits})")
        }
        _ => match rules.language {
            Some(Language::En) => tr!(language, "en inglés", "in English"),
            _ => tr!(language, "en español", "in Spanish"),
        },
    }
}

pub fn error(language: Language, error: &Error) -> String {
    match error {
        Error::Refused(refused) => refusal(language, refused),
        Error::Unreachable(cause) | Error::BadAddress(cause) => {
            tr!(language, "No se puede conectar: {cause}", "Cannot connect: {cause}")
        }
        Error::Unreadable(_) => tr!(
            language,
            "El servidor usa algo que esta versión no conoce. Actualiza Adivina.",
            "The server uses something that this version does not know. Update Adivina."
        ),
        Error::Unanswered | Error::Busy => {
            tr!(language, "El servidor no responde.", "The server is not answering.")
        }
    }
}

pub fn refusal(language: Language, refusal: &Refusal) -> String {
    let Refusal { code, message, retry_in_ms, .. } = refusal;
    let (es, en) = match code {
        ErrorCode::RoomNotFound => {
            ("No hay ninguna sala con ese código.", "No room has that code.")
        }
        ErrorCode::RoomFull => ("La sala está llena.", "The room is full."),
        ErrorCode::RoomLocked => ("La sala está cerrada.", "The room is locked."),
        ErrorCode::RoomExhausted => (
            "Esta sala no admite más rondas. Abre otra.",
            "This room can hold no more rounds. Open a new one.",
        ),
        ErrorCode::BadToken => ("Ese sitio ya no es tuyo.", "That seat is no longer yours."),
        ErrorCode::NotInRoom => ("Ya no estás en la sala.", "You are no longer in the room."),
        ErrorCode::AlreadyInRoom => ("Ya estás en una sala.", "You are in a room already."),
        ErrorCode::WrongRole => ("Ahora no puedes hacer eso.", "That is not yours to do now."),
        ErrorCode::WrongPhase | ErrorCode::StaleTurn => {
            ("No es el momento para eso.", "This is not the moment for that.")
        }
        ErrorCode::InvalidSecret if refusal.word.is_some() => (
            "Aquí solo valen palabras del diccionario. Prueba otra.",
            "Only words in the dictionary play here. Try another.",
        ),
        ErrorCode::InvalidSecret => (
            "El secreto necesita de 1 a 100 letras del alfabeto del juego, y ningún «_».",
            "The secret needs 1 to 100 letters of the game's alphabet, and no “_”.",
        ),
        ErrorCode::InvalidGuess => (
            "Usa letras del alfabeto del juego. No cuenta como fallo.",
            "Use letters of the game's alphabet. It cost nothing.",
        ),
        ErrorCode::AlreadyGuessed => {
            ("Eso ya lo has probado. No cuenta.", "You have tried that already. It cost nothing.")
        }
        ErrorCode::NotOnRoster => (
            "Escribe tu nombre como está en la lista de la clase (--name).",
            "Give your name as it is on the class's roster (--name).",
        ),
        ErrorCode::NameTaken => (
            "Alguien ya usa ese nombre. Si eres tú, pide que lo liberen.",
            "That name is taken. If it is yours, ask the host to release it.",
        ),
        ErrorCode::ChatOff => ("El chat está desactivado.", "The chat is off."),
        ErrorCode::RateLimited if let Some(wait @ 1001..) = retry_in_ms => {
            let seconds = wait.div_ceil(1000);
            return tr!(
                language,
                "Demasiado deprisa. Espera {seconds} s.",
                "Too fast. Try again in {seconds} s."
            );
        }
        ErrorCode::RateLimited => {
            ("Demasiado deprisa. Espera un momento.", "Too fast. Try again shortly.")
        }
        ErrorCode::Unavailable => (
            "El servidor no puede guardar ahora. Nada ha cambiado.",
            "The server cannot save just now. Nothing changed.",
        ),
        ErrorCode::BadRequest | ErrorCode::Unknown => {
            return tr!(
                language,
                "El servidor lo rechaza: {message}",
                "The server refuses: {message}"
            );
        }
    };
    tr!(language, "{es}", "{en}")
}
