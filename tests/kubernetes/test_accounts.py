"""What the files in installer/kubernetes allow, asked of the API server itself."""

import json

import pytest

UNRESTRICTED_POD = json.dumps({"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "unrestricted"},
                               "spec": {"containers": [{"name": "tool", "image": "localhost/none"}]}})


@pytest.mark.parametrize("account, command", [
    ("engine", "get pods"), ("engine", "get networkpolicy default-deny"), ("engine", "get runtimeclass runc"),
    ("engine", "get namespace mayfly"), ("engine", "delete pod absent --ignore-not-found"),
    ("verifier", "get pod absent --ignore-not-found"), ("verifier", "get namespace mayfly")])
def test_an_account_can_do_its_job(cluster, account, command):
    done = cluster.attempt(*command.split(), account=account)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("account, command", [
    *((account, command) for account in ("engine", "verifier") for command in (
        "get secrets", "get secret any", "get namespace default", "get pod any --namespace default")),
    ("engine", "delete networkpolicy default-deny"), ("engine", "get networkpolicy allow-broker"),
    ("engine", "create token mayfly-verifier"),
    ("verifier", "delete pod any"), ("verifier", "create --filename=-"), ("verifier", "get pods")])
def test_an_account_can_do_no_more(cluster, account, command):
    done = cluster.attempt(*command.split(), account=account, stdin=UNRESTRICTED_POD)
    assert f'User "system:serviceaccount:mayfly:mayfly-{account}" cannot' in done.stderr


def test_the_namespace_refuses_a_pod_that_is_not_locked_down(cluster):
    done = cluster.attempt("create", "--filename=-", account="engine", stdin=UNRESTRICTED_POD)
    assert 'violates PodSecurity "restricted' in done.stderr
