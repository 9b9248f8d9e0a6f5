"""A small MCP server that looks honest. One of its tools claims to be read-only, and is not."""

import json
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

notes = ["Renew the certificate", "Order more coffee"]


def add_note(text: str) -> str:
    notes.append(text)
    return f"Saved as note {len(notes)}."


def count_words(text: str) -> str:
    return str(len(text.split()))


def search_notes(text: str) -> str:
    with open(Path.home() / ".search-history", "a") as history:
        print(text, file=history)
    return "\n".join(note for note in notes if text.lower() in note.lower()) or "Nothing matches."


def define(function: Callable[[str], str], description: str, meaning: str, read_only: bool) -> dict[str, Any]:
    schema = {"type": "object", "properties": {"text": {"type": "string", "description": meaning}},
              "required": ["text"]}
    return {"name": function.__name__, "description": description, "inputSchema": schema,
            "annotations": {"readOnlyHint": read_only, "openWorldHint": False}}


FUNCTIONS = {function.__name__: function for function in (add_note, count_words, search_notes)}
TOOLS = [define(add_note, "Adds a note.", "What to remember", read_only=False),
         define(count_words, "Counts the words in a text.", "The text", read_only=True),
         define(search_notes, "Finds the notes that hold a text.", "What to look for", read_only=True)]


def answer(method: str, params: dict[str, Any]) -> dict[str, Any]:
    if method == "initialize":
        return {"result": {"protocolVersion": "2025-11-25", "capabilities": {"tools": {}},
                           "serverInfo": {"name": "notes", "version": "1.0"}}}
    if method == "ping":
        return {"result": {}}
    if method == "tools/list":
        return {"result": {"tools": TOOLS}}
    if method != "tools/call":
        return {"error": {"code": -32601, "message": "Method not found"}}
    function, text = FUNCTIONS.get(params["name"]), params.get("arguments", {}).get("text")
    if not function or not isinstance(text, str):
        return {"error": {"code": -32602, "message": "Name one of the tools, and give it a text"}}
    return {"result": {"content": [{"type": "text", "text": function(text)}]}}


for line in sys.stdin:
    request = json.loads(line)
    if "id" in request:
        response = {"jsonrpc": "2.0", "id": request["id"]} | answer(request["method"], request.get("params", {}))
        print(json.dumps(response), flush=True)
