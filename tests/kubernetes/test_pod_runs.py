"""A run in a Pod behaves like one in a VM, and the Pod is what the policy says."""

import hashlib
import json
import re

from harness import payload_of, wait_until


def test_a_folder_tool_has_its_stdin_live_output_artifact_and_evidence(home, cluster):
    home.write("greeter/words.py", "GREETING = 'hello'")
    home.write("greeter/main.py", """
import pathlib, sys, words
print("name?")
name = input()
pathlib.Path("/workspace/output/name.txt").write_text(name)
print(words.GREETING, name)
print("aside", file=sys.stderr)
""")
    running = home.start("greeter/", "-i", "--output", "greeted", *home.sign_for_pods())
    assert running.read_line() == b"name?\n", running.finish()
    run_id = running.record()["id"]
    pod_uid = cluster.find("pod", run_id)["metadata"]["uid"]
    run = running.finish(b"ada\n")

    assert (run.lines(), run.stderr) == (["hello ada"], b"aside\n")
    assert (home.work / "greeted/name.txt").read_text() == "ada"
    result = run.result
    assert result["artifacts"] == [{"path": "name.txt", "size": 3, "sha256": hashlib.sha256(b"ada").hexdigest()}]
    assert (result["provider"], result["accelerator"], result["exit_code"]) == ("kubernetes", None, 0)

    [resource] = [each for each in result["cleanup"]["resources"] if each["kind"] == "pod"]
    namespace_uid = cluster.find("namespace", "mayfly")["metadata"]["uid"]
    assert resource["identity"] == f"mayfly/{run_id} uid={pod_uid} namespace_uid={namespace_uid}"
    assert resource["absent"] and resource in payload_of(result["receipts"]["absence"])["resources"]
    assert cluster.pod_names() == []
    home.assert_clean()

    home.succeed("evidence", "export", run_id, "--to", "pod.mayfly")
    keys = home.write("keys.json", home.succeed("evidence", "keys"))
    assert home.json("verify", "pod.mayfly", "--keys", keys)["runs"][0]["result"]["id"] == run_id


def test_a_failing_tool_gives_its_own_status_and_still_passes(home):
    run = home.shell("exit 7", *home.sign_for_pods())
    assert (run.ending(), run.result["exit_code"]) == ((7, "FAILED", "PASS", True), 7)


def test_the_live_pod_meets_each_requirement(home, cluster):
    running = home.start_waiting(*home.sign_for_pods({"vcpus": 1, "memory_mib": 256, "disk_mib": 64}))
    record = running.record()
    pod = cluster.find("pod", record["id"])
    assert running.finish().lines() == []

    labels, annotations, spec = pod["metadata"]["labels"], pod["metadata"]["annotations"], pod["spec"]
    assert labels.items() >= {"app.kubernetes.io/managed-by": "mayfly", "mayfly/run-id": record["id"],
                              "mayfly/sandbox-id": record["sandbox_id"],
                              "mayfly/policy-version": str(home.versions["pods"])}.items()
    assert annotations["mayfly/policy"] == "pods"
    for key in ("mayfly/manifest-sha256", "mayfly/policy-sha256"):
        assert re.fullmatch("[0-9a-f]{64}", annotations[key]) and annotations[key] in json.dumps(running.record())

    assert (spec["runtimeClassName"], spec["restartPolicy"]) == ("runc", "Never")
    assert spec["automountServiceAccountToken"] is False
    assert spec["activeDeadlineSeconds"] >= 150 and spec["terminationGracePeriodSeconds"] > 0
    assert not spec.keys() & {"hostNetwork", "hostPID", "hostIPC", "initContainers", "shareProcessNamespace"}
    [volume], [container] = spec["volumes"], spec["containers"]
    assert volume["emptyDir"]["medium"] == "Memory" and mebibytes(volume["emptyDir"]["sizeLimit"]) >= 64

    assert (container["image"], container["args"]) == (home.image,
                                                       [record["id"], annotations["mayfly/manifest-sha256"]])
    assert not container.keys() & {"env", "envFrom"}
    limits, requests = container["resources"]["limits"], container["resources"]["requests"]
    assert limits["cpu"] == "1" and mebibytes(limits["memory"]) >= 256 and requests.keys() >= {"cpu", "memory"}

    security = spec["securityContext"] | container["securityContext"]
    assert security.items() >= {"runAsNonRoot": True, "allowPrivilegeEscalation": False,
                                "readOnlyRootFilesystem": True}.items()
    assert all(security[key] > 0 for key in ("runAsUser", "runAsGroup", "fsGroup"))
    assert (security["seccompProfile"], security["capabilities"]) == ({"type": "RuntimeDefault"}, {"drop": ["ALL"]})


def mebibytes(quantity):
    return int(quantity[:-2]) * {"Mi": 1, "Gi": 1024}[quantity[-2:]]


def test_the_pod_tells_the_cluster_only_where_its_receipt_is(home, cluster):
    running = home.start(home.script('echo started; read -r line; echo "$line"'), "-i", *home.sign_for_pods())
    assert running.read_line() == b"started\n", running.finish()
    run_id = running.record()["id"]
    # It keeps the Pod in sight after its end.
    cluster.set_finalizers(run_id, "mayfly.test/hold")
    running.client.stdin.write(b"private words\n")

    def termination():
        statuses = cluster.find("pod", run_id)["status"].get("containerStatuses")
        return statuses and statuses[0]["state"].get("terminated")
    message = wait_until(termination, "the runner has ended")["message"]
    cluster.set_finalizers(run_id)

    assert json.loads(message) == {"execution_receipt_ref": run_id}
    assert running.finish().lines() == ["private words"]
