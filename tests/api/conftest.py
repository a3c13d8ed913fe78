import pytest


class Remote:
    """One session, through the API."""

    def __init__(self, client, **request):
        reply = client.post("/api/v1/sessions", json={"data": {"name": "and"}} | request)
        assert reply.status_code == 201, reply.text
        self.client, self.created = client, reply.json()
        self.url = f"/api/v1/sessions/{self.created['id']}"

    def send(self, method, path="", **body):
        return self.client.request(method, self.url + path, json=body or None)

    def __call__(self, method, path="", **body):
        reply = self.send(method, path, **body)
        assert reply.status_code == 200, reply.text
        return reply.json()


@pytest.fixture
def session(client):
    return lambda **request: Remote(client, **request)
