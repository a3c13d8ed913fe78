"""A lecture, driven through the API by its lecturer and its room."""

import json
import re

QUESTION = {
    "question": "Which gate has no line?",
    "choices": ["AND", "OR", "XOR"],
    "answer": 2,
    "replies": ["One corner is easy to cut off.", "So is the other.", "Its classes cross."],
}
# By hand: step 1 has net −1 and is right. Step 2 has net −0.5 and is right. Step 3 has net 1,
# output 1 and target 0, so the weights become (−1, 2, 0.5) − 0.5·(1, 1, 0) = (−1.5, 1.5, 0.5).
AND = {"setup": {"data": {"name": "and"}, "learners": [{"rate": 0.5, "weights": [-1, 2, 0.5]}]}}


def voter(number):
    return f"phone-{number:016}"


class Hall:
    def __init__(self, client, slides):
        reply = client.post("/api/v1/lectures", json={"title": "Week 3", "slides": slides})
        assert reply.status_code == 201, reply.text
        self.client, self.made = client, reply.json()
        self.path = f"/api/v1/lectures/{self.made['id']}"
        self.code = self.made["watch_id"]

    def attempt(self, action, **body):
        return self.client.post(f"{self.path}/{action}", json=body or None)

    def do(self, action, times=1, **body):
        for _ in range(times):
            reply = self.attempt(action, **body)
            assert reply.status_code == 200, reply.text
        return reply.json()

    def vote(self, number, answer, **more):
        body = {"voter": voter(number), "answer": answer, **more}
        return self.client.post(f"/api/v1/rooms/{self.code}/votes", json=body)

    def room(self):
        return self.client.get(f"/api/v1/rooms/{self.code}").json()

    def projected(self):
        """The projector's HTML."""
        opened = self.client.post("/teach/lectures", data={"secret": self.made["id"]})
        reply = self.client.get(f"{opened.headers['location']}/give/screen")
        assert reply.status_code == 200, reply.text
        return reply.text

    def drawing(self):
        """The projector's first plot."""
        return json.loads(re.search(r"data-plot='(.*?)'", self.projected())[1])

    def marks(self):
        """Its last mark of each kind."""
        return {each["mark"]: each for each in self.drawing()["marks"]}


def first_event(client, path):
    with client.stream("GET", path) as reply:
        return json.loads(next(line for line in reply.iter_lines() if line.startswith("data:"))[5:])
