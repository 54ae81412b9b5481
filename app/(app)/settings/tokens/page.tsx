import { join } from "node:path";
import { AssistantSetup } from "@/components/account/assistant-setup";
import { NewToken } from "@/components/account/new-token";
import { TokenList } from "@/components/account/token-list";
import { CopyField } from "@/components/ui/copy-field";
import { Section } from "@/components/ui/section";
import { listApiTokens } from "@/lib/platform/auth/api-tokens";
import { requireUser } from "@/lib/platform/auth/session";
import { config } from "@/lib/platform/config";
import { packageRoot } from "@/lib/platform/config/package-root";

export const metadata = { title: "API tokens" };

export default async function TokensPage() {
  const user = await requireUser();
  const tokens = await listApiTokens(user.id);
  const activeIds = tokens.map(({ id }) => id);
  // A desktop app does not have the shell's PATH.
  const command = user.isOwner
    ? [process.execPath, join(packageRoot(), "bin", "keepsake.mjs")]
    : ["keepsake"];
  return (
    <>
      <Section
        title="Assistants"
        description="Ask about your purchases from any assistant that speaks MCP. Its token only reads. What it reads goes to that assistant's provider."
      >
        <div className="space-y-4">
          <AssistantSetup url={config().url} command={command} activeIds={activeIds} />
          <TokenList tokens={tokens.filter(({ scope }) => scope === "read")} />
        </div>
      </Section>
      <Section
        title="API tokens"
        description="A token lets a script read and change everything that you can."
      >
        <div className="space-y-4">
          <NewToken activeIds={activeIds} />
          <TokenList tokens={tokens.filter(({ scope }) => scope === "full")} />
        </div>
      </Section>
      <Section
        title="Using one"
        description={
          <>
            Every route is described in the{" "}
            <a className="link" href="/api/openapi.json">
              OpenAPI document
            </a>
            .
          </>
        }
      >
        <CopyField
          label="example command"
          value={`curl -H "Authorization: Bearer TOKEN" ${config().url}/api/memories`}
        />
      </Section>
    </>
  );
}
