"""A real cluster of the test's own, and a home that is connected to it."""

import base64
import ctypes
import json
import os
import select
import shutil
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from brokers import Broker
from harness import BUILD, PATIENCE, Home, hand_over, wait_until
from network import CLONE_NEWNET

CHECKOUT = Path(__file__).parents[2]
MANIFESTS = CHECKOUT / "installer/kubernetes"
KUBECTL = BUILD / "cluster-tools/bin/kubectl"
CTR = BUILD / "cluster-tools/debian/usr/bin/ctr"
# These exist only in the cluster's network namespace.
API_SERVER = ("127.0.0.1", 6443)
RUNNERS = ("192.0.2.1", 8444)
IMAGE_NAME = "localhost/mayfly"


class NoCluster(Exception):
    pass


def first_line(process):
    assert select.select([process.stdout], [], [], PATIENCE)[0], f"{process.args} printed nothing"
    return process.stdout.readline().decode().strip()


def join_network(namespace):
    assert ctypes.CDLL(None).setns(namespace.fileno(), CLONE_NEWNET) == 0, "cannot join a network namespace"


class Cluster:
    """What tests/kubernetes/start-cluster has started, as its administrator sees it."""

    def __init__(self, folder):
        self.folder = folder
        self.certificate, self.key = folder / "cluster.crt", folder / "cluster.key"
        self.kubectl("apply", "--filename", MANIFESTS)
        wait_until(lambda: self.find("serviceaccount", "default"), "the namespace can have Pods")
        self.tokens = {account: self.kubectl("create", "token", f"mayfly-{account}", "--duration", "12h").strip()
                       for account in ("engine", "verifier")}

    def attempt(self, *words, account=None, stdin=""):
        token = ("--token", self.tokens[account]) if account else ()
        return subprocess.run([KUBECTL, "--kubeconfig", self.folder / "admin.kubeconfig", "--namespace", "mayfly",
                               *token, *words], env={"HOME": self.folder}, input=stdin, text=True,
                              capture_output=True, timeout=PATIENCE)

    def kubectl(self, *words, **options):
        done = self.attempt(*words, **options)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def find(self, kind, name, **options):
        return json.loads(self.kubectl("get", kind, name, "--ignore-not-found", "--output=json", **options) or "null")

    def create(self, description, **options):
        return json.loads(self.kubectl("create", "--filename=-", "--output=json", stdin=json.dumps(description),
                                       **options))

    def pod_names(self):
        return self.kubectl("get", "pods", "--output=jsonpath={.items[*].metadata.name}").split()

    def set_finalizers(self, pod, *finalizers):
        self.kubectl("patch", "pod", pod, "--type=merge", "--patch",
                     json.dumps({"metadata": {"finalizers": finalizers}}))

    def import_image(self, archive):
        subprocess.run([CTR, "--address", self.folder / "containerd.sock", "--namespace", "k8s.io", "images", "import",
                        "--base-name", IMAGE_NAME, "--digests", archive], check=True, stdout=subprocess.DEVNULL)

    def kubeconfig(self, engine_port=API_SERVER[1], verifier_account="verifier"):
        """With the contexts `engine` and `verifier`, and without the administrator's token."""
        authority = base64.b64encode(self.certificate.read_bytes()).decode()
        config = {"apiVersion": "v1", "kind": "Config", "clusters": [], "users": [], "contexts": []}
        for name, port, account in (("engine", engine_port, "engine"), ("verifier", API_SERVER[1], verifier_account)):
            server = {"server": f"https://{API_SERVER[0]}:{port}", "certificate-authority-data": authority}
            config["clusters"].append({"name": name, "cluster": server})
            config["users"].append({"name": name, "user": {"token": self.tokens[account]}})
            config["contexts"].append({"name": name, "context": {"cluster": name, "user": name}})
        return json.dumps(config)


@contextmanager
def running_cluster():
    """Meanwhile the calling thread, and each thread and process that it starts, is in the cluster's network."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="mayfly-test-cluster-"))
        starter = stack.enter_context(subprocess.Popen([CHECKOUT / "tests/kubernetes/start-cluster", folder],
                                                       stdout=subprocess.PIPE, stderr=subprocess.PIPE))
        stack.callback(starter.wait)
        stack.callback(starter.terminate)
        if not (path := first_line(starter)):
            raise NoCluster(f"no cluster can start here: {starter.stderr.read().decode().strip()}")
        stack.callback(join_network, stack.enter_context(open("/proc/thread-self/ns/net")))
        with open(path) as namespace:
            join_network(namespace)
        yield Cluster(Path(folder))


def copy_of(pod, name):
    """A description from which a live Pod's like can be made."""
    spec = {key: value for key, value in pod["spec"].items() if key != "nodeName"}
    metadata = {"name": name} | {key: pod["metadata"][key] for key in ("labels", "annotations")}
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": spec}


class ClusterHome(Home):
    """Once connected, its broker listens for runners and the cluster has its image."""

    def __init__(self, installation, cluster):
        super().__init__(installation)
        self.cluster, self.image, self.broker = cluster, None, None

    def connect(self):
        kubectl = shutil.copy(KUBECTL, self.folder)
        self.write_kubeconfig()
        self.succeed("cluster", "connect", "--kubectl", kubectl, "--kubeconfig", self.folder / "kubeconfig",
                     "--context", "engine", "--verifier-context", "verifier")
        runners = "{}:{}".format(*RUNNERS)
        self.succeed("broker", "init", "--host", RUNNERS[0])
        self.broker = Broker(self)
        self.broker.start("--runners", runners)
        archive = self.work / "image.tar"
        self.image = f"{IMAGE_NAME}@" + self.json("cluster", "image", "--broker", runners, "--to", archive)["digest"]
        self.cluster.import_image(archive)
        archive.unlink()

    def write_kubeconfig(self, **options):
        """In one step, since the engine may read it at any moment."""
        draft = self.folder / "kubeconfig.new"
        draft.write_text(self.cluster.kubeconfig(**options))
        draft.chmod(0o600)
        hand_over(draft, self.uid)
        os.replace(draft, self.folder / "kubeconfig")

    def pod_fields(self, **fields):
        pod = {"runtime_class": "runc", "image": self.image, "accept_sampled_limits": True} | fields
        return {"provider": "kubernetes", "behaviour": {"trace": False}, "kubernetes": pod}

    def sign_for_pods(self, limits=None, **fields):
        """`fields` are those of the policy's `kubernetes`."""
        return self.sign("pods", {"teardown_seconds": 60} | (limits or {}), **self.pod_fields(**fields))
