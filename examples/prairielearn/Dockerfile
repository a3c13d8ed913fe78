# Grading has no network, so the image holds the grader. Put its wheel beside this file.
# PrairieLearn runs it on amd64, whichever machine builds it.
FROM --platform=linux/amd64 python:3.15-slim
COPY *.whl /tmp/
RUN pip install --no-cache-dir /tmp/*.whl
