//! The Spanish and English for the protocol's terms. Other texts stand where they are used.

use crate::protocol::{ErrorCode, Game, Language, Level, Reason, Refusal, Role, Rules};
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

pub fn tongue(language: Language) -> &'static str {
    match language {
        Language::Es => "español",
        Language::En => "English",
    }
}

pub fn reason(language: Language, reason: Reason) -> String {
    match reason {
        Reason::Solved => tr!(language, "secreto descubierto", "the secret was found"),
        Reason::Exhausted => tr!(language, "se acabaron los intentos", "no tries were left"),
        Reason::Resigned => tr!(language, "por rendición", "by resignation"),
        Reason::Left => tr!(language, "alguien dejó la sala", "a player left"),
        Reason::Abandoned => tr!(language, "ronda reclamada", "the round was claimed"),
        Reason::Timeout => tr!(language, "se acabó el tiempo", "time ran out"),
        Reason::Ended | Reason::Unknown => tr!(language, "fin de la ronda", "the round ended"),
    }
}

/// A number with its noun, such as `1 toro` or `2 toros`.
pub fn count(number: usize, one: &str, many: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { many })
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
        Error::Unanswered | Error::Busy => {
            tr!(language, "El servidor no responde.", "The server is not answering.")
        }
    }
}

pub fn refusal(language: Language, Refusal { code, message, .. }: &Refusal) -> String {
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
        ErrorCode::ChatOff => ("El chat está desactivado.", "The chat is off."),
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
