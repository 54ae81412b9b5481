import { type Mail, paragraphs, SENDERS, toMbox } from "@/tests/fixtures/cards/mail";
import { createUser, json, settle, type TestUser } from "@/tests/support";

export const HILTON_WELCOME: Mail = {
  from: SENDERS.Hilton,
  subject: "Welcome",
  body: paragraphs("Your Hilton Honors number is 604118273.", "Tier: Gold"),
  daysAgo: 200,
};

export async function importMail(user: TestUser, mails: Mail[]): Promise<void> {
  await json(user, "POST /api/import?name=mail.mbox", toMbox(mails));
  await settle(user);
}

export async function userWith(mails: Mail[]): Promise<TestUser> {
  const user = await createUser();
  await importMail(user, mails);
  return user;
}

export async function scan(user: TestUser, request?: object) {
  const { id } = await json(user, "POST /api/scans", request);
  await settle(user);
  return json(user, `GET /api/scans/${id}`);
}

export const cardsOf = async (user: TestUser) => (await json(user, "GET /api/memberships")).items;
