import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { MEGABYTE } from "@/lib/base/bytes";
import { configure } from "@/lib/platform/config";
import { admissionOf, admit } from "@/lib/platform/http/admission";
import { readBytes } from "@/lib/platform/http/body";
import { route } from "@/lib/platform/http/route";

const SECRET = "inbound-secret-for-tests";
let cleanUps: (() => Promise<unknown>)[];

beforeEach(() => {
  configure({ KEEPSAKE_DATA_DIR: "/nowhere", KEEPSAKE_INBOUND_SECRET: SECRET });
  vi.useFakeTimers();
  cleanUps = [];
});

afterEach(async () => {
  await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
  vi.useRealTimers();
});

const pass = (seconds = 0) => vi.advanceTimersByTimeAsync(seconds * 1000);

/** A request whose body the test feeds. */
function begin(handle: (request: Request) => Promise<unknown>, declaredBytes?: number) {
  let feed: ReadableStreamDefaultController;
  let isOpen = true;
  const upload = {
    isRead: false,
    outcome: undefined,
    send: (bytes: number) => feed.enqueue(new Uint8Array(bytes).fill(32)),
    finish() {
      if (isOpen) feed.close();
      isOpen = false;
      return done;
    },
  };
  const source = {
    start(controller) {
      feed = controller;
    },
    pull() {
      upload.isRead = true;
    },
  };
  const headers = {
    authorization: `Basic ${btoa(`anyone:${SECRET}`)}`,
    "content-length": `${declaredBytes ?? ""}`,
  };
  const init = {
    method: "POST",
    headers,
    body: new ReadableStream(source, { highWaterMark: 0 }),
    duplex: "half",
  };
  const done = handle(new Request("http://localhost/", init)).then((outcome) => (upload.outcome = outcome));
  cleanUps.push(upload.finish);
  return upload;
}

const as = (user: string) => (request: Request) => {
  admit(request, user, true);
  return readBytes(request, 100 * MEGABYTE)
    .then(
      () => "stored",
      (error) => error.code,
    )
    .finally(() => admissionOf(request)?.release());
};

const large = (user: string) => begin(as(user), 10 * MEGABYTE);
const areRead = (uploads) => uploads.map(({ isRead }) => isRead);

async function keepSending(uploads, seconds: number, bytes = 100_000) {
  for (let second = 0; second < seconds; second++) {
    for (const upload of uploads) upload.send(bytes);
    await pass(1);
  }
}

test("large uploads are capped for each user and in total, and a user with none goes first", async () => {
  const uploads = ["ann", "ann", "ann", "bob", "bob", "cy"].map(large);
  const receipt = begin(as("ann"), 5000);
  await pass();
  expect(areRead([...uploads, receipt])).toEqual([true, true, false, true, true, false, true]);

  await uploads[0].finish();
  await pass();
  expect(areRead([uploads[2], uploads[5]])).toEqual([false, true]);
  await uploads[3].finish();
  await pass();
  expect(uploads[2].isRead).toBe(true);
});

test("an upload that states no length is held back once it turns out to be large", async () => {
  const holders = [large("ann"), large("ann")];
  const unstated = begin(as("ann"));
  unstated.send(2 * MEGABYTE);
  void unstated.finish();
  await keepSending(holders, 5);
  expect(unstated.outcome).toBeUndefined();
  await holders[0].finish();
  expect(await unstated.finish()).toBe("stored");
});

test("stalled and trickling uploads give way to one that waits, and only then", async () => {
  const [stalled, trickling, ...healthy] = ["ann", "ann", "bob", "bob"].map(large);
  for (let second = 0; second < 60; second++) {
    trickling.send(1);
    await keepSending(healthy, 1);
  }
  expect([stalled.outcome, trickling.outcome]).toEqual([undefined, undefined]);

  const newcomers = [large("cy"), large("cy")];
  await keepSending(healthy, 3);
  expect(areRead(newcomers)).toEqual([true, true]);
  expect([stalled.outcome, trickling.outcome]).toEqual(["rate_limited", "rate_limited"]);
  expect(await Promise.all(healthy.map(({ finish }) => finish()))).toEqual(["stored", "stored"]);
});

test.for([
  ["a webhook", { access: "webhook", takes: ["application/json"] }, 503],
  ["a large JSON body", { access: "public", body: z.object({}), maxBodyBytes: 8 * MEGABYTE }, 429],
] as const)("%s that has waited too long is told when to try again", async ([, spec, status]) => {
  const handler = route({ summary: "Test", ...spec }, async ({ request }) => {
    await readBytes(request, 8 * MEGABYTE);
  });
  const send = () => begin((request) => handler(request, { params: Promise.resolve({}) }), 4 * MEGABYTE);
  const [holders, late] = [[send(), send()], send()];
  await keepSending(holders, 31);
  expect([late.outcome.status, late.outcome.headers.get("retry-after")]).toEqual([status, "5"]);

  await Promise.all(holders.map(({ finish }) => finish()));
  expect((await send().finish()).status).toBe(204);
});
