"""Plays toros y vacas against the server's bot, always guessing a code that still fits.

    pip install websockets
    python3 examples/player.py ws://localhost:8080/ws
"""

import asyncio
import itertools
import json
import sys
from collections import Counter

import websockets

CODES = ["".join(digits) for digits in itertools.product("123456", repeat=4)]


def fits(code: str, answer: dict) -> bool:
    toros = sum(a == b for a, b in zip(code, answer["guess"]))
    shared = sum((Counter(code) & Counter(answer["guess"])).values())
    return (toros, shared - toros) == (answer["toros"], answer["vacas"])


async def play(url: str) -> None:
    async with websockets.connect(url) as socket:
        create = {"type": "create", "game": "toros_vacas", "role": "guesser", "bot": "easy"}
        await socket.send(json.dumps(create))
        answered = None
        async for frame in socket:
            message = json.loads(frame)
            if message["type"] == "error":
                sys.exit(message["message"])
            if message["type"] != "state":
                continue
            if message["phase"] == "finished":
                print(f"The {message['result']['winner']} wins: it was {message['secret']}.")
                return
            # A state also comes when someone's presence changes, so each turn is played once.
            if message["phase"] == "guessing" and message["turn"] != answered:
                answered = message["turn"]
                history = message["board"]["history"]
                guess = next(code for code in CODES if all(fits(code, answer) for answer in history))
                print(f"{message['board']['candidates']} codes fit; trying {guess}")
                await socket.send(json.dumps({"type": "guess", "guess": guess, "turn": answered}))


asyncio.run(play(sys.argv[1] if len(sys.argv) > 1 else "ws://localhost:8080/ws"))
