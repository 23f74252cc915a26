"""The server half of the Foundry test double: documents, permissions and the socket.

It is written from public modules and the community's types, not from Foundry, and errs on the
strict side: whatever the module is not known to be allowed is rejected.
"""

import json
import re
import threading
import time
from http import HTTPStatus
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from websockets.datastructures import Headers
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Response
from websockets.sync.server import serve

from tests.browser.ops.actors import ActorOps
from tests.browser.ops.checks import ID, RejectedError, expanded, merged, require
from tests.browser.ops.combat import CombatOps
from tests.browser.ops.interface import InterfaceOps
from tests.browser.ops.scenes import SceneOps
from tests.browser.packing import LOADER, PACK, pack
from tests.browser.world_copy import WorldCopy

TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}


def _found(suffix, body, cache="no-store"):
    kind = f"{TYPES.get(suffix, 'application/json')}; charset=utf-8"
    headers = Headers({"Content-Type": kind, "Cache-Control": cache, "Connection": "close"})
    return Response(200, "OK", headers, body)


class FoundryServer(ActorOps, CombatOps, InterfaceOps, SceneOps):
    def __init__(self, world, module_dir, listener):
        """It answers on `listener` until it is closed, and leaves that open."""
        self.world = world
        self.rejections = []
        self.packets = []
        self.actor_writes = 0
        self.packing = True
        """False serves each script as a file of its own, as Foundry does."""
        self.stall = None
        """A test for an operation that, once, is neither carried out nor answered."""
        self.stalled = threading.Event()
        self._roots = {
            "/double/": Path(__file__).parent / "double",
            f"/modules/{ID}/": module_dir,
            f"/systems/{ID}-system/": module_dir.parents[1] / "systems" / f"{ID}-system",
        }
        self._clients = {}
        self._copies = {}
        self._lock = threading.RLock()
        self._server = serve(
            self._converse, sock=listener.dup(), process_request=self._file, compression=None
        )
        self.port = self._server.socket.getsockname()[1]
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()

    def actor(self, token_id):
        """A token's actor as its sheet shows it."""
        if threading.current_thread() is threading.main_thread():
            self.settle()
        return super().actor(token_id)

    def settle(self):
        """A card is posted before its sheets are written, so a test that saw one waits for them."""
        deadline = time.monotonic() + 3
        while time.monotonic() < deadline and any(
            "result" in job and not job.keys() & {"trouble", "parked"}
            for job in self.world["settings"].get(f"{ID}.unfinished", {}).get("jobs", ())
        ):
            time.sleep(0.005)

    def edit(self, change):
        """Change the world from outside, as another user would."""
        with self._lock:
            change(self.world)
            self._announce()

    def _file(self, _, request):
        path = urlsplit(request.path).path
        if path == "/socket":
            return None
        packed = self.packing and pack(tuple(self._roots.items()))
        if packed and path == PACK:
            return _found(".js", packed, cache="max-age=86400")
        for prefix, root in self._roots.items():
            if path.startswith(prefix) and (file := root / path.removeprefix(prefix)).is_file():
                body = file.read_bytes()
                if packed and file.suffix == ".html":
                    body = body.replace(LOADER.encode(), PACK.encode())
                return _found(file.suffix, body)
        return Response(HTTPStatus.NOT_FOUND, "Not Found", Headers({"Connection": "close"}))

    def _converse(self, link):
        user = parse_qs(urlsplit(link.request.path).query)["user"][0]
        self._presence(link, user, arriving=True)
        try:
            for frame in link:
                self._serve(link, user, json.loads(frame))
        except ConnectionClosed:
            pass
        finally:
            self._presence(link, user, arriving=False)

    def _presence(self, link, user, *, arriving):
        with self._lock:
            if arriving:
                self._clients[link], self._copies[link] = user, WorldCopy()
            else:
                del self._clients[link], self._copies[link]
            self.world["users"][user]["active"] = user in self._clients.values()
            self._announce(userConnected=user)

    def _announce(self, **event):
        for link, copy in self._copies.items():
            self._tell(link, {"news": copy.news_of(self.world), **event})

    def _broadcast(self, message, but, recipients):
        for link, user in self._clients.items():
            if link is not but and (recipients is None or user in recipients):
                self._tell(link, message)

    def _tell(self, link, message):
        try:
            link.send(json.dumps(message))
        except ConnectionClosed:
            return

    def _serve(self, link, user, request):
        with self._lock:
            if request["op"] == "emit":  # The server names the sender, who gets no echo.
                self.packets.append(request["payload"])
                self._broadcast({"emit": request, "sender": user}, link, request.get("recipients"))
                return
            if self.stall and self.stall(request):
                self.stall = None
                self.stalled.set()
                return
            try:
                event = getattr(self, f"_{request['op']}")(user, **request["args"]) or {}
            except RejectedError as error:
                self.rejections.append(str(error))
                self._tell(link, {"reply": request["id"], "error": str(error)})
                return
            self._announce(**event)
            self._tell(link, {"reply": request["id"]})

    def _is_gm(self, user):
        return self.world["users"][user]["isGM"]

    def _create_message(self, user, data):
        fields = {"_id", "author", "speaker", "content", "rolls", "whisper", "blind", "flags"}
        require(data.keys() <= fields, f"unknown fields {data.keys() - fields}")
        require(re.fullmatch("[A-Za-z0-9]{16}", data["_id"]), "an id is 16 letters and digits")
        require(data["_id"] not in self.world["messages"], "that id exists already")
        require(data["author"] == user or self._is_gm(user), "only a GM may speak for another")
        require({data["author"], *data["whisper"]} <= self.world["users"].keys(), "unknown user")
        stats = {"createdTime": round(time.time() * 1000), "lastModifiedBy": user}
        self.world["messages"][data["_id"]] = data | {"_stats": stats}
        return {"message": data["_id"]}

    def _update_message(self, user, id_, changes):
        message = self.world["messages"][id_]
        require(message["author"] == user or self._is_gm(user), "not the author")
        message.update(merged(message, expanded(changes) | {"_stats": {"lastModifiedBy": user}}))
        return {"message": id_}
