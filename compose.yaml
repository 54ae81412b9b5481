# The production recipe. Put the four secrets in .env first: see docs/self-hosting.md.
services:
  app:
    build: .
    restart: unless-stopped
    # As process 1, Node would ignore a SIGTERM that came while it starts.
    init: true
    stop_grace_period: 40s
    env_file: .env
    environment:
      # Whatever .env says for a run outside Docker, the port and the volume below depend on these.
      PORT: "3000"
      KEEPSAKE_HOST: 0.0.0.0
      KEEPSAKE_DATA_DIR: /data
      DATABASE_URL: postgresql://keepsake:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/keepsake
      KEEPSAKE_SECRET: ${KEEPSAKE_SECRET:?set it in .env}
      INNGEST_BASE_URL: http://inngest:8288
      INNGEST_SERVE_ORIGIN: http://app:3000
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - app:/data
    depends_on:
      postgres:
        condition: service_healthy
      inngest:
        condition: service_started

  postgres:
    image: pgvector/pgvector:pg17
    restart: unless-stopped
    # Parallel queries can outgrow Docker's 64 MB.
    shm_size: 256mb
    environment:
      POSTGRES_USER: keepsake
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, keepsake]
      interval: 3s
      retries: 20

  # No port is published: its dashboard has no sign-in.
  inngest:
    image: inngest/inngest
    restart: unless-stopped
    command: [inngest, start, --sqlite-dir, /data]
    environment:
      INNGEST_EVENT_KEY: ${INNGEST_EVENT_KEY:?set it in .env}
      INNGEST_SIGNING_KEY: ${INNGEST_SIGNING_KEY:?set it in .env}
    volumes:
      - inngest:/data

volumes:
  app:
  postgres:
  inngest:
