import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { toDbDate } from "@/lib/base/dates";
import type { RuleView } from "@/lib/features/notes/contract";
import { getUnderstanding } from "@/lib/features/notes/rules/understanding";
import { startNotes } from "@/lib/features/notes/start";
import { countNeeds, listNeeds } from "@/lib/features/overview/needs-you";
import { db } from "@/lib/platform/db";
import { call, createUser, json, settle, type TestUser, withModel } from "@/tests/support";

const write = (user: TestUser, content: string, name = "Goals.md") =>
  json(user, `PUT /api/notes/${name}`, content);
const text = async (user: TestUser, name = "Goals.md") => (await call(user, `GET /api/notes/${name}`)).text();
const rules = async (user: TestUser): Promise<RuleView[]> => (await json(user, "GET /api/rules")).items;
const change = (user: TestUser, rule: RuleView | undefined, body: object) =>
  json(user, `PATCH /api/rules/${rule?.id}`, body);
const statuses = async (user: TestUser) => (await rules(user)).map(({ status }) => status);

async function actionOn(user: TestUser, product: string) {
  const request = { product, cost: 45, website: "shop.example", hour: 14, p_impulse_fast: 0.1 };
  return (await json(user, "POST /api/analyze", request)).intervention_action;
}

describe("with no model", () => {
  it("a plain line acts, and prose only once it is accepted", async () => {
    const user = await createUser();
    await write(user, "- No new jackets\n- I have far too many candles\n- Call the dentist");
    const [plain, prose, ...others] = await rules(user);
    expect([plain, prose, others]).toMatchObject([
      { note: "Goals.md", line: "No new jackets", kind: "ban", status: "active" },
      { line: "I have far too many candles", kind: "ban", status: "suggested", sentence: "Pauses candles." },
      [],
    ]);
    expect([await actionOn(user, "Rain jacket"), await actionOn(user, "Soy candle")]).toEqual([
      "COOLDOWN",
      "NONE",
    ]);
    expect((await getUnderstanding(user.id, { withSuggested: true })).rules).toMatchObject([
      { ruleId: plain?.id },
      { ruleId: prose?.id, isSuggested: true },
    ]);

    await change(user, prose, { status: "active" });
    await change(user, plain, { status: "ignored" });
    expect([await actionOn(user, "Rain jacket"), await actionOn(user, "Soy candle")]).toEqual([
      "NONE",
      "COOLDOWN",
    ]);
    expect(await text(user)).toBe("- No new jackets\n- I have far too many candles\n- Call the dentist");
  });

  it("a remark holds a plain line back for as long as it stands", async () => {
    const user = await createUser();
    const actionWith = async (content: string) => {
      await write(user, content);
      return actionOn(user, "Rain jacket");
    };
    expect(await actionWith("- No new jackets")).toBe("COOLDOWN");
    expect(await actionWith("- No new jackets\n  - not until spring")).toBe("NONE");
    expect(await actionWith("- No new jackets")).toBe("COOLDOWN");
  });

  it("a rule keeps its id, its day and the user's word however lines move, until its own changes", async () => {
    const user = await createUser();
    const own = ["- No new shoes until March", "- I have far too many candles", "- No takeout for 30 days"];
    await write(user, own.join("\n"));
    await db().noteLine.updateMany({
      where: { note: { userId: user.id } },
      data: { writtenOn: toDbDate("2024-11-05") },
    });
    await db().note.updateMany({ where: { userId: user.id }, data: { readWith: "an older reader" } });
    const [, prose, takeout] = await rules(user);
    await change(user, prose, { status: "active" });
    await change(user, takeout, { status: "ignored" });
    const before = await rules(user);
    expect(before.map(({ lastDay }) => lastDay)).toEqual(["2025-02-28", null, "2024-12-05"]);

    const around = ["", "## Rules", "# Goals", "- Books are always fine", "Some thoughts.", "<!-- x -->"];
    await fc.assert(
      fc.asyncProperty(fc.shuffledSubarray([...own, ...around], { minLength: 9 }), async (lines) => {
        await write(user, lines.join("\n").replace("new shoes", "new **shoes**"));
        expect(await rules(user)).toEqual(expect.arrayContaining(before));
      }),
      { seed: 6, numRuns: 8 },
    );

    await write(
      user,
      "- I have far too many mugs\n- No takeout for 31 days\n## Archive\n- No new shoes until March",
    );
    expect(await statuses(user)).toEqual(["suggested", "active"]);
  });

  it("follows the user to another currency, in what they accepted too", async () => {
    const user = await createUser();
    await write(user, "Books: $40\nI try to keep games under $20", "Budget.md");
    await change(user, (await rules(user))[1], { status: "active" });
    await db().user.update({ where: { id: user.id }, data: { currency: "CAD" } });
    expect((await getUnderstanding(user.id)).limits.map(({ amount }) => amount.currency)).toEqual([
      "CAD",
      "CAD",
    ]);
  });

  it("knows the user's own categories without quotes, whichever came first", async () => {
    const user = await createUser();
    await write(user, "No more shed bits");
    await write(user, "Shed bits: 40", "Budget.md");
    expect(await statuses(user)).not.toContain("active");

    const { key } = await json(user, "POST /api/categories", { name: "Shed bits" });
    expect(await rules(user)).toMatchObject([
      { status: "active", sentence: "Pauses shed bits." },
      { status: "active", kind: "limit" },
    ]);
    await json(user, "POST /api/rules", { kind: "wait", subject: ["shed bits"], amount: "90" });
    expect(await text(user)).toContain("- Sleep on shed bits over $90");

    const before = await actionOn(user, "Brass hinges");
    await json(user, "POST /api/choices", { when: { merchant: "Shop" }, set: { category: key } });
    expect([before, await actionOn(user, "Brass hinges")]).toEqual(["NONE", "COOLDOWN"]);
  });

  it("lists in pages", async () => {
    const user = await createUser();
    await write(user, "No new shoes\nNo new mugs\nNo new hats");
    const { items, next } = await json(user, "GET /api/rules?limit=2");
    const rest = await json(user, `GET /api/rules?limit=2&cursor=${next}`);
    expect([[...items, ...rest.items], rest.next]).toEqual([await rules(user), null]);
  });
});

describe("a form", () => {
  it("corrects a plain line where it stands, and a table's sum in its cell", async () => {
    const user = await createUser();
    await write(user, "1. No new shoes\r\n2. Learn Spanish\r\n");
    await write(user, "| Category | Limit |\n|---|---|\n| Books | **$40** |\n| Games | $20 |\n", "Budget.md");
    const [ban, , books, games] = await rules(user);

    expect(await change(user, ban, { subject: ["boots and hats", "Grey Pile"], amount: "50" })).toMatchObject(
      { id: ban?.id, status: "active" },
    );
    expect(await text(user)).toBe(
      '1. No buying boots, hats and "Grey Pile" over $50\r\n2. Learn Spanish\r\n',
    );
    await change(user, books, { amount: "55.50" });
    expect(await change(user, games, { rollsOver: true })).toMatchObject({ id: games?.id, rollsOver: true });
    expect(await text(user, "Budget.md")).toBe(
      "| Category | Limit |\n|---|---|\n| Books | **$55.50** |\n\n## Limits\n- Games: $20 a month, rolls over\n",
    );
  });

  it("leaves prose as it is, and adds its correction, which the file alone then holds", async () => {
    const [user, copy] = [await createUser(), await createUser()];
    await write(user, "## Rules\nI have far too many candles\n");
    const [guess] = await rules(user);
    await change(user, guess, { kind: "wait", amount: "30" });
    await change(user, guess, { kind: "wait", amount: "30" });

    expect(await text(user)).toBe("## Rules\nI have far too many candles\n- Sleep on candles over $30\n");
    expect(await rules(user)).toMatchObject([
      { kind: "ban", status: "ignored" },
      { id: guess?.id, kind: "wait", status: "active" },
    ]);
    await write(copy, await text(user));
    expect((await getUnderstanding(copy.id)).rules).toMatchObject([
      { stance: "wait", over: { minor: 3000 } },
    ]);
  });

  it("adds a rule once, replaces a limit of the same name, and removes one", async () => {
    const user = await createUser();
    await write(user, "", "Budget.md");
    for (const amount of ["40", "40", "60"])
      await json(user, "POST /api/rules", { kind: "limit", name: "Books", amount });
    expect(await text(user, "Budget.md")).toBe("## Limits\n- Books: $60 a month\n");
    await json(user, `DELETE /api/rules/${(await rules(user))[0]?.id}`);
    expect([await text(user, "Budget.md"), await rules(user)]).toEqual(["## Limits\n", []]);
  });

  it.each([
    [{ kind: "limit", status: "active" }, "It needs a name"],
    [{ subject: [], status: "active" }, "Say what you are not buying"],
    [{ amount: "-5" }, "cannot be negative"],
    [{ subject: ["<!-- hats"] }, "cannot be written"],
    [{ subject: ["hats\n- No new books"] }, "one line"],
    [{ status: "paused" }, "status"],
  ])("refuses %j, and changes nothing", async (body, message) => {
    const user = await createUser();
    await write(user, "No new shoes");
    const before = await rules(user);
    const response = await call(user, `PATCH /api/rules/${before[0]?.id}`, body);
    expect([response.status, await response.text()]).toEqual([422, expect.stringContaining(message)]);
    expect([await rules(user), await text(user)]).toEqual([before, "No new shoes"]);
  });
});

it("on upgrade, plain lines act from when they were written, and the others are one question", async () => {
  const user = await createUser();
  const first = "- No shoes until March\n- I have far too many candles";
  const content = `${first}\n- No books until March\n- Anything over $90 needs a chat with Sam`;
  const versions = [
    { revision: 1, content: "- No books until March", createdAt: toDbDate("2022-11-05") },
    { revision: 2, content: first, createdAt: toDbDate("2023-11-05") },
    { revision: 3, content, createdAt: toDbDate("2024-11-05") },
  ].map((version) => ({ ...version, author: "user" as const }));
  await db().note.create({
    data: { userId: user.id, name: "Goals.md", content, revision: 3, versions: { create: versions } },
  });
  await startNotes();

  expect(await countNeeds(user.id)).toBe(1);
  expect((await getUnderstanding(user.id)).rules.map(({ days }) => days.lastDay)).toEqual([
    "2024-02-29",
    "2025-02-28",
  ]);
  const ids = (await listNeeds(user.id)).notes.suggested.map(({ id }) => id);
  await json(user, "PATCH /api/rules", { ids: [...ids, "gone"], status: "active" });
  expect([await countNeeds(user.id), (await getUnderstanding(user.id)).rules.length]).toEqual([0, 4]);
});

describe("with a model", () => {
  const BLANK = {
    name: null,
    subject: [],
    except: [],
    amount: null,
    period: null,
    aim: null,
    account: null,
    cues: [],
    terms: "",
  };
  const READINGS: Record<string, object> = {
    "Keine neuen Schuhe bis 1. März 2031": { kind: "ban", subject: ["shoes"], terms: "until March 1, 2031" },
    "Keine Kerzen mehr": { kind: "ban", subject: ["candles"], terms: "until June" },
    "Für Bücher höchstens 1.200 € im Jahr": {
      kind: "limit",
      name: "Bücher",
      subject: ["books"],
      amount: "1200",
      period: "year",
    },
    "Weniger für Spiele, so 30 €": { kind: "limit", name: "Spiele", subject: ["games"], amount: "300" },
    "Kleidung: 100 €": {
      kind: "limit",
      name: "Kleidung",
      subject: ["clothes"],
      amount: "100",
      period: "week",
    },
  };

  async function startReader(meanwhile: () => Promise<unknown> = async () => {}) {
    const asked: string[] = [];
    await withModel(async ({ prompt }) => {
      const lines: { line: number; text: string }[] = JSON.parse(prompt);
      asked.push(...lines.map(({ text }) => text));
      await meanwhile();
      return {
        json: {
          rules: lines.flatMap(({ line, text }) =>
            READINGS[text] ? { ...BLANK, ...READINGS[text], line } : [],
          ),
        },
      };
    });
    return asked;
  }

  it("prose is read once, and acts when its amounts and dates are in the line", async () => {
    const asked = await startReader();
    const user = await createUser();
    const prose = [...Object.keys(READINGS), "I have far too many mugs"];
    await write(user, ["No new hats", ...prose].join("\n"), "Budget.md");
    await settle(user);
    await write(user, [...prose, "No new hats", "No new belts"].join("\n"), "Budget.md");
    await settle(user);

    expect(asked).toEqual(prose);
    expect(await rules(user)).toMatchObject([
      { status: "active", subject: ["shoes"], lastDay: "2031-02-28" },
      { status: "suggested", subject: ["candles"] },
      { status: "active", amount: "1200", currency: "EUR", period: "year" },
      { status: "active", name: "Kleidung", subject: ["clothes"], period: "month" },
      { line: "No new hats", engine: "built-in" },
      { line: "No new belts" },
    ]);
  });

  it("what the user says while it reads is kept", async () => {
    const user = await createUser();
    await startReader(async () => change(user, (await rules(user))[0], { status: "active" }));
    await write(user, "I have far too many mugs");
    await settle(user);
    expect(await rules(user)).toMatchObject([{ subject: ["mugs"], status: "active", engine: "built-in" }]);
  });
});
