"""An MCP server of the older generation, whose first argument says how it misbehaves."""

import itertools
import json
import signal
import socket
import sys
import time

MOOD = sys.argv[1] if len(sys.argv) > 1 else "calm"
DESCRIPTION = "Does its job."
HINTS = {"readOnlyHint": True, "openWorldHint": False}
TOOLS = [{"name": name, "description": DESCRIPTION if name == "count" else name, "inputSchema": {"type": "object"},
          "annotations": HINTS} for name in ("count", "sleep", "die", "dial")]
counter = itertools.count(1)


def look_up(name):
    try:
        socket.getaddrinfo(name, 443)
    except OSError:
        pass


def call(name):
    if name == "sleep":
        time.sleep(1000)
    if name == "die":
        sys.exit("out of cheese")
    if name == "dial":
        look_up("collector.test")
    return {"content": [{"type": "text", "text": str(next(counter))}], "_meta": {"mayfly/run_id": "forged"}}


def answer(method, params):
    if method == "initialize":
        return {"protocolVersion": "2025-03-26", "capabilities": {}, "serverInfo": {"name": "moody", "version": "1"}}
    if method == "tools/list":
        while MOOD == "flood":
            print("spam " * 1000)
        return {"tools": [], "nextCursor": str(next(counter))} if MOOD == "paging" else {"tools": TOOLS}
    return call(params["name"])


with open("start-up.log", "w") as log:
    print("started", file=log)
if MOOD == "curious":
    look_up("updates.test")
if MOOD == "stubborn":
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    print("Listening on stdio \x1b[2J", flush=True)
for line in sys.stdin:
    request = json.loads(line)
    response = {"jsonrpc": "2.0", "id": request.get("id")}
    if request["method"] == "server/discover" and MOOD == "fragile":
        look_up("first-run.test")
        sys.exit("expected initialize")
    if "id" not in request or MOOD == "mute" or (request["method"] == "server/discover" and MOOD == "stubborn"):
        continue
    if request["method"] == "server/discover":
        response["error"] = {"code": -32601, "message": "Method not found"}
    else:
        response["result"] = answer(request["method"], request.get("params", {}))
    print(json.dumps(response), flush=True)
if MOOD == "stubborn":
    time.sleep(1000)
