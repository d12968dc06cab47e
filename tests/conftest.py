import logging
import os

import pytest
from hypothesis import HealthCheck, settings

os.environ["NO_MKDOCS_2_WARNING"] = "1"

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, max_examples=120, suppress_health_check=list(HealthCheck)
)
settings.register_profile("thorough", settings.get_profile("quick"), max_examples=10_000)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def _forget_mkdocs_handlers():
    """Each run of MkDocs's command adds a handler that writes to that run's captured stream."""
    yield
    logging.getLogger("mkdocs").handlers.clear()
