"""What a Pod cannot enforce, or a cluster is not ready for, is refused and never weakened."""

import json

import pytest

from cluster import MANIFESTS, copy_of
from harness import wait_until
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


def test_a_pod_that_gained_a_sidecar_is_deleted_before_it_gets_the_tool(home, proxy):
    def add_sidecar(create):
        pod = json.loads(create.body)
        pod["spec"]["containers"].append(pod["spec"]["containers"][0] | {"name": "sidecar"})
        create.body = json.dumps(pod).encode()
        create.relay()
    proxy.on_create = add_sidecar
    assert_never_started(home.shell("echo ran", *home.sign_for_pods()), "changed the Pod's spec.containers")


@pytest.mark.parametrize("reason", ["Invalid", "Forbidden"])
def test_a_pod_that_admission_turned_away_is_known_to_be_absent(home, cluster, reason):
    pods = {"apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"]}
    specs = {"ValidatingAdmissionPolicy": {
                 "matchConstraints": {"resourceRules": [pods]},
                 "validations": [{"expression": "false", "message": "closed today", "reason": reason}]},
             "ValidatingAdmissionPolicyBinding": {"policyName": "closed", "validationActions": ["Deny"]}}

    def is_closed():
        return "closed today" in cluster.attempt("run", "probe", "--image=none", "--dry-run=server", "--overrides",
                                                 json.dumps({"spec": spec})).stderr

    policy = home.sign_for_pods()
    running = home.start_waiting(*policy)
    spec = copy_of(cluster.find("pod", running.record()["id"]), "probe")["spec"]
    running.finish()
    try:
        for kind, terms in specs.items():
            cluster.create({"apiVersion": "admissionregistration.k8s.io/v1", "kind": kind,
                            "metadata": {"name": "closed"}, "spec": terms})
        wait_until(is_closed, "the policy is in force")
        assert_never_started(home.shell("echo ran", *policy), "closed today")
    finally:
        cluster.kubectl("delete", ",".join(specs), "closed", "--ignore-not-found")
        wait_until(lambda: not is_closed(), "the policy is lifted")


def test_the_engines_credential_is_not_taken_for_the_verifiers(home):
    done = home.command("cluster", "connect", "--kubectl", home.folder / "kubectl", "--kubeconfig",
                        home.folder / "kubeconfig", "--context", "engine", "--verifier-context", "engine")
    assert done.returncode == 1 and "a read-only credential of its own" in done.stderr


def test_doctor_objects_to_a_verifier_that_can_delete(home):
    def statuses():
        return {each["check"]: each["status"] for each in json.loads(home.command("doctor", "--json").stdout)}

    home.sign_for_pods()
    before = statuses()
    assert before["cluster"] == "ok" and before.get("cluster verifier") != "problem"
    home.write_kubeconfig(verifier_account="engine")
    assert statuses()["cluster verifier"] == "problem"
