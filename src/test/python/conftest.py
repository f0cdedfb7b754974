"""These tests need a lab with --robot simulated, and its owner's link in ROVERLAB_LINK."""

import json
import os
import urllib.request

import pytest


@pytest.fixture
def api():
    origin, token = os.environ["ROVERLAB_LINK"].split("/?token=")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def call(path, body=None, method=None):
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {token}"}
        request = urllib.request.Request(f"{origin}/api/{path}", data, headers, method=method)
        with direct.open(request) as reply:
            return json.load(reply)

    return call
