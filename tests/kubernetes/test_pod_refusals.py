"""What a Pod cannot enforce, or a cluster is not ready for, is refused and never weakened."""

import json

import pytest

from cluster import MANIFESTS
from network import allowing, listed


def refusal_of(home, fields):
    policy = home.json("policy", "show", "default") | {"name": "refused"} | fields
    done = home.command("policy", "sign", home.write("refused.json", json.dumps(policy)))
    assert done.returncode == 1
    return done.stderr


@pytest.mark.parametrize("field, change", [
    ("network.mode", {"network": allowing(listed("api.service.test", 443))}),
    ("behaviour.trace", {"behaviour": {"trace": True}}),
    ("terminal.allow", {"terminal": {"allow": True}}),
    ("vm.require_kvm", {"vm": {"require_kvm": True}}),
    ("vm.require_cold_boot", {"vm": {"require_cold_boot": True}})])
def test_a_policy_that_asks_for_more_than_a_pod_gives_is_not_signed(connected_home, field, change):
    assert field in refusal_of(connected_home, connected_home.pod_fields() | change)


@pytest.mark.parametrize("field", ["runtime_class", "image", "accept_sampled_limits"])
def test_a_policy_that_leaves_the_pod_open_is_not_signed(connected_home, field):
    fields = connected_home.pod_fields()
    del fields["kubernetes"][field]
    assert f"kubernetes.{field}" in refusal_of(connected_home, fields)


def assert_never_started(run, cause):
    assert (run.status, run.result["status"], run.result["cleanup"]["absent"]) == (125, "PROVISION_FAILED", True)
    assert run.stdout == b"" and cause in run.stderr.decode()


def test_an_unknown_runtime_class_is_not_replaced_by_another(home):
    assert_never_started(home.shell("echo ran", *home.sign_for_pods(runtime_class="unheard-of")), "unheard-of")


def test_without_the_default_deny_policy_no_pod_is_made(home, cluster, proxy):
    cluster.kubectl("delete", "networkpolicy", "default-deny")
    try:
        run = home.shell("echo ran", *home.sign_for_pods())
    finally:
        cluster.kubectl("apply", "--filename", MANIFESTS)
    assert_never_started(run, "default-deny")
    assert proxy.creates == []


def test_doctor_objects_to_a_verifier_that_can_delete(home):
    def statuses():
        return {each["check"]: each["status"] for each in json.loads(home.command("doctor", "--json").stdout)}

    home.sign_for_pods()
    before = statuses()
    assert before["cluster"] == "ok" and before.get("cluster verifier") != "problem"
    home.write_kubeconfig(verifier_account="engine")
    assert statuses()["cluster verifier"] == "problem"
