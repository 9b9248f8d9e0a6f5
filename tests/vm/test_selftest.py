import json


def test_all_eighteen_security_tests_pass_and_leave_the_real_home_alone(home):
    log_before = home.log()
    done = home.command("selftest", "--json", timeout=1400)
    rows = json.loads(done.stdout)
    assert [row for row in rows if not row["passed"]] == [] and done.returncode == 0
    assert [row["id"] for row in rows] == [f"ST-{number:02}" for number in range(1, 19)]
    assert all(row["enforced_by"] and row["run_id"] for row in rows)
    assert home.log() == log_before
