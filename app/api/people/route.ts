import { choosePeople, listPeople } from "@/lib/features/memories";
import { peopleChoiceSchema, personSchema } from "@/lib/features/memories/contract";
import { pageOf } from "@/lib/platform/http/pages";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "List the people whom transfers were sent to", access: "user", response: pageOf(personSchema) },
  async ({ userId }) => ({ items: await listPeople(userId), next: null }),
);

export const PUT = route(
  { summary: "Say whether names are yours or your household's", access: "user", body: peopleChoiceSchema },
  ({ userId, body }) => choosePeople({ userId, ...body }),
);
