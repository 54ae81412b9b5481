import { LoaderCircle, Sparkles } from "lucide-react";
import type { SampleStatus } from "@/lib/db/generated/enums";
import { SAMPLE_CURRENCY } from "@/lib/sample/story/types";
import { RemoveSampleButton } from "./sample-buttons";

const WORDING: Record<SampleStatus, { title: string; detail: string }> = {
  loading: { title: "Loading sample data…", detail: "It is read and matched just as your own would be." },
  ready: { title: "This is sample data.", detail: "Anything of your own stays when you remove it." },
  removing: { title: "Removing sample data…", detail: "Anything of your own stays." },
};

export function SampleBanner({ status, currency }: { status: SampleStatus; currency: string }) {
  const { title, detail } = WORDING[status];
  return (
    <section
      aria-label="Sample data"
      className="-mt-3 mb-6 flex min-h-10 items-center gap-2.5 rounded-xl border border-accent/15 bg-accent-soft py-1 pr-1.5 pl-3.5 text-[0.8125rem] md:-mt-7 [&>svg]:size-4 [&>svg]:shrink-0 [&>svg]:text-accent"
    >
      {status === "ready" ? <Sparkles aria-hidden /> : <LoaderCircle aria-hidden className="animate-spin" />}
      <p aria-live="polite" className="min-w-0 flex-1">
        <span className="font-medium">{title}</span>{" "}
        {status === "ready" && currency !== SAMPLE_CURRENCY && (
          <span className="max-sm:block">It is in US dollars. </span>
        )}
        <span className="text-muted max-sm:hidden">{detail}</span>
      </p>
      {status !== "removing" && <RemoveSampleButton />}
    </section>
  );
}
