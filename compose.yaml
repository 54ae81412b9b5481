# The production recipe. Put the four secrets and the time zone in .env first: see docs/self-hosting.md.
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
      DATABASE_URL: postgresql://keepsake_app:${POSTGRES_PASSWORD:?set it in .env}@postgres:5432/keepsake
      KEEPSAKE_SECRET: ${KEEPSAKE_SECRET:?set it in .env}
      INNGEST_BASE_URL: http://inngest:8288
      INNGEST_SERVE_ORIGIN: http://app:3000
      # Each new user starts in this time zone. A container cannot see the host's.
      TZ: ${TZ:?set it in .env to your time zone, as in TZ=Europe/Paris}
    # For a model that runs on the host. Docker Desktop has this name already; Linux does not.
    extra_hosts:
      - host.docker.internal:host-gateway
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - app:/data
    depends_on:
      postgres-role:
        condition: service_completed_successfully
      inngest:
        condition: service_started

  postgres:
    image: &postgres-image pgvector/pgvector:0.8.7-pg17
    restart: unless-stopped
    # Parallel queries can outgrow Docker's 64 MB.
    shm_size: 256mb
    environment:
      # The superuser. postgres-role takes its password away.
      POSTGRES_USER: keepsake
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-socket:/var/run/postgresql
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, keepsake]
      interval: 3s
      retries: 20

  # Makes the ordinary role that Keepsake connects as, on a new volume or an old one, and exits.
  postgres-role:
    image: *postgres-image
    entrypoint: [psql, --username=keepsake, --single-transaction, --set=ON_ERROR_STOP=1, --file=/role.sql]
    network_mode: none
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres-socket:/var/run/postgresql
      - ./scripts/postgres-role.sql:/role.sql:ro,z
    depends_on:
      postgres:
        condition: service_healthy

  # No port is published: its dashboard has no sign-in.
  inngest:
    image: inngest/inngest:v1.53.0
    restart: unless-stopped
    command: [inngest, start, --sqlite-dir, /data, --redis-uri, "redis://redis:6379"]
    environment:
      INNGEST_EVENT_KEY: ${INNGEST_EVENT_KEY:?set it in .env}
      INNGEST_SIGNING_KEY: ${INNGEST_SIGNING_KEY:?set it in .env}
    volumes:
      - inngest:/data
    depends_on:
      redis:
        condition: service_healthy

  # Inngest's queue, which it would otherwise keep in memory and lose at a restart.
  redis:
    image: redis:7.4.11-alpine
    restart: unless-stopped
    command: [redis-server, --appendonly, "yes"]
    volumes:
      - redis:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 3s
      retries: 20

volumes:
  app:
  postgres:
  postgres-socket:
  inngest:
  redis:
