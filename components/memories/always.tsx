import { useCategories } from "@/components/categories/context";
import { deleteChoice, saveChoice } from "@/components/choices/requests";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { type MemoryView, PILE_LABELS } from "@/lib/features/memories/contract";
import { useChange } from "./use-change";

interface OfferProps {
  memory: MemoryView;
  onDone: () => void;
}

function Offer({
  merchant,
  choice,
  pending,
  onAccept,
}: {
  merchant: string;
  choice: string;
  pending: boolean;
  onAccept: () => void;
}) {
  return (
    <div
      role="status"
      className="flex flex-wrap items-center justify-between gap-2 rounded-xl bg-sunken/70 py-2 pr-2 pl-3"
    >
      <p className="min-w-0 flex-1 basis-40 wrap-anywhere text-muted">
        Only this memory is in {choice}. Is all of {merchant}?
      </p>
      <Button size="sm" pending={pending} onClick={onAccept}>
        Always for this merchant
      </Button>
    </div>
  );
}

export function AlwaysCategory({ memory: { id, merchant, category }, onDone }: OfferProps) {
  const name = useCategories().nameOf(category);
  const change = useChange(id);
  const accept = async () =>
    (await change.run({ merchantCategory: category }, `All of ${merchant} is in ${name}`)) && onDone();
  return <Offer merchant={merchant} choice={name} pending={change.pending} onAccept={accept} />;
}

export function AlwaysPile({ memory: { merchant, pile }, onDone }: OfferProps) {
  const save = useAction(() => saveChoice({ when: { merchant }, set: { pile } }), {
    success: `${merchant} is sorted from now on`,
    undo: deleteChoice,
    onSuccess: onDone,
  });
  return (
    pile && (
      <Offer
        merchant={merchant}
        choice={PILE_LABELS[pile]}
        pending={save.pending}
        onAccept={() => save.run()}
      />
    )
  );
}
