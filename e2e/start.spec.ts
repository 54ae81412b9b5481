import { AppProcess } from "../tests/support/app-process";
import { expect, test } from "./support";

const refusalOf = (app: AppProcess) =>
  app.start().then(
    () => app.stop().then(() => "It started."),
    (error) => error.message,
  );

test("what stops a start is said in one line, and the running Keepsake is unharmed", async ({ app }) => {
  const second = (settings = {}) => refusalOf(new AppProcess(settings, app.dataDir));
  expect(await second()).toMatch(
    /^The data folder .+ is in use by the Keepsake at http\S+\. Stop that one, or set KEEPSAKE_DATA_DIR\.\n$/,
  );
  expect(await second({ PORT: new URL(app.url).port })).toMatch(/^Port \d+ is in use\. .+\n$/);
  expect(await second({ KEEPSAKE_URL: "nowhere" })).toMatch(/^KEEPSAKE_URL must be .+\n$/);

  expect(await app.json("GET /health")).toMatchObject({ status: "healthy" });
  expect(Object.keys((await app.json("GET /api/openapi.json")).paths)).toContain("/api/memories");
  expect(await app.stop("SIGTERM")).toBe(0);

  Object.assign(app.settings, { OPENAI_BASE_URL: "http://127.0.0.1:1/v1", KEEPSAKE_MODEL: "local" });
  await app.start();
  await expect
    .poll(() => app.output)
    .toContain("Warning: The model server at http://127.0.0.1:1 cannot be reached.");
});
