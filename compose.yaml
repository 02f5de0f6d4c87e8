# Cardsite on PostgreSQL. Put POSTGRES_PASSWORD, and any settings, in .env.
name: cardsite

services:
  site:
    build: .
    env_file:
      - path: .env
        required: false
    environment:
      DATABASE_URL: postgres://cardsite@database/cardsite
      # Outside the URL, a password needs no escaping.
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    ports:
      - 127.0.0.1:4000:4000
    volumes:
      - data:/data
    depends_on:
      database:
        condition: service_healthy
    restart: unless-stopped
    # Running requests are given ten seconds to finish.
    stop_grace_period: 20s

  database:
    image: docker.io/library/postgres:17
    environment:
      POSTGRES_USER: cardsite
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP, since a first start has only its socket until it is ready.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=cardsite]
      interval: 5s
      retries: 12
    restart: unless-stopped

volumes:
  data:
  database:
