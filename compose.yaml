# `docker compose up -d` runs one bot on SQLite.
# `docker compose up -d shard-0 shard-1` runs two on PostgreSQL instead; put POSTGRES_PASSWORD in .env.

x-bot: &bot
  build: .
  env_file: .env
  # Safe without a limit: the bot asks Discord how many identifies are left, and waits if they run low.
  restart: unless-stopped
  healthcheck:  # `docker compose ps` shows it, and `up --wait` waits for it
    test: [CMD, fifthcard, health]
    interval: 30s
    timeout: 15s
    start_period: 2m
  logging:
    driver: local  # which rotates, so a restart loop cannot fill the disk

x-sharded: &sharded
  <<: *bot
  profiles: [sharded]
  depends_on:
    postgres:
      condition: service_healthy

x-shared-settings: &shared-settings
  DATABASE_URL: postgres://fifthcard@postgres/fifthcard
  PGPASSWORD: ${POSTGRES_PASSWORD:-}
  SHARD_COUNT: "2"

services:
  bot:
    <<: *bot
    volumes: [data:/data]

  shard-0:
    <<: *sharded
    environment:
      <<: *shared-settings
      SHARD_IDS: "0"

  shard-1:
    <<: *sharded
    environment:
      <<: *shared-settings
      SHARD_IDS: "1"

  postgres:
    image: postgres:17
    profiles: [sharded]
    restart: unless-stopped
    environment:
      POSTGRES_USER: fifthcard
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, fifthcard]
      interval: 2s
      retries: 30
    volumes: [postgres:/var/lib/postgresql/data]

volumes:
  data:
  postgres:
