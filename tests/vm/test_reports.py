"""`mayfly evidence report` on real runs, read back with parsers that are not Mayfly's."""

import base64
import csv
import hashlib
import io
import json
from xml.etree import ElementTree

import pytest

MARKUP = "<script>alert(1)</script><img src=x onerror=y>]]><!--rows-->&amp;"
TOOL = "=cmd|' <i>é'!A1.sh"


@pytest.fixture(scope="module")
def runs(shared_home):
    tool = shared_home.write(TOOL, f"""
echo '{MARKUP}'; printf '\\e[2J\\xff\\u202e' >&2; sleep 0.5
echo x > '/workspace/output/<b onload="x">'; exit 3
""")
    return shared_home.run(tool, "--", MARKUP).result, shared_home.run(tool, "--tenant", "nobody").result


def report(home, *words):
    return home.succeed("evidence", "report", *words)


def test_a_page_holds_a_tools_text_as_text_and_needs_nothing_else(shared_home, runs):
    report(shared_home, runs[0]["id"], "--to", "one.html")
    page = ElementTree.parse(shared_home.work / "one.html").getroot()
    assert not {"script", "img", "link", "b", "i"} & {each.tag for each in page.iter()}
    assert not [name for each in page.iter() for name in each.attrib if name.startswith(("on", "src", "href", "style"))]
    assert page.findtext(".//h1") == TOOL
    processes, *output = (each.text for each in page.iter("pre"))
    assert MARKUP in processes and output == [MARKUP + "\n", r"\x1b[2J\xff\u202e"]
    assert '<b onload="x">' in [each.text for each in page.iter("td")]
    assert len(page.findall(".//svg//path[@class='series']")) == 5

    digest = base64.b64encode(hashlib.sha256(page.findtext(".//style").encode()).digest()).decode()
    rules = page.find(".//meta[@http-equiv='Content-Security-Policy']").get("content")
    assert rules.startswith(f"default-src 'none'; style-src 'sha256-{digest}';")


def test_lines_for_spreadsheets_and_siems(shared_home, runs):
    ran, refused = runs
    report(shared_home, "--filter", "tool:=cmd*", "--to", "runs.CSV")
    rows = list(csv.DictReader(io.StringIO((shared_home.work / "runs.CSV").read_text("utf-8-sig"))))
    assert [(row["id"], row["tool"], row["status"], row["exit_code"], row["verified"]) for row in rows] == [
        (refused["id"], "'" + TOOL, "REJECTED", "", "true"), (ran["id"], "'" + TOOL, "FAILED", "3", "true")]

    lines = [json.loads(line) for line in report(shared_home, "--all", "--format", "jsonl").splitlines()]
    assert [line["id"] for line in lines] == [run["id"] for run in shared_home.json("runs")]
    assert lines[1].items() >= (ran | {"verified": True, "problems": []}).items()

    assert json.loads(report(shared_home, ran["id"], "--format", "aidefend")) == {
        "schema_version": "aidefend.single-use-sandbox.v1", "control": "AID-I-001.003", "invocation_id": ran["id"],
        "tenant_id": "local", "task_id": ran["task_id"], "manifest_sha256": ran["manifest_sha256"],
        "policy_version": ran["policy"]["version"], "policy_sha256": "sha256:" + ran["policy"]["sha256"],
        "pod_uid": ran["sandbox_id"], "terminal_phase": "Failed", "tool_exit_code": 3, "pod_absent": True,
        "outcome": "PASS", **{f"{kind}_receipt_sha256": hashlib.sha256(receipt.encode()).hexdigest()
                              for kind, receipt in ran["receipts"].items()}}


@pytest.mark.parametrize("words, complaint", [
    (["run-00000000"], "no record of a run"), ([], "--filter or --all"), (["--all", "--format", "pdf"], "not pdf"),
    (["--all", "--to", "report.pdf"], "--format"), (["--filter", "statsu:failed"], "status"),
    (["--all", "--to", "missing/report.html"], "No such file")])
def test_a_mistake_is_named(shared_home, words, complaint):
    done = shared_home.command("evidence", "report", *words)
    assert (done.returncode, done.stdout) == (1, "") and complaint in done.stderr


def test_altered_output_is_marked_in_every_format_and_not_shown(home):
    run = home.shell("echo genuine").result
    with home.store() as store:
        store.execute("UPDATE blobs SET bytes = ? WHERE sha256 = ?", (b"doctored", run["output"][0]["sha256"]))
    for name, mark in (("html", "UNVERIFIED"), ("csv", f'{run["id"]}",false'), ("jsonl", '"verified":false'),
                       ("aidefend", '"outcome":"FAIL","pod_absent":false')):
        done = home.command("evidence", "report", run["id"], "--format", name)
        assert done.returncode == 1 and "UNVERIFIED" in done.stderr
        assert mark in done.stdout and "its stdout" in done.stdout and "doctored" not in done.stdout
    replayed = home.command("replay", run["id"])
    assert (replayed.returncode, replayed.stdout) == (1, "") and "UNVERIFIED" in replayed.stderr
