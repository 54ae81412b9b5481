import { Card } from "@/components/ui/card";
import { Section } from "@/components/ui/section";
import { modelRecord } from "@/lib/checkout/model-record";

export async function ModelRecord({ userId }: { userId: string }) {
  const { days, asked, late, failed } = await modelRecord(userId);
  return (
    <Section
      title="At checkout"
      description="When the model is too slow, the extension shows the built-in verdict."
    >
      <Card>
        {asked === 0 ? (
          <p className="text-muted">The model has not been asked about a purchase in the last {days} days.</p>
        ) : (
          <p className="text-muted">
            <span className="figure text-3xl text-ink">{late}</span> of {asked} missed the deadline in the
            last {days} days
            {failed > 0 && `, and ${failed} failed`}.
          </p>
        )}
      </Card>
    </Section>
  );
}
