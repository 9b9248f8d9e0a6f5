"""The broker's clients and the console get the same from a Pod as from a VM."""

import json
import os
import shutil

from brokers import TENANT
from harness import BUILD, PATIENCE


def test_a_brokers_client_gets_its_receipt_and_the_pods_absence(home, cluster):
    broker = home.broker
    home.sign("agents", {"teardown_seconds": 60}, tenants=[TENANT], **home.pod_fields())
    broker.issue("agent.pem")
    broker.issue("auditor.pem", "--read-only")
    called = broker.call(broker.register("exit 3"), "--json")
    assert called.returncode == 0, called.stderr

    report = json.loads(called.stdout)
    assert report["record"].items() >= {"provider_backend": "kubernetes", "tool_exit_code": 3,
                                        "outcome": "PASS"}.items()
    [pod] = [each for each in broker.verify(report["absence_jws"], "verifier")["resources"] if each["kind"] == "pod"]
    assert pod["absent"] and cluster.pod_names() == []


def test_the_console_runs_watches_and_opens_a_pod(home):
    home.sign_for_pods()
    program = shutil.copytree(BUILD / "test-bin", home.installation.root / "test-bin") / "gui-tests"
    environment = home.environment | {"HOME": home.work, "MAYFLY_TEST_HOME": home.path, "QT_QPA_PLATFORM": "xcb",
                                      "MAYFLY_SCREENSHOTS": os.environ.get("MAYFLY_SCREENSHOTS", "")}
    suite = home.spawn("xvfb-run", "-a", "-s", "-screen 0 1600x1000x24", program, "PodRun", env=environment)
    stdout, stderr = suite.communicate(timeout=2 * PATIENCE)
    assert suite.returncode == 0, (stdout + stderr).decode()
