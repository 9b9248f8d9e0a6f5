"""Pods a minute through Mayfly, beside plain kubectl doing the same, on a one-node cluster of its own. It needs root.

    tests/bench/run pods [COUNT]
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from cluster import ClusterHome, copy_of, running_cluster
from harness import PATIENCE, Installation

CLIENTS = 4
SCRIPT = "echo 1"


def pods_a_minute(count, work):
    began = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as clients:
        outputs = list(clients.map(work, range(count)))
    assert outputs == [["1"]] * count, outputs
    return count * 60 / (time.perf_counter() - began)


def plain_twin(home, policy):
    """A Pod that Mayfly made, with the script in place of the runner."""
    running = home.start_waiting(*policy)
    pod = home.cluster.find("pod", running.record()["id"])
    assert running.finish().lines() == []
    pod["spec"]["containers"][0] |= {"command": ["/bin/bash", "-c", SCRIPT], "args": []}
    # With Mayfly's labels, the engine could take it for one of its own.
    pod["metadata"] |= {"labels": {}, "annotations": {}}
    return pod


def run_with_kubectl(cluster, pod, name):
    cluster.create(copy_of(pod, name), account="engine")
    cluster.kubectl("wait", "pod", name, "--for=jsonpath={.status.phase}=Succeeded", f"--timeout={PATIENCE}s",
                    account="engine")
    log = cluster.kubectl("logs", name, account="engine")
    cluster.kubectl("delete", "pod", name, "--cascade=foreground", account="engine")
    assert cluster.find("pod", name, account="verifier") is None
    return log.splitlines()


def main():
    count = int(sys.argv[1]) if sys.argv[1:] else 50
    with ExitStack() as stack:
        cluster = stack.enter_context(running_cluster())
        installation = Installation()
        stack.callback(installation.remove)
        home = stack.enter_context(closing(ClusterHome(installation, cluster)))
        home.configure(tenant_concurrency=CLIENTS)
        home.connect()
        policy, tool = home.sign_for_pods(), home.script(SCRIPT)
        pod = plain_twin(home, policy)
        ours = pods_a_minute(count, lambda _: home.run(tool, *policy).lines())
        plain = pods_a_minute(count, lambda number: run_with_kubectl(cluster, pod, f"plain-{number}"))
    print(f"{count} Pods, {CLIENTS} at a time\n"
          f"mayfly run:    {ours:6.1f} a minute\n"
          f"plain kubectl: {plain:6.1f} a minute\n"
          f"Mayfly's rate / kubectl's: {ours / plain:.2f}")


if __name__ == "__main__":
    main()
