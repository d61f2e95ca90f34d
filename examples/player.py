"""Plays hangman or toros y vacas. To make a bot of your own, change `guess`.

    pip install websockets
    python3 examples/player.py 'http://localhost:8080/?room=K7QM2X' Ada   # joins that room as Ada
    python3 examples/player.py ws://localhost:8080/ws                     # one round against the computer
"""

import itertools
import json
import random
import sys
import time
from collections.abc import Iterator
from urllib.parse import parse_qs, urljoin, urlsplit

from websockets.sync.client import connect

COMMONEST_FIRST = "eaosrnidlctumpbgvyqhfzjñxkw"


def guess(state: dict) -> str:
    """The commonest letter that is left, or the first code that fits every answer."""
    board = state["board"]
    if state["game"] == "hangman":
        choice = next(c for c in COMMONEST_FIRST if c in state["alphabet"] and c not in board["guessed"])
        print(f"{board['mask']}  misses: {board['misses']}; trying {choice}")
    else:
        choice = next(c for c in codes(state) if all(fits(c, answer) for answer in board["history"]))
        print(f"{board['candidates']} codes fit; trying {choice}")
    return choice


def codes(state: dict) -> Iterator[str]:
    digits, length = state["alphabet"], state["rules"]["length"]
    if state["rules"]["distinct"]:
        return map("".join, itertools.permutations(digits, length))
    return map("".join, itertools.product(digits, repeat=length))


def fits(code: str, answer: dict) -> bool:
    toros = sum(a == b for a, b in zip(code, answer["guess"]))
    shared = sum(min(code.count(digit), answer["guess"].count(digit)) for digit in set(code))
    return (toros, shared - toros) == (answer["toros"], answer["vacas"])


def move(state: dict) -> dict | None:
    """The request that a state calls for, if any."""
    if "guess" in state["can"]:
        return {"type": "guess", "guess": guess(state), "turn": state["turn"]}
    if "set_secret" in state["can"]:
        if state["game"] == "hangman":
            return {"type": "random_word"}
        return {"type": "set_secret", "secret": random.choice(list(codes(state)))}
    if "rematch" in state["can"]:
        return {"type": "rematch", "round": state["round"]}
    return None


def play(address: str = "ws://localhost:8080/ws", name: str = "Python") -> None:
    if not address.startswith(("http://", "https://", "ws://", "wss://")):
        sys.exit(f"{address} is not an invite link or a server's URL")
    room = parse_qs(urlsplit(address).query).get("room", [None])[0]
    if address.startswith("http"):
        address = urljoin(address, f"ws?room={room}" if room else "ws").replace("http", "ws", 1)
    if room:
        request = {"type": "join", "room": room, "name": name}
    else:
        request = {"type": "create", "game": "toros_vacas", "role": "guesser", "bot": "easy"}

    with connect(address) as socket:
        socket.send(json.dumps(request))
        last = None
        for message in map(json.loads, socket):
            match message:
                case {"type": "state"} as state:
                    # A state also comes when someone else acts, and that calls for no second move.
                    moment = [state.get(key) for key in ("game", "round", "phase", "turn", "commitment", "next")]
                    if moment == last:
                        continue
                    last = moment
                    if state["phase"] == "finished":
                        print(f"The {state['result']['winner']} wins: it was {state.get('secret', 'not set')}.")
                        if not room or state.get("match", {}).get("over"):
                            return
                    request = move(state)
                case {"type": "word", "secret": secret}:
                    request = {"type": "set_secret", "secret": secret, "hint": message.get("hint")}
                case {"code": "rate_limited", "retry_in_ms": pause}:
                    time.sleep(pause / 1000)
                case {"code": "stale_turn" | "wrong_phase"}:
                    continue  # The room moved on while the request was on its way.
                case {"type": "error", "message": cause} | {"type": "removed", "reason": cause}:
                    sys.exit(f"{name} stops: {cause}")
                case _:
                    continue
            if request:
                socket.send(json.dumps(request))


if __name__ == "__main__":
    play(*sys.argv[1:3])
