import json
from types import SimpleNamespace

import pytest

from brokers import OTHER_TENANT, TENANT, Broker, request_for
from harness import Home


@pytest.fixture(scope="session")
def broker(installation):
    """Only one tenant's tools run, and all on one size of VM, so that one template serves."""
    home = Home(installation)
    try:
        home.configure(tenant_concurrency=1, tenant_queue=1)
        home.sign("agents", tenants=[TENANT, OTHER_TENANT], environment={"allow": ["GREETING"]})
        home.succeed("broker", "init")
        broker = Broker(home)
        broker.issue("agent.pem")
        broker.issue("auditor.pem", "--read-only")
        broker.issue("other.pem", tenant=OTHER_TENANT)
        broker.issue("other-auditor.pem", "--read-only", tenant=OTHER_TENANT)
        broker.start()
        yield broker
        broker.stop()
        home.succeed("engine", "stop")
        home.assert_clean()
    finally:
        home.close()


@pytest.fixture(scope="session")
def ticket(broker):
    return broker.register("echo ran")


@pytest.fixture(scope="session")
def first(broker):
    """A finished run, whose files were changed after they were registered."""
    home = broker.home
    tool = home.script('echo "$GREETING $1 $(cat /workspace/input/data.txt)"; echo aside >&2\n'
                       "printf 'made\\0' > /workspace/output/made.bin")
    registered = json.loads(home.succeed(
        "broker", "manifest", "register", "greeter-v1", tool, "--policy", "agents", "--tenant", TENANT,
        "--input", home.write("data.txt", "as registered"), "--env", "GREETING=hello",
        "--response-max-bytes", "4096", "--response-chunk-bytes", "100", "--", "world"))
    home.write("data.txt", "changed")
    request = request_for(registered)
    answer = broker.ask(request)
    return SimpleNamespace(ticket=registered, request=request, answer=answer, receipt=broker.receipt_in(answer))
