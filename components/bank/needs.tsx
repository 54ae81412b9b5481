import type { NeedsGroup } from "@/components/needs/group";
import { countOf } from "@/lib/base/counts";
import type { BankNeeds } from "@/lib/features/bank";
import { DoubtfulAccountRow } from "./doubtful-account-row";
import { UnreadRow } from "./unread-row";

export function bankGroups({ accounts, unreadRows, unreadCount }: BankNeeds): NeedsGroup[] {
  return [
    {
      title: "The same account?",
      description: "Their files do not say. Until you do, a row that both have counts once.",
      rows: accounts.map((doubt) => <DoubtfulAccountRow key={doubt.account.id} {...doubt} />),
    },
    {
      title: "Bank rows that could not be read",
      description: "Your totals lack them until you type them in.",
      bundle: {
        count: unreadCount,
        summary: countOf(unreadCount, "row"),
        unlisted: unreadCount - unreadRows.length,
      },
      rows: unreadRows.map((row, index) => (
        <UnreadRow key={row.id} row={row} offersAll={row.importId !== unreadRows[index - 1]?.importId} />
      )),
    },
  ];
}
