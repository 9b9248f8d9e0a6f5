"""The operator's commands. No VM is started."""

import stat

import pytest

from brokers import TENANT, Broker


def openssl(home, line):
    done = home.spawn("openssl", *line.split())
    assert done.wait() == 0, done.stderr.read()


def certify(home, name, issuer, *extensions):
    """As an organisation's own authority would, and saved as Windows would."""
    signer = f"-CA {issuer}.crt -CAkey {issuer}.key" if issuer else ""
    openssl(home, f"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-384 -nodes -subj /CN={name} {signer} "
                  f"-keyout {name}.key -out {name}.crt " + " ".join(f"-addext {each}" for each in extensions))
    for file in (f"{name}.crt", f"{name}.key"):
        home.write(file, "\ufeff" + (home.work / file).read_text().replace("\n", "\r\n"))


def failure_of(home, *words):
    done = home.command("broker", *words)
    assert (done.returncode, done.stdout) == (1, "")
    return done.stderr


def test_an_existing_authority_and_its_certificates_can_be_used(home):
    assert "mayfly broker init" in failure_of(home, "serve", "--listen", "127.0.0.1:0")
    assert home.json("broker", "client", "list") == home.json("broker", "manifest", "list") == []
    assert not (home.path / "broker").exists()
    leaf = "basicConstraints=CA:FALSE"
    certify(home, "root", None)
    certify(home, "middle", "root")
    certify(home, "server", "middle", leaf, "subjectAltName=IP:127.0.0.1", "extendedKeyUsage=serverAuth")
    for name in ("client", "unmapped"):
        certify(home, name, "root", leaf, "extendedKeyUsage=clientAuth")
    chain = home.write("chain.crt", b"".join((home.work / f"{name}.crt").read_bytes() for name in ("server", "middle")))

    init = ("init", "--ca", "root.crt")
    assert "--ca-key" in failure_of(home, *init)
    assert "does not vouch" in failure_of(home, *init, "--certificate", "server.crt", "--key", "server.key")
    assert "does not belong" in failure_of(home, *init, "--certificate", chain, "--key", "client.key")
    home.succeed("broker", *init, "--certificate", chain, "--key", "server.key")
    assert "client import" in failure_of(home, "client", "issue", "--tenant", TENANT, "--to", "new.pem")
    assert "as a client" in failure_of(home, "client", "import", chain, "--tenant", TENANT)
    home.succeed("broker", "client", "import", "client.crt", "--tenant", TENANT)

    broker = Broker(home)
    broker.start()
    assert broker.ask("{}", "--key", "client.key", client="client.crt").problem() == (400, "malformed")
    assert broker.ask("{}", "--key", "unmapped.key", client="unmapped.crt").problem() == (403, "unknown-certificate")
    broker.stop()

    assert "another authority" in failure_of(home, "init", "--ca", "middle.crt", "--ca-key", "middle.key")
    home.succeed("broker", *init, "--ca-key", "root.key", "--host", "broker.example.com", "--host", "2001:db8::7")
    broker.issue("new.pem")
    for check in ("-verify_hostname broker.example.com", "-verify_ip 2001:db8::7", "-verify_hostname localhost"):
        openssl(home, f"verify -CAfile {broker.authority} {check} {home.path}/broker/server.pem")


def test_state_is_private_stays_put_and_names_no_path(broker, first):
    home = broker.home
    files = {path: path.read_bytes() for path in (home.path / "broker").rglob("*") if path.is_file()}
    home.succeed("broker", "init")
    assert {path: path.read_bytes() for path in files} == files
    assert {stat.S_IMODE(path.stat().st_mode) for path in [*files, home.work / "agent.pem"]} == {0o600}
    assert [path for path, content in files.items() if bytes(home.folder) in content] == []
    assert "hello" not in home.succeed("broker", "manifest", "list", "--json")
    assert first.ticket["manifest_sha256"] in [
        entry["data"]["manifest_sha256"] for entry in home.log("broker.registered")]
    assert {client["fingerprint"] for client in home.json("broker", "client", "list")} == {
        entry["data"]["fingerprint"] for entry in home.log("broker.admitted")}


def test_serving_needs_neither_the_authoritys_key_nor_the_homes(broker, first):
    keys = [broker.home.path / "broker/signer.pem", *(broker.home.path / "keys").glob("*.key")]
    broker.home.engine()
    second = Broker(broker.home)
    try:
        for key in keys:
            key.chmod(0)
        second.start()
        assert second.ask(first.request) == first.answer
        second.stop()
    finally:
        for key in keys:
            key.chmod(0o600)


REGISTER = f"manifest register new-tool tool.sh --policy agents --tenant {TENANT}"


@pytest.mark.parametrize("line, words", [
    ("init --host https://broker.example.com", "not a host's name or address"),
    ("init --host broker.example.com:8443", "not a host's name or address"),
    ("init --ca tool.sh", "no certificate in PEM"),
    ("serve --listen 8443", "HOST:PORT"),
    ("client issue --tenant local --to new.pem", "8 characters or more"),
    (f"client issue --tenant {TENANT} --to agent.pem", "exists"),
    (f"client issue --tenant {TENANT} --to new.pem --days 0", "--days"),
    (f"client import agent.pem --tenant {TENANT} --read-only", "already belongs"),
    ("client revoke 0000000000000000", "no client"),
    ("manifest register new-tool tool.sh", "8 characters or more"),
    (f"manifest register new-tool tool.sh --tenant {TENANT}", "does not list the tenant"),
    (REGISTER.replace("new-tool", "../new-tool"), "a manifest's name"),
    (REGISTER.replace("new-tool", "greeter-v1"), "already"),
    (REGISTER + " --env TOKEN=1", "does not let a caller set"),
    (REGISTER + " --response-max-bytes 100", "--response-max-bytes"),
    (REGISTER + " --response-chunk-bytes 70000", "--response-chunk-bytes"),
    (REGISTER + " -- \udcff", "UTF-8"),
    ("manifest show new-tool", "no manifest"),
    ("manifest remove ../clients", "no manifest"),
])
def test_a_mistake_is_named(broker, first, line, words):
    broker.home.write("tool.sh", "true")
    assert words in failure_of(broker.home, *line.split())
