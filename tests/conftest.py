import os

import pytest
from hypothesis import HealthCheck, settings

from tests.support.browser import chromium

# The same examples each time, and no verdict that depends on how busy the machine is.
settings.register_profile(
    "steady", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("steady")


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch):
    """A developer's own settings must not change what a test builds."""
    monkeypatch.delenv("CUTSHEET_PAPER", raising=False)


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _refuse_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _refuse_skip((yield))


def _refuse_skip(report):
    """CI installs every program that a test needs, so a skip there would hide something."""
    if report.skipped and os.environ.get("CUTSHEET_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"skipped, which CUTSHEET_NO_SKIPS forbids: {report.longrepr}"
    return report
