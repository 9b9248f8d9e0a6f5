"""Programs that know nothing of Mayfly work as on any Debian machine."""

import re
import shutil
import subprocess

import pytest

from harness import BUILD, hand_over


def test_the_usual_facilities(home):
    run = home.python("""
import asyncio, getpass, http.server, locale, multiprocessing, os, pty, socket, sqlite3, subprocess
import tempfile, threading, zoneinfo

if __name__ == "__main__":
    with multiprocessing.Pool(2) as pool:
        print(pool.map(abs, [-1, -2]))
    print(subprocess.check_output("echo é | wc -m; echo to-stdout >/dev/stdout", shell=True, text=True).split())
    with tempfile.TemporaryDirectory() as folder:
        print(sqlite3.connect(folder + "/db").execute("PRAGMA journal_mode = WAL").fetchone())
    open("page", "w").write("served")
    server = http.server.ThreadingHTTPServer(("localhost", 0), http.server.SimpleHTTPRequestHandler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(subprocess.check_output(["curl", "-s", f"http://localhost:{server.server_port}/page"], text=True))
    os.rename("page", "/workspace/output/page")
    print(locale.getpreferredencoding(), getpass.getuser(), os.path.expanduser("~"), os.getcwd())
    print(socket.gethostbyname(socket.gethostname()), os.ttyname(pty.openpty()[1]))
    print(asyncio.run(asyncio.sleep(0, "awaited")), zoneinfo.ZoneInfo("Europe/Berlin"))
""", *home.sign())
    assert run.lines() == ["[1, 2]", "['2', 'to-stdout']", "('wal',)", "served",
                           "UTF-8 tool /home/tool /workspace/work", "127.0.1.1 /dev/pts/0",
                           "awaited Europe/Berlin"]
    assert run.result["limits_reached"] == []


@pytest.mark.thorough
def test_the_test_suite_of_simplejson(home):
    shutil.copytree("/usr/lib/python3/dist-packages/simplejson", home.work / "suite/simplejson",
                    ignore=shutil.ignore_patterns("__pycache__", "*.so"))
    home.write("suite/main.py", """
import os, unittest
here = os.environ["PYTHONPATH"] = os.path.dirname(__file__)
unittest.main(module=None, argv=["suite", "discover", "-s", here + "/simplejson/tests", "-t", here])
""")
    outside = subprocess.run(["/usr/bin/python3", "-B", "suite/main.py"], cwd=home.work, capture_output=True)
    run = home.run("suite", *home.sign())
    assert run.ending() == (0, "SUCCEEDED", "PASS", True), run.stderr
    count = re.compile(rb"Ran (\d\d\d+) tests")
    assert count.search(run.stderr)[1] == count.search(outside.stderr)[1]


@pytest.mark.thorough
def test_prettier(home):
    shutil.copytree(BUILD / "samples/node_modules/prettier", home.work / "prettier")
    hand_over(home.work, home.uid)
    source = home.write("ugly.js", "const a={b:1,   'c':[1,2]}")
    run = home.run("prettier", "--input", source, *home.sign(), "--", "/workspace/input/ugly.js")
    assert run.lines() == ["const a = { b: 1, c: [1, 2] };"]
    assert run.result["limits_reached"] == []
