# Two servers on one PostgreSQL, behind nginx, at http://localhost:8000.
#   POSTGRES_PASSWORD=… docker compose up --build
# docs/operations.md explains the settings.

services:
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: lab
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - sessions:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username lab
      interval: 2s
      retries: 30

  lab:
    build: .
    restart: unless-stopped
    deploy:
      replicas: 2
    environment:
      PERCEPTRON_LAB_DATABASE: postgresql://lab@database/lab
      PGPASSWORD: ${POSTGRES_PASSWORD}
      PERCEPTRON_LAB_PUBLIC_URL: ${PERCEPTRON_LAB_PUBLIC_URL:-}
    depends_on:
      database:
        condition: service_healthy

  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - "8000:80"
    configs:
      - source: nginx
        target: /etc/nginx/nginx.conf
    depends_on:
      lab:
        condition: service_started
        restart: true # nginx looks up the servers' addresses when it starts

configs:
  nginx:
    content: |
      worker_rlimit_nofile 32768;
      events { worker_connections 16384; }
      http {
        access_log off; # the API's addresses hold edit ids
        error_log stderr crit;
        server {
          listen 80;
          location / {
            proxy_pass http://lab:8000;
            proxy_http_version 1.1;
            proxy_set_header Host $$http_host;
            client_max_body_size 50m;
            proxy_read_timeout 300s;
          }
        }
      }

volumes:
  sessions:
