-- AlterTable
ALTER TABLE "Task" ADD COLUMN     "deferred" BOOLEAN NOT NULL DEFAULT false;

-- Each mail had a task of its own. Those that would run again unasked become one task for each user.
-- A mail that failed for good keeps its task, which is what "Try again" runs.
WITH replaced AS (
  DELETE FROM "Task" WHERE event = 'mail/received' AND (status <> 'failed' OR "resumeAt" IS NOT NULL)
  RETURNING "userId", data->>'emailId' AS "emailId"
)
UPDATE "Email" SET fate = 'waiting', "fateReason" = NULL
FROM replaced WHERE id = replaced."emailId" AND "Email"."userId" = replaced."userId" AND fate = 'failed';

INSERT INTO "Task" (id, "userId", event, data, key, ticket)
SELECT gen_random_uuid(), "userId", 'mail/received', jsonb_build_object('userId', "userId"),
  encode(sha256(convert_to('{"userId":' || to_json("userId")::text || '}', 'UTF8')), 'hex'), gen_random_uuid()
FROM "Email" WHERE fate = 'waiting' GROUP BY "userId";

-- pg-boss has no schema until it has run. The sweep is now a timer, so nothing would take its jobs.
DO $$ BEGIN
  IF to_regclass('pgboss.job') IS NOT NULL THEN
    DELETE FROM pgboss.schedule WHERE name = 'sweep';
    DELETE FROM pgboss.job WHERE name IN ('sweep', 'mail/received');
  END IF;
END $$;
