import { NewToken } from "@/components/account/new-token";
import { TokenList } from "@/components/account/token-list";
import { CopyField } from "@/components/ui/copy-field";
import { Section } from "@/components/ui/section";
import { listApiTokens } from "@/lib/platform/auth/api-tokens";
import { requireUser } from "@/lib/platform/auth/session";
import { config } from "@/lib/platform/config";

export const metadata = { title: "API tokens" };

export default async function TokensPage() {
  const user = await requireUser();
  const tokens = await listApiTokens(user.id);
  return (
    <>
      <Section
        title="API tokens"
        description="A token lets a script read and change everything that you can."
      >
        <div className="space-y-4">
          <NewToken activeIds={tokens.map(({ id }) => id)} />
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
