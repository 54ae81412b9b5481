import { FirstRunForm } from "@/components/notes/first-run-form";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/section";
import { dayIn } from "@/lib/base/dates";
import { getUnderstanding } from "@/lib/features/notes";
import { suggestLimitsFor } from "@/lib/features/spending";
import type { User } from "@/lib/platform/db/generated/client";
import { TryOnPast } from "./try-on-past";

export async function ReplaySection({ user, startsAtOnce }: { user: User; startsAtOnce: boolean }) {
  const { id: userId, currency, timeZone } = user;
  const { limits, rules, goals } = await getUnderstanding(userId);
  const ruleCount = limits.length + rules.length + goals.length;
  const suggestions =
    ruleCount === 0 ? await suggestLimitsFor({ userId, currency, day: dayIn(timeZone) }) : null;
  return (
    <Section
      title="What your rules would have done"
      description="Each purchase is weighed with what was known on its day. Nothing is recorded."
    >
      {suggestions && (
        <Notice
          title="You have no rules yet"
          action={<FirstRunForm suggestions={suggestions} currency={currency} />}
        >
          Until you do, only what you have bought before can cause a pause. A first draft takes a minute.
        </Notice>
      )}
      {/* New rules make an earlier result wrong. */}
      <TryOnPast key={ruleCount} startsAtOnce={startsAtOnce} />
    </Section>
  );
}
