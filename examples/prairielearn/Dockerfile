# Grading has no network, so the image holds the grader. Put its wheel beside this file.
FROM python:3.12-slim
COPY *.whl /tmp/
RUN pip install --no-cache-dir /tmp/*.whl
