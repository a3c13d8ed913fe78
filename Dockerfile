FROM node:26-slim AS node

FROM python:3.15-slim AS build
# Node.js bundles the page, and stays out of the image. It needs libatomic.
RUN apt-get update && apt-get install -y --no-install-recommends libatomic1
COPY --from=node /usr/local /opt/node
ENV PATH=$PATH:/opt/node/bin
# Compiled for any processor, the loop's cache is valid wherever the image runs.
ENV NUMBA_CACHE_DIR=/opt/numba NUMBA_CPU_NAME=generic
WORKDIR /source
COPY . .
RUN python -m venv /opt/app \
 && /opt/app/bin/pip install --no-cache-dir -c constraints.txt ".[postgres]"
WORKDIR /
RUN /opt/app/bin/python -c "from perceptron_lab.learning.engine.compiler import compile_loop; compile_loop()"

FROM python:3.15-slim
ENV PATH=/opt/app/bin:$PATH NUMBA_CACHE_DIR=/opt/numba NUMBA_CPU_NAME=generic \
    PERCEPTRON_LAB_DATABASE=sqlite:////data/sessions.db
RUN useradd --system --uid 10001 lab && install -d -o lab /data
COPY --from=build /opt/app /opt/app
# numba reads a cache only from a folder that it could write to.
COPY --from=build --chown=lab /opt/numba /opt/numba
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=10s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
CMD ["perceptron-lab", "serve", "--host", "0.0.0.0", "--port", "8000"]
