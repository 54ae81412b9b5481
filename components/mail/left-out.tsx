import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { countOf, formatCount } from "@/lib/base/counts";
import { formatDay } from "@/lib/base/dates";
import type { MailboxStatus } from "@/lib/features/mail/contract";
import { exportHostOf } from "@/lib/features/mail/contract";
import { ImapDialog } from "./imap-dialog";

interface LeftOutProps {
  mailbox: MailboxStatus;
  retry: { pending: boolean; run: () => unknown };
}

/** The folders and messages that the server holds back, and how to get them. */
export function LeftOut({ mailbox, retry }: LeftOutProps) {
  const { folderProblems, refused, server, health } = mailbox;
  const isCutShort = folderProblems.some(({ shownFrom }) => shownFrom);
  const exportHost = isCutShort && server ? exportHostOf(server.host) : undefined;
  const isRetried = refused.count > 0 || folderProblems.some(({ shownFrom }) => !shownFrom);
  const unlisted = refused.count - refused.messages.length;
  const summary = [
    folderProblems.length > 0 && `mail in ${countOf(folderProblems.length, "folder")}`,
    refused.count > 0 && countOf(refused.count, "message"),
  ].filter(Boolean);
  const entries = [
    ...folderProblems.map(({ folder, reason, shownFrom }) => ({
      label: shownFrom ? `${folder}, before ${formatDay(shownFrom.slice(0, 10))}` : folder,
      reason,
    })),
    ...refused.messages,
  ];
  return (
    <Disclosure className="text-[0.8125rem]" summary={`Left out: ${summary.join(", and ")}`}>
      <ul aria-label="Left out" className="space-y-2 wrap-anywhere">
        {entries.map(({ label, reason }, index) => (
          <li key={index}>
            <p className="font-medium">{label}</p>
            <p className="text-subtle">{reason}</p>
          </li>
        ))}
        {unlisted > 0 && <li className="text-subtle">And {formatCount(unlisted)} more.</li>}
      </ul>
      <div className="mt-3 flex flex-wrap items-center gap-2 empty:hidden">
        {exportHost && (
          <ImapDialog
            mailbox={mailbox}
            newHost={exportHost}
            trigger={<Button size="sm">Change server</Button>}
          />
        )}
        {isRetried && health !== "reconnect" && (
          <>
            <Button size="sm" pending={retry.pending} onClick={() => retry.run()}>
              Try these again
            </Button>
            <span className="text-subtle">Keepsake also keeps trying by itself.</span>
          </>
        )}
      </div>
    </Disclosure>
  );
}
