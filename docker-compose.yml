# Reads DOMINOES_SECRET_KEY, POSTGRES_PASSWORD and DOMAIN from .env: see docs/hosting.md.
x-service: &service
  restart: unless-stopped
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

services:
  app:
    <<: *service
    build: .
    # HTTPS is on when there is a domain. Compose 1 cannot work that out, so the shell does.
    entrypoint: [sh, -c, 'DOMINOES_HTTPS=$${DOMAIN:+on} exec dominoes "$$@"', dominoes]
    command: [serve, --host, 0.0.0.0]
    environment:
      DOMAIN: ${DOMAIN:-}
      DATABASE_URL: postgresql://dominoes:${POSTGRES_PASSWORD:?set it in .env}@postgres/dominoes
      REDIS_URL: redis://redis
      DOMINOES_SECRET_KEY: ${DOMINOES_SECRET_KEY:?set it in .env}
      DOMINOES_ALLOWED_HOSTS: ${DOMAIN:-*},127.0.0.1
      # The app publishes no port, so only Caddy reaches it, from whatever network Docker chose.
      DOMINOES_TRUSTED_PROXIES: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
      DOMINOES_KEEP_DAYS: ${DOMINOES_KEEP_DAYS:-}
      DOMINOES_PUSH_SERVICES: ${DOMINOES_PUSH_SERVICES:-}
    init: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    deploy:
      replicas: 2
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      timeout: 5s
      start_period: 20m  # An upgrade may migrate for minutes. The first success ends this.
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}

  postgres:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: dominoes
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: ["games:/var/lib/postgresql/data"]
    healthcheck:
      # Over TCP, which the image's first-run set-up does not listen on.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, dominoes]
      interval: 5s
      retries: 12

  redis:
    <<: *service
    image: redis:7
    # It holds only announcements and counters, so it needs no disk.
    command: [redis-server, --save, "", --maxmemory, 64mb, --maxmemory-policy, allkeys-lru]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  caddy:
    <<: *service
    # The Caddyfile is in the image, so that `up --build` restarts Caddy when it has changed.
    build: {context: ., target: proxy}
    environment:
      SITE: ${DOMAIN:-:80}
    # IPv4 only. Docker would relay every IPv6 visitor from one address, to share its rate limits.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443", "0.0.0.0:443:443/udp"]
    volumes: ["certificates:/data"]
    depends_on:
      app: {condition: service_healthy}

volumes:
  games:
  certificates:
