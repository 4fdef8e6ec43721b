# Two servers on one PostgreSQL. See docs/teams.md.
name: minna

services:
  postgres:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    environment:
      POSTGRES_USER: minna
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password for the database}
    volumes:
      - postgres:/var/lib/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=minna]
      interval: 2s
      retries: 30

  server:
    build: .
    restart: unless-stopped
    stop_grace_period: 75s
    depends_on:
      postgres:
        condition: service_healthy
    deploy:
      replicas: 2
    environment:
      MINNA_DB_PATH: postgresql://minna@postgres/minna
      PGPASSWORD: ${POSTGRES_PASSWORD}
      MINNA_TOKEN: ${MINNA_TOKEN:?choose a token for the owner}
      MINNA_ALLOW_HOST: server ${MINNA_ALLOW_HOST:-}
    ports:
      - 127.0.0.1:6466-6467:6466
    volumes:
      - data:/data

volumes:
  postgres:
  data:
