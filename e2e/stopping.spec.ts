import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { connect } from "node:net";
import { paragraphs, SENDERS, toMbox } from "../tests/fixtures/cards/mail";
import { deeplyNested, receipt } from "../tests/fixtures/mail/letters";
import { API_KEY, type ModelAnswerer, startModel } from "../tests/stand-ins/model";
import { answerFaithfully, booksOf, INBOUND, traffic } from "../tests/support/traffic";
import { expect, test } from "./support";

/** What each start prints for people, with the private link. */
const BANNER = /^Keepsake is running.*?^Engine .+?$/gms;

const withModel = test.extend<{ model: { answer: ModelAnswerer; settings: Record<string, string> } }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  async model({}, use) {
    const standIn = await startModel((request) => model.answer(request));
    const model = { answer: answerFaithfully as ModelAnswerer, settings: standIn.settingsFor() };
    await use(model);
    await standIn.stop();
  },
  settings: ({ model }, use) =>
    use({ ...INBOUND, ...model.settings, KEEPSAKE_EMBEDDING_MODEL: "stand-in", KEEPSAKE_LOG_LEVEL: "debug" }),
});

withModel("SIGTERM drains, and the log of a run with failures gives nothing away", async ({ app, model }) => {
  await test.step("the upload and the reading under way finish, even when it is sent twice", async () => {
    const { deliveries, orders } = await traffic(app, 1);
    let calls = 0;
    const gate = new EventTarget();
    model.answer = async (request) => {
      if (request.fields.includes("emailContext") && ++calls === 1) await once(gate, "open");
      return answerFaithfully(request);
    };
    await deliveries[0](app);
    await expect.poll(() => calls).toBe(1);
    const upload = httpRequest(`${app.url}/api/import?name=card.csv`, {
      method: "POST",
      headers: { authorization: `Bearer ${app.token}`, expect: "100-continue" },
    });
    await once(upload, "continue");
    upload.write("Date,Description,Amount\n");

    const unused = connect(Number(new URL(app.url).port), "127.0.0.1");
    await once(unused, "connect");
    await app.json("GET /health");

    const exit = app.stop("SIGTERM");
    // While the upload is still given time, a connection that was never used is not.
    await once(unused.resume(), "close");
    // npm passes on a signal that the terminal has already sent to the whole process group.
    void app.stop("SIGTERM");
    upload.end(`${orders[0].day},FERNHILL GOODS,-${orders[0].amount}`);
    expect((await once(upload, "response"))[0].resume().statusCode).toBe(202);
    await expect(app.call("GET /health")).rejects.toThrow();
    gate.dispatchEvent(new Event("open"));
    expect(await exit).toBe(0);

    await app.start();
    await app.settle();
    expect((await booksOf(app)).memories).toEqual([`${orders[0].day} ${orders[0].amount} with its receipt`]);
    expect(calls).toBe(1);
  });

  await test.step("the log is JSON, and holds no mail, token or number", async () => {
    const { deliveries } = await traffic(app, 4);
    for (const delivery of deliveries) await delivery(app);
    await app.settle();

    model.answer = ({ prompt, tools }) =>
      tools.length > 0 ? { status: 500 } : { text: `Not JSON: ${prompt}` };
    const welcome = {
      from: SENDERS.Hilton,
      subject: "Welcome",
      body: paragraphs("Honors number: 604118273"),
    };
    await app.call("POST /api/import?name=a.mbox", toMbox([welcome]));
    await app.call("POST /api/import?name=b.eml", receipt(5120));
    await app.call("POST /api/import?name=c.eml", deeplyNested());
    await app.call("POST /api/import?name=d.csv", "Fernhill\u0001;;;\n604118273");
    await app.json("POST /api/memberships", { hotelBrand: "Hilton", membershipNumber: "604118273" });
    const scan = await app.json("POST /api/scans");
    await app.call("POST /analyze", {
      p_impulse_fast: 0.9,
      product: "Brass desk lamp",
      cost: 90,
      website: "x.example",
    });
    await app.call("GET /api/status", undefined, { authorization: "Bearer ks_a-wrong-token" });
    await fetch(`${app.url}/enter?key=a-wrong-key`, { redirect: "manual" });
    expect(await app.settle()).toMatchObject({ failed: 1 });
    expect(await app.json(`GET /api/scans/${scan.id}`)).toMatchObject({ status: "failed" });
    await app.stop("SIGTERM");

    const log = app.output.replace(BANNER, "");
    const lines = log.split("\n").filter(Boolean);
    expect(lines.filter((line) => !line.startsWith("{"))).toEqual([]);
    expect(lines.map((line) => JSON.parse(line).msg)).toContain("step failed");
    const secrets = [app.token, API_KEY, INBOUND.KEEPSAKE_INBOUND_SECRET, new URL(app.link).search.slice(5)];
    const contents = ["fern", "desk lamp", "tea towel", "blue bottle", "nested order", "robin", "604118273"];
    const leaks = [...secrets, ...contents, "a-wrong-"].filter((text) =>
      log.toLowerCase().includes(text.toLowerCase()),
    );
    expect(leaks).toEqual([]);
  });
});
