import { join } from "node:path";
import { ModelRecord } from "@/components/checkout/model-record";
import { ModelSetup } from "@/components/model/model-setup";
import { TestModelButton } from "@/components/model/test-button";
import { WhatIsSent } from "@/components/model/what-is-sent";
import { Card } from "@/components/ui/card";
import { Progress } from "@/components/ui/progress";
import { Section } from "@/components/ui/section";
import { usageToday } from "@/lib/ai/usage";
import { requireUser } from "@/lib/auth/session";
import { config } from "@/lib/config";

export const metadata = { title: "Model" };

const PROVIDER_NAMES = { openai: "OpenAI", vertex: "Vertex AI", compatible: "an OpenAI-compatible server" };

const count = (value: number) => value.toLocaleString("en-US");

export default async function ModelSettingsPage() {
  const user = await requireUser();
  const { model, dataDir } = config();
  if (!model) {
    return (
      <>
        <Section title="Engine">
          <Card>
            <p className="font-display text-2xl">Built in</p>
            <p className="mt-1 text-muted">
              Plain code reads your receipts and weighs your purchases. It costs nothing, and nothing leaves
              this server.
            </p>
          </Card>
        </Section>
        {user.isOwner && <ModelSetup envFile={join(dataDir, ".env")} />}
      </>
    );
  }
  return (
    <>
      <Section title="Engine" actions={<TestModelButton />}>
        <Card>
          <p className="font-display text-2xl break-words">{model.id}</p>
          <p className="mt-1 text-muted">
            Served by {PROVIDER_NAMES[model.provider]}. Search and recall use{" "}
            {model.embeddingId ?? "the bundled embedder"}.
          </p>
        </Card>
      </Section>
      <Usage userId={user.id} />
      <ModelRecord userId={user.id} />
      <WhatIsSent embeds={model.embeddingId !== null} />
    </>
  );
}

async function Usage({ userId }: { userId: string }) {
  const { tokens, byPurpose } = await usageToday(userId);
  const cap = config().dailyTokenCap;
  return (
    <Section
      title="Today"
      description={cap && "At the cap, work pauses until midnight UTC. Nothing is dropped."}
    >
      <Card className="space-y-3">
        <p className="text-muted">
          <span className="figure text-3xl text-ink">{count(tokens)}</span> {cap && `of ${count(cap)}`} tokens
        </p>
        {cap && (
          <Progress
            label="Tokens used today"
            value={tokens}
            max={cap}
            tone={tokens < cap ? "accent" : "warning"}
          />
        )}
        <ul className="flex flex-wrap gap-x-5 gap-y-1 text-[0.8125rem] text-subtle tabular-nums">
          {byPurpose.map(({ purpose, tokens: used }) => (
            <li key={purpose} className="first-letter:uppercase">
              {purpose}: {count(used)}
            </li>
          ))}
        </ul>
      </Card>
    </Section>
  );
}
