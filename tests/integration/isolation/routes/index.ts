import * as account from "./account";
import * as alerts from "./alerts";
import { type Ids, type Routes, sending } from "./attempt";
import * as bank from "./bank";
import * as checkout from "./checkout";
import * as imports from "./imports";
import * as loyalty from "./loyalty";
import * as mail from "./mail";
import * as memories from "./memories";
import * as notes from "./notes";
import * as notifications from "./notifications";
import * as purchases from "./purchases";
import * as tools from "./tools";

export type { Attempt, Ids } from "./attempt";

const AREAS = [
  account,
  mail,
  purchases,
  bank,
  imports,
  memories,
  loyalty,
  notes,
  alerts,
  checkout,
  notifications,
  tools,
];

/** Every route and method, in an order in which the owner's calls leave what later ones need. */
export const ROUTES: Routes = Object.assign(
  {},
  ...AREAS.map(({ reads }) => reads),
  ...AREAS.map(({ writes }) => writes),
  ...AREAS.toReversed().map(({ removals }) => removals),
  { "DELETE /api/account": sending(200, { confirm: "delete everything" }) },
);

export async function findIds(userId: string): Promise<Ids> {
  const ids = {};
  for (const area of AREAS) Object.assign(ids, await area.findIds(userId));
  return ids;
}
