# The real servers that tests run against. Sourced by .ci/run.

POSTGRES_PREFIX="${TMPDIR:-/tmp}/keepsake-ci-postgresql"

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

# PostgreSQL refuses to run as root.
as_plain_user() { if [ "$(id -u)" = 0 ]; then runuser -u nobody -- "$@"; else "$@"; fi; }

install_services() {
  if [ ! -x /usr/lib/dovecot/imap ]; then
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends dovecot-imapd openssl
  fi
  # Debian 12 has no pgvector.
  if [ ! -f "$POSTGRES_PREFIX/share/extension/vector.control" ]; then
    rm -rf "$POSTGRES_PREFIX"
    micromamba create -y -q -p "$POSTGRES_PREFIX" -c conda-forge postgresql pgvector
  fi
}

# Starts a throwaway server on a free loopback port, and names it in TEST_DATABASE_URL.
# The test that restarts a server makes its own, from the programs in TEST_POSTGRES_BIN.
start_postgres() {
  local port
  port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })')
  POSTGRES_DATA=$(as_plain_user mktemp -d)
  trap stop_postgres EXIT
  in_postgres initdb -D . -U postgres -A trust -E UTF8 >/dev/null
  in_postgres pg_ctl -D . -l log -w -o "-p $port -k '' -c listen_addresses=127.0.0.1" start
  export TEST_DATABASE_URL="postgresql://postgres@127.0.0.1:$port/postgres"
  export TEST_POSTGRES_BIN="$POSTGRES_PREFIX/bin"
}

stop_postgres() {
  in_postgres pg_ctl -D . -m immediate stop || true
  rm -rf "$POSTGRES_DATA"
}

in_postgres() { (cd "$POSTGRES_DATA" && as_plain_user "$POSTGRES_PREFIX/bin/$1" "${@:2}"); }
