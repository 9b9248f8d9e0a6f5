"""Each limit, from both sides. `mayfly selftest` tries each kind that is thorough here, and ignores SIGTERM."""

import json
import os

import pytest

from tiers import sampled, thorough

ALLOCATE = "dd if=/dev/zero of=/dev/null count=1 status=none bs={}M"


@pytest.fixture
def home(shared_home):
    return shared_home


def assert_ended_by(run, limit):
    assert (run.ending(), run.result["limit"]) == ((137, "LIMIT_EXCEEDED", "PASS", True), limit)
    assert limit in run.stderr.decode()


def test_a_tool_can_use_all_of_its_memory_and_all_of_its_disk_at_once(home):
    run = home.python("""
memory = bytearray(b"x") * (495 << 20)
with open("/dev/shm/full", "wb", buffering=0) as file:
    for _ in range(256):
        file.write(memoryview(memory)[:1 << 20])
print("both")
""", *home.sign())
    assert (run.lines(), run.result["limits_reached"]) == (["both"], [])
    assert run.result["usage"]["memory_bytes"] > 495 << 20 and run.result["usage"]["disk_bytes"] >= 256 << 20


@pytest.mark.thorough
def test_memory_past_the_limit_ends_the_run_even_in_a_child(home):
    run = home.shell(f"echo kept >/workspace/output/file; ({ALLOCATE.format(520)}); sleep 1000", *home.sign())
    assert_ended_by(run, "memory_mib")
    assert [artifact["path"] for artifact in run.result["artifacts"]] == ["file"]


@pytest.mark.thorough
def test_cpu_time_counts_work_and_not_waiting(home):
    policy = home.sign(limits={"cpu_seconds": 2, "grace_seconds": 0})
    assert home.shell("sleep 3; echo slept", *policy).lines() == ["slept"]
    assert_ended_by(home.shell("while :; do :; done", *policy), "cpu_seconds")


def test_output_is_cut_at_the_byte(home):
    policy = home.sign(limits={"output_bytes": 1000})
    assert home.shell("printf %600s; printf %400s >&2", *policy).status == 0
    run = home.shell("printf %1001s", *policy)
    assert_ended_by(run, "output_bytes")
    assert len(run.stdout) == run.result["usage"]["output_bytes"] == 1000
    assert_ended_by(home.shell("trap '' TERM; yes", *policy), "output_bytes")


@pytest.mark.parametrize("limit, value, script, within, beyond", [
    thorough("disk_mib", 8, "head -c 4M /dev/zero >/tmp/a && head -c $1 /dev/zero >~/b; status=$?; rm /tmp/a",
             "4096K", "4200K"),
    thorough("inodes", 100, "touch $(seq $1); status=$?; rm *", "100", "101"),
    thorough("processes", 8, "exec perl -e 'for (2..shift) { my $child = fork // exit 1; sleep 99 if !$child }' $1",
             "8", "9"),
    ("open_files", 20, "exec perl -e 'for (4..shift) { open $f[$_], q(<), q(/dev/null) or exit 1 }' $1",
     "20", "21"),
])
def test_at_a_quota_the_call_fails_and_the_tool_runs_on(home, limit, value, script, within, beyond):
    policy = home.sign(limits={limit: value})
    tool = home.script(script + "\nexit $status")
    inside, outside = (home.run(tool, *policy, "--", amount) for amount in (within, beyond))
    assert (inside.status, inside.result["limits_reached"]) == (0, []), inside.stderr
    assert (outside.ending(), outside.result["limit"]) == ((1, "FAILED", "PASS", True), None)
    assert outside.result["limits_reached"] == [limit]


@pytest.mark.parametrize("disk_mib, inodes", sampled([(1, 16), (1, 200000), (117, 1000), (5000, 16)], (117, 1000)))
def test_a_quota_of_any_size_is_exact(home, disk_mib, inodes):
    run = home.shell("stat -f -c '%a %d' .", *home.sign(limits={"disk_mib": disk_mib, "inodes": inodes}))
    blocks, free_inodes = map(int, run.lines()[0].split())
    assert free_inodes == inodes and 0 <= blocks - disk_mib * 256 <= max(2, disk_mib // 4)


def test_bad_artifacts_are_listed_with_reasons_and_the_good_ones_arrive(home):
    policy = home.sign(limits={"artifact_count": 3, "artifact_bytes": 1000})
    run = home.shell(r"""cd /workspace/output
        printf %990s >a-fits; truncate -s 1T b-huge; printf %11s >c-over; ln -s /etc/passwd d-link
        mkfifo e-pipe; touch $'f-\e[2J' $'g-\xff'; printf %10s >h-program; chmod 4777 h-program
        mkdir z; touch z/1-empty z/2-one-too-many; chmod 0 z""", *policy, "--output", "mixed")
    assert run.status == 0
    delivered = {str(path.relative_to(home.work / "mixed")): path.stat() for path in home.work.glob("mixed/**/*")
                 if not path.is_dir()}
    assert {name: status.st_size for name, status in delivered.items()} == {
        "a-fits": 990, "h-program": 10, "z/1-empty": 0}
    assert not any(status.st_mode & 0o7111 for status in delivered.values())
    reasons = {each["path"]: each["reason"] for each in run.result["rejected_artifacts"]}
    expected = {"b-huge": "artifact_bytes", "c-over": "artifact_bytes", "d-link": "symbolic link", "e-pipe": "pipe",
                r"f-\x1b[2J": "control characters", r"g-\xff": "not UTF-8", "z/2-one-too-many": "artifact_count"}
    assert reasons.keys() == expected.keys() and all(expected[path] in reasons[path] for path in expected)
    assert run.result["limits_reached"] == ["artifact_bytes", "artifact_count"]
    assert b"d-link was refused" in run.stderr and b"\x1b" not in run.stderr


def test_delivery_replaces_nothing_unasked_and_follows_no_link(home):
    home.write("out/report.txt", "mine")
    home.write("elsewhere/target", "untouched")
    os.symlink("../elsewhere/target", home.work / "out/link.txt")
    os.symlink("../elsewhere", home.work / "out/folder")
    run = home.shell("cd /workspace/output; mkdir folder; echo new | tee report.txt link.txt folder/target",
                     "--output", "out")
    assert run.status == 125 and b"folder/target was not delivered" in run.stderr
    assert [(home.work / "out" / name).read_text() for name in ("report.txt", "report.1.txt", "link.1.txt")] == [
        "mine", "new\n", "new\n"]

    (home.work / "out/folder").unlink()
    home.succeed("artifacts", run.result["id"], "--output", "out", "--overwrite")
    assert [(home.work / "out" / name).read_text() for name in ("report.txt", "link.txt", "folder/target")] == [
        "new\n"] * 3
    assert (home.work / "elsewhere/target").read_text() == "untouched"


def test_a_maze_of_folders_and_long_names_costs_neither_the_good_file_nor_a_large_record(home):
    run = home.shell("""cd /workspace/output; echo good >a-good
        mkdir -p $(printf 'd/%.0s' {1..100}) wide; (cd wide; mkdir {1..2500})
        long=$(printf '"%.0s' {1..250}); mkdir -p b/$long/$long/$long; cd b/$long/$long/$long; touch {1..500}$long
        """, *home.sign())
    assert (run.lines(), run.result["artifacts"][0]["path"]) == ([], "a-good")
    assert any("not examined" in each["reason"] for each in run.result["rejected_artifacts"])
    assert len(json.dumps(run.result)) < 1 << 20
