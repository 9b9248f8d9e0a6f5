import os

import pytest

from harness import IS_ROOT, Home, Installation
from network import NetworkedHome


def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("thorough") and not os.environ.get("MAYFLY_THOROUGH"):
            item.add_marker(pytest.mark.skip(reason="only `tests/run --thorough` runs it"))


def installed(request, **options):
    installation = Installation(**options)
    yield installation
    if request.session.testsfailed:
        print(f"\nThe homes and engine logs are kept in {installation.root}")
    else:
        installation.remove()


@pytest.fixture(scope="session")
def installation(request):
    yield from installed(request)


@pytest.fixture(scope="session")
def root_installation(request):
    if not IS_ROOT:
        pytest.skip("the suite was not started by root")
    yield from installed(request, uid=0)


def opened(installation, **options):
    home = Home(installation, **options)
    yield home
    home.close()


@pytest.fixture
def home(installation):
    yield from opened(installation)


@pytest.fixture(scope="module")
def shared_home(installation):
    """For tests that only add runs and policies. Each new engine has to hash the image and the template."""
    yield from opened(installation)


@pytest.fixture
def empty_home(installation):
    yield from opened(installation, prepared=False)


@pytest.fixture
def root_home(root_installation):
    yield from opened(root_installation)


@pytest.fixture(scope="module")
def shared_root_home(root_installation):
    yield from opened(root_installation)


@pytest.fixture(scope="module")
def networked_home(installation):
    """Its `network` has the stand-ins that its tools can reach."""
    if not IS_ROOT:
        pytest.skip("a network of the test's own needs root")
    home = NetworkedHome(installation)
    yield home
    home.close()
