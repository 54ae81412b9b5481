-- Run by compose.yaml before each start of Keepsake, as the superuser and in one transaction.
-- It gives the database to an ordinary role, and changes nothing that is already so.
\getenv password POSTGRES_PASSWORD

SELECT 'CREATE ROLE keepsake_app' WHERE to_regrole('keepsake_app') IS NULL \gexec
ALTER ROLE keepsake_app LOGIN PASSWORD :'password';
-- Keepsake knows that password, so the superuser must not share it. It still signs in through the socket.
ALTER ROLE CURRENT_USER PASSWORD NULL;

CREATE EXTENSION IF NOT EXISTS vector;
ALTER DATABASE :"DBNAME" OWNER TO keepsake_app;

-- Keepsake 0.1.0 made its tables as the superuser, and REASSIGN OWNED refuses a cluster's first role.
WITH schemas AS (
  SELECT oid, nspowner FROM pg_namespace WHERE nspname IN ('public', 'pgboss')
), objects (catalog, id, owner, kind) AS (
  SELECT 'pg_namespace'::regclass, oid, nspowner, 'SCHEMA' FROM schemas
  UNION ALL
  SELECT 'pg_class'::regclass, oid, relowner, 'TABLE' FROM pg_class
  WHERE relnamespace IN (SELECT oid FROM schemas) AND relkind IN ('r', 'p', 'v')
  UNION ALL
  SELECT 'pg_type'::regclass, oid, typowner, 'TYPE' FROM pg_type
  WHERE typnamespace IN (SELECT oid FROM schemas) AND typtype = 'e'
  UNION ALL
  SELECT 'pg_proc'::regclass, oid, proowner, 'ROUTINE' FROM pg_proc
  WHERE pronamespace IN (SELECT oid FROM schemas)
)
SELECT format('ALTER %s %s OWNER TO keepsake_app', kind, (pg_identify_object(catalog, id, 0)).identity)
FROM objects
WHERE owner = to_regrole(current_user)
  AND NOT EXISTS (SELECT FROM pg_depend WHERE classid = catalog AND objid = id AND deptype = 'e')
\gexec
