"""Plays a round of each game with nothing but the types generated from the schema.

Every field that it does not set goes out as `null`, which is what pydantic does by default.
"""

import itertools
import sys
from collections import Counter

from adivina_types import (
    CreateRequest,
    ErrorMessage,
    Game,
    GuessRequest,
    HangmanBoard,
    Level,
    MessageFrame,
    Phase,
    Rules,
    SeatRole,
    StateMessage,
    TorosVacasBoard,
)
from pydantic import TypeAdapter
from websockets.sync.client import connect

MESSAGES = TypeAdapter(MessageFrame)
CODES = ["".join(digits) for digits in itertools.product("123456", repeat=3)]


def score(code: str, guess: str) -> tuple[int, int]:
    toros = sum(a == b for a, b in zip(code, guess))
    return toros, (Counter(code) & Counter(guess)).total() - toros


def choose(board: HangmanBoard | TorosVacasBoard) -> str:
    if isinstance(board, HangmanBoard):
        return next(letter for letter in "eaosrnidlctumpbgvyqhfzjñxkw" if letter not in board.guessed)
    return next(code for code in CODES if all(score(code, a.guess) == (a.toros, a.vacas) for a in board.history))


def play(game: Game, rules: Rules) -> StateMessage:
    with connect(sys.argv[1], proxy=None) as socket:
        socket.send(CreateRequest(game=game, rules=rules, role=SeatRole.guesser, bot=Level.easy).model_dump_json())
        answered = None
        while True:
            match MESSAGES.validate_json(socket.recv()):
                case ErrorMessage(message=message):
                    sys.exit(message)
                case StateMessage(phase=Phase.finished) as state:
                    return state
                case StateMessage(phase=Phase.guessing, board=board, turn=turn) if turn != answered:
                    answered = turn
                    socket.send(GuessRequest(guess=choose(board), turn=turn).model_dump_json())


for game, rules in [
    (Game.hangman, Rules(max_misses=26)),
    (Game.toros_vacas, Rules(length=3)),
    (Game.toros_vacas, Rules(length=3, unlimited=True)),
]:
    state = play(game, rules)
    print(state.game.value, state.result.reason, state.rules.max_guesses)

later = MESSAGES.validate_python({"type": "error", "code": "from_a_later_release", "message": ""})
print(later.code)
