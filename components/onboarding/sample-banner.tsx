import { CircleCheck, LoaderCircle, Sparkles } from "lucide-react";
import type { SampleState } from "@/lib/features/sample";
import { SAMPLE_CURRENCY } from "@/lib/features/sample/contract";
import { RemoveSampleButton } from "./sample-buttons";

const SPINNER = <LoaderCircle aria-hidden className="animate-spin" />;
const NOTES_STAY = "Lines that you wrote in your notes stay.";

const BANNERS = {
  loading: {
    icon: SPINNER,
    title: "Loading sample data…",
    detail: "It is read and matched just as your own would be.",
  },
  ready: {
    icon: <Sparkles aria-hidden />,
    title: "This is sample data.",
    detail: "It goes by itself when you add a file, mail or a card of your own.",
  },
  removing: { icon: SPINNER, title: "Removing sample data…", detail: NOTES_STAY },
  removed: {
    icon: <CircleCheck aria-hidden />,
    title: "The sample was removed, now that you have data of your own.",
    detail: NOTES_STAY,
  },
};

export function SampleBanner({ status, currency }: { status: SampleState["status"]; currency: string }) {
  const { icon, title, detail } = BANNERS[status];
  return (
    <section
      aria-label="Sample data"
      className="-mt-3 mb-6 flex min-h-10 items-center gap-2.5 rounded-xl border border-accent/15 bg-accent-soft py-1 pr-1.5 pl-3.5 text-[0.8125rem] md:-mt-7 [&>svg]:size-4 [&>svg]:shrink-0 [&>svg]:text-accent"
    >
      {icon}
      <p aria-live="polite" className="min-w-0 flex-1">
        <span className="font-medium">{title}</span>{" "}
        {status === "ready" && currency !== SAMPLE_CURRENCY && (
          <span className="max-sm:block">It is in US dollars. </span>
        )}
        <span className="text-muted max-sm:hidden">{detail}</span>
      </p>
      <RemoveSampleButton>{status === "removed" ? "Dismiss" : "Remove sample"}</RemoveSampleButton>
    </section>
  );
}
