# Wordherd on PostgreSQL, as several instances behind one proxy: see docs/server.md.
#   POSTGRES_PASSWORD=… docker compose up -d --scale game=3
services:
  game:
    build:
      context: .
      args:
        SITE_URL: ${SITE_URL:-}
        BASE_PATH: ${BASE_PATH:-}
        LOCALES: ${LOCALES:-}
    restart: unless-stopped
    deploy:
      replicas: 2
    environment:
      DATABASE_URL: postgres://wordherd@database/wordherd
      PGPASSWORD: ${POSTGRES_PASSWORD:-wordherd}
      # Make it 2 behind a proxy that does TLS.
      WORDHERD_PROXIES: ${WORDHERD_PROXIES:-1}
      WORDHERD_RATE_SCALE: ${WORDHERD_RATE_SCALE:-1}
      WORDHERD_CLOSED: ${WORDHERD_CLOSED:-}
    depends_on:
      database:
        condition: service_healthy

  # It has no published port, so only the instances reach it.
  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: wordherd
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-wordherd}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host=127.0.0.1", "--username=wordherd"]
      interval: 5s
      retries: 12

  proxy:
    image: nginx:stable
    restart: unless-stopped
    ports:
      - ${PORT:-3000}:8080
    configs:
      - source: proxy
        target: /etc/nginx/nginx.conf
    depends_on:
      - game

configs:
  proxy:
    content: |
      worker_processes auto;
      worker_rlimit_nofile 65536;
      events { worker_connections 32768; }
      http {
        access_log off;
        server {
          listen 8080;
          client_max_body_size 4m;
          # Docker's own name server, asked again so that instances may come and go.
          resolver 127.0.0.11 valid=5s;
          set $$instances http://game:3000;
          location / {
            proxy_pass $$instances;
            proxy_http_version 1.1;
            proxy_connect_timeout 2s;
            proxy_set_header Host $$http_host;
            proxy_set_header X-Forwarded-For $$proxy_add_x_forwarded_for;
            # So that an nginx in front of this one does not hold live events back.
            proxy_pass_header X-Accel-Buffering;
          }
          location = /metrics { return 404; }
        }
      }

volumes:
  database:
