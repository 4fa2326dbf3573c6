import pytest
from hypothesis import HealthCheck, settings

from tableside.site.kit import build_kit
from tests import store

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def kit_zip():
    return build_kit(store.SETTINGS)
