import { listAccounts } from "@/lib/features/bank/accounts";
import { importStatement } from "@/lib/features/bank/import-statement";
import { db } from "@/lib/platform/db";
import { json, type TestUser } from "@/tests/support";

type Options = Partial<Parameters<typeof importStatement>[0]>;

export const upload = (user: TestUser, text: string, options: Options = {}) =>
  importStatement({ userId: user.id, name: "export.csv", bytes: Buffer.from(text), ...options });

export const undo = (user: TestUser, { id }: { id: string }) => json(user, `DELETE /api/bank/imports/${id}`);

export const move = (user: TestUser, { id }: { id: string }, account: string) =>
  json(user, `PATCH /api/bank/imports/${id}`, { account });

export async function accountPath(user: TestUser, name: string): Promise<string> {
  const account = (await listAccounts(user.id)).find((each) => each.name === name);
  if (!account) throw new Error(`There is no account ${name}`);
  return `/api/bank/accounts/${account.id}`;
}

export async function merge(user: TestUser, from: string, into: string) {
  const id = (await accountPath(user, into)).split("/").at(-1);
  return json(user, `POST ${await accountPath(user, from)}/merge`, { into: id });
}

export const storedRows = ({ id }: TestUser) =>
  db().transaction.findMany({ where: { userId: id }, orderBy: [{ date: "asc" }, { amountMinor: "asc" }] });

export const amounts = async (user: TestUser) =>
  (await storedRows(user)).map(({ amountMinor }) => Number(amountMinor));

/** How many rows each account has, by its name. */
export const counts = async (user: TestUser) =>
  Object.fromEntries(
    (await listAccounts(user.id)).map(({ name, transactionCount }) => [name, transactionCount]),
  );
