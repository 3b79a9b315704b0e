services:
  bot: &bot
    build: .
    restart: unless-stopped
    stop_grace_period: 15s
    environment: &settings
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:-}
      TELEGRAM_API_URL: ${TELEGRAM_API_URL:-}
      ALL_PROXY: ${ALL_PROXY:-}
      CHINESE_TEN_OWNER: ${CHINESE_TEN_OWNER:-}
      CHINESE_TEN_CHATS: ${CHINESE_TEN_CHATS:-}
      REDIS_URL: redis://redis:6379/0
      CHINESE_TEN_HOST: 0.0.0.0 # inside the container; no port of it is published
      CHINESE_TEN_METRICS_PORT: 9010
    extra_hosts: ["host.docker.internal:host-gateway"] # for a proxy on this machine
    depends_on:
      redis:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:9010/health')"]
      interval: 30s
      timeout: 10s

  # In place of bot: docker compose up -d gateway
  webhook-bot:
    <<: *bot
    profiles: [webhook]
    deploy:
      replicas: 2
    environment:
      <<: *settings
      CHINESE_TEN_MESSAGES_PER_SECOND: 11 # each of the two
      CHINESE_TEN_WEBHOOK_URL: https://${WEBHOOK_DOMAIN:-}/telegram
      CHINESE_TEN_APP_URL: ${CHINESE_TEN_APP_URL:-}

  gateway:
    image: caddy:2.11-alpine # 2.6 cannot retry an update on the other bot
    profiles: [webhook]
    restart: unless-stopped
    depends_on: [webhook-bot]
    ports: ["80:80", "443:443"]
    environment:
      WEBHOOK_DOMAIN: ${WEBHOOK_DOMAIN:-}
    configs:
      - source: gateway
        target: /etc/caddy/Caddyfile
    volumes:
      - certificates:/data

  tutor:
    build: .
    restart: unless-stopped
    # Every address inside the container, but published on the host's loopback only.
    command: [serve, --host, 0.0.0.0, --port, "8000"]
    ports:
      - 127.0.0.1:8000:8000
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health')"]
      interval: 30s
      timeout: 10s
      start_period: 2m # On another kind of CPU, the first start compiles the search.

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes", --appendfsync, always]
    volumes:
      - redis-data:/data
    healthcheck:
      test: [CMD-SHELL, "redis-cli ping | grep -q PONG"]
      interval: 5s
      timeout: 3s
      retries: 10

configs:
  gateway:
    content: |
      {
        servers {
          timeouts {
            read_header 10s
            read_body 10s
          }
        }
        # A failed request is logged, and its headers hold the webhook's secret.
        log {
          format filter {
            wrap json
            fields {
              request>headers delete
            }
          }
        }
      }
      {$$WEBHOOK_DOMAIN} {
        reverse_proxy /telegram {
          dynamic a webhook-bot 8080 {
            refresh 5s
          }
          lb_try_duration 5s
        }
        reverse_proxy /app/* {
          dynamic a webhook-bot 8081 {
            refresh 5s
          }
          lb_try_duration 5s
        }
      }

volumes:
  certificates:
  redis-data:
