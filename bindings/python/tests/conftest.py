import pytest
from support import EXAMPLES

import sonmat


@pytest.fixture(scope="session")
def duel():
    return sonmat.load(EXAMPLES / "duel")


@pytest.fixture(scope="session")
def cluster():
    """Ray on loopback, contacting no other host."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        # On every system, this stops Ray from swapping 127.0.0.1 for an address that other hosts can reach.
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        # Other work on the machine must not starve a worker, time it out or have it killed.
        patch.setenv("RAY_worker_register_timeout_seconds", "300")
        patch.setenv("RAY_raylet_start_wait_time_s", "300")
        patch.setenv("RAY_memory_monitor_refresh_ms", "0")
        patch.setenv("RAY_worker_niceness", "0")
        import ray
        from ray._private import ray_constants
        from ray._private.node import Node

        patch.setattr(ray_constants, "ENABLE_RAY_CLUSTER", False)
        # Even with no dashboard and no usage stats, that process asks cloud metadata addresses where it is.
        patch.setattr(Node, "start_api_server", lambda *_, **__: None)
        ray.init(
            address="local",
            num_cpus=2,
            num_gpus=0,
            resources={"TPU": 0},
            object_store_memory=100 << 20,
            include_dashboard=False,
            _node_ip_address="127.0.0.1",
        )
        try:
            assert [node["NodeManagerAddress"] for node in ray.nodes()] == ["127.0.0.1"]
            yield ray
        finally:
            ray.shutdown()
