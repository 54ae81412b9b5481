import { Orb } from "@/components/ui/orb";

export function Wordmark() {
  return (
    <span className="inline-flex items-center gap-2.5">
      <Orb pile="want" size={18} />
      <span className="translate-y-0.5 font-display text-2xl leading-none font-medium tracking-tight">
        Keepsake
      </span>
    </span>
  );
}
