import { call, settle, type TestUser } from "@/tests/support";

/** Connects the Google stand-in's current account. `browser` needs a session. */
export async function connectGmail(browser: TestUser): Promise<void> {
  const start = await call(browser, "GET /api/mailboxes/gmail/connect");
  const [cookie] = start.headers.getSetCookie()[0]?.split(";") ?? [];
  const answer = await fetch(start.headers.get("location") ?? "", { redirect: "manual" });
  const back = new URL(answer.headers.get("location") ?? "");
  await call(browser, `GET ${back.pathname}${back.search}`, undefined, {
    cookie: `${browser.headers.cookie}; ${cookie}`,
  });
  await settle(browser);
}
