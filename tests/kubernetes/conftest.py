import os
from contextlib import closing

import pytest

from api_proxy import ApiProxy
from cluster import ClusterHome, NoCluster, running_cluster
from harness import Installation


@pytest.fixture(scope="session")
def cluster():
    try:
        with running_cluster() as started:
            yield started
    except NoCluster as reason:
        (pytest.fail if os.environ.get("MAYFLY_REQUIRE_CLUSTER") == "1" else pytest.skip)(str(reason))


@pytest.fixture(scope="session")
def connected_home(request, cluster):
    installation = Installation()
    with closing(ClusterHome(installation, cluster)) as home:
        home.connect()
        yield home
    if request.session.testsfailed:
        print(f"\nThe home and its logs are kept in {installation.root}")
    else:
        installation.remove()


@pytest.fixture
def home(connected_home, cluster):
    """Shared, so whatever a failed test leaves is cleared for the next."""
    yield connected_home
    connected_home.write_kubeconfig()
    pods, quarantined = cluster.pod_names(), connected_home.json("quarantine", "list")
    for pod in pods:
        cluster.attempt("patch", "pod", pod, "--type=merge", "--patch", '{"metadata": {"finalizers": []}}')
        cluster.kubectl("delete", "pod", pod, "--now", "--ignore-not-found")
    for entry in quarantined:
        connected_home.command("quarantine", "release", entry["run_id"], "--reason", "a test left it")
    assert (pods, quarantined) == ([], [])


@pytest.fixture
def proxy(home, cluster):
    """The engine's requests go through it, and the verifier's do not."""
    with ApiProxy(cluster) as started:
        home.write_kubeconfig(engine_port=started.port)
        yield started
        home.write_kubeconfig()
