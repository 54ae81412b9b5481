import { useAction } from "@/components/hooks/use-action";
import { usePoll } from "@/components/hooks/use-poll";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import type { LinkOption } from "@/lib/features/memories/contract";
import type { Page } from "@/lib/platform/http/pages";
import { RecordLine } from "./record-line";
import { choosePairs, memoryPath } from "./requests";

interface LinkPickerProps {
  memoryId: string;
  wanted: "receipt" | "charge";
  onLinked: () => void;
}

const choose = ({ purchaseId, transactionId }: LinkOption, linked: true | null) =>
  choosePairs({ pairs: [{ purchaseId, transactionId }], linked });

export function LinkPicker({ memoryId, wanted, onLinked }: LinkPickerProps) {
  const { data, error } = usePoll<Page<LinkOption>>(`${memoryPath(memoryId)}/link-options`, { every: 0 });
  const link = useAction((option: LinkOption) => choose(option, true), {
    success: "Linked. They now count as one.",
    undo: (_, option) => choose(option, null),
    onSuccess: onLinked,
  });
  if (error) return <Notice tone="danger">{error.message}</Notice>;
  if (!data) return <Skeleton className="h-14" />;
  if (data.items.length === 0) return <Notice>There is no unmatched {wanted} around that date.</Notice>;
  return (
    <ul
      aria-label={`Possible ${wanted}s`}
      className="max-h-72 divide-y overflow-y-auto rounded-xl bg-sunken/60"
    >
      {data.items.map((option) => (
        <li
          key={`${option.purchaseId} ${option.transactionId}`}
          className="flex items-center gap-3 px-3 py-2"
        >
          <RecordLine record={option} />
          <Button
            size="sm"
            aria-label={`Link ${option.text}`}
            disabled={link.pending}
            onClick={() => link.run(option)}
          >
            Link
          </Button>
        </li>
      ))}
    </ul>
  );
}
