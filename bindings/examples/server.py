"""A game server that grants battles of `examples/gacha`, and pays only for those that it can play again.

    python server.py PACK [PORT]

POST /battles gives a ticket and a setup. POST /battles/TICKET takes the recording, once.
"""

import json
import secrets
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

import sonmat

MAX_BYTES = 2_000_000
# A real server reads this from the player's account, and never from the request.
ROSTER = {"aldis": {"def": 230}, "sora": {"atk": 380}, "ione": {"atk": 420}, "mirae": {}, "tavi": {}}
ENEMIES = ["borak", "nyx", "haru", "vesna", "orin"]

pack = sonmat.load(sys.argv[1])
granted: dict[str, dict[str, Any]] = {}


def grant() -> dict[str, Any]:
    heroes = [{"unit": unit, "side": "a", "control": "host", "stats": stats} for unit, stats in ROSTER.items()]
    enemies = [{"unit": unit, "side": "b"} for unit in ENEMIES]
    ticket, setup = secrets.token_hex(16), {"fighters": [*heroes, *enemies], "seed": secrets.randbits(52)}
    granted[ticket] = setup
    return {"ticket": ticket, "setup": setup}


class Handler(BaseHTTPRequestHandler):
    timeout = 10

    def do_POST(self) -> None:
        if self.path == "/battles":
            return self.answer(HTTPStatus.OK, grant())
        setup = granted.pop(self.path.removeprefix("/battles/"), None)
        length = self.headers.get("Content-Length", "")
        if setup is None:
            return self.answer(HTTPStatus.NOT_FOUND, {"refused": "no-ticket", "reason": "it is unknown, or used"})
        if not length.isdecimal() or int(length) > MAX_BYTES:
            reason = f"a recording gives its length, which is at most {MAX_BYTES} bytes"
            return self.answer(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, {"refused": "over-limit", "reason": reason})
        try:
            verified = pack.verify(self.rfile.read(int(length)), setup, max_commands=2_000, max_seconds=100)
        except sonmat.Error as error:
            cause = error.diagnostics[0]
            return self.answer(HTTPStatus.FORBIDDEN, {"refused": cause["code"], "reason": cause["message"]})
        return self.answer(HTTPStatus.OK, {**verified, "gold": 100 if verified["winner"] == "a" else 0})

    def answer(self, status: HTTPStatus, document: dict[str, Any]) -> None:
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(document).encode())

    def log_request(self, code: int | str = "-", size: int | str = "-") -> None:
        """The client prints each answer."""


with HTTPServer(("127.0.0.1", int(sys.argv[2]) if sys.argv[2:] else 0), Handler) as server:
    print(f"http://127.0.0.1:{server.server_port}", flush=True)
    server.serve_forever()
