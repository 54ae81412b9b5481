import { call, settle, type TestUser } from "@/tests/support";

/**
 * Consents as the Google stand-in's current account. `user` needs a session. What it returns brings the answer
 * back, in a browser of your choice, and gives the page that it lands on.
 */
export async function consentToGmail(user: TestUser, query = "") {
  const start = await call(user, `GET /api/mailboxes/gmail/connect?${query}`);
  const [cookie] = start.headers.getSetCookie()[0]?.split(";") ?? [];
  const answer = await fetch(start.headers.get("location") ?? "", { redirect: "manual" });
  const back = new URL(answer.headers.get("location") ?? "");
  return async (browser = user, search = back.search) => {
    const reply = await call(browser, `GET ${back.pathname}${search}`, undefined, {
      cookie: `${browser.headers.cookie}; ${cookie}`,
    });
    return reply.headers.get("location");
  };
}

export async function connectGmail(user: TestUser, query = ""): Promise<string | null> {
  const comeBack = await consentToGmail(user, query);
  const landing = await comeBack();
  await settle(user);
  return landing;
}
