import { join } from "node:path";
import { ModelCard } from "@/components/model/model-card";
import { ModelSetup } from "@/components/model/model-setup";
import { ModelUse } from "@/components/model/model-use";
import { WhatIsSent } from "@/components/model/what-is-sent";
import { Section } from "@/components/ui/section";
import { requireUser } from "@/lib/platform/auth/session";
import { config } from "@/lib/platform/config";

export const metadata = { title: "Model" };

const PROVIDER_NAMES = { openai: "OpenAI", vertex: "Vertex AI", compatible: "an OpenAI-compatible server" };

export default async function ModelSettingsPage() {
  const user = await requireUser();
  const { model, dataDir } = config();
  if (!model) {
    return (
      <>
        <Section title="Engine">
          <ModelCard
            name="Built in"
            description="Plain code reads your receipts and weighs your purchases. It costs nothing, and nothing leaves this server."
          />
        </Section>
        {user.isOwner && <ModelSetup envFile={join(dataDir, ".env")} />}
      </>
    );
  }
  return (
    <>
      <Section title="Engine">
        <ModelCard
          name={model.id}
          description={`Served by ${PROVIDER_NAMES[model.provider]}. Search and recall use ${model.embeddingId ?? "the bundled embedder"}.`}
        />
      </Section>
      <ModelUse userId={user.id} />
      <WhatIsSent embeds={model.embeddingId !== null} />
    </>
  );
}
