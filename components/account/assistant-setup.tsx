"use client";

import { useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { Notice } from "@/components/ui/notice";
import { Segmented } from "@/components/ui/segmented";

const CLIENTS = ["Claude Code", "Cursor", "Claude Desktop"] as const;

type Client = (typeof CLIENTS)[number];

function setupOf(client: Client, { url, command, token }: { url: string; command: string[]; token: string }) {
  const servers = (keepsake: object) => JSON.stringify({ mcpServers: { keepsake } });
  switch (client) {
    case "Claude Code":
      return [
        "Run this in a terminal.",
        `claude mcp add --transport http keepsake ${url}/api/mcp --header "Authorization: Bearer ${token}"`,
      ];
    case "Cursor":
      return [
        "Add this to ~/.cursor/mcp.json. Other clients take the same address and header.",
        servers({ url: `${url}/api/mcp`, headers: { Authorization: `Bearer ${token}` } }),
      ];
    case "Claude Desktop":
      return [
        "Add this to claude_desktop_config.json.",
        servers({
          command: command[0],
          args: [...command.slice(1), "mcp"],
          env: { KEEPSAKE_URL: url, KEEPSAKE_MCP_TOKEN: token },
        }),
      ];
  }
}

/** `command` starts Keepsake on the user's computer. `activeIds` are the tokens that still work. */
export function AssistantSetup({
  url,
  command,
  activeIds,
}: {
  url: string;
  command: string[];
  activeIds: string[];
}) {
  const [client, setClient] = useState<Client>("Claude Code");
  const [created, setCreated] = useState<{ id: string; token: string; client: Client } | null>(null);
  const create = useAction(
    () => api<{ id: string; token: string }>("/api/tokens", { body: { name: client, scope: "read" } }),
    {
      onSuccess: (reply) => setCreated({ ...reply, client }),
    },
  );
  const [hint, lines] =
    created?.client === client && activeIds.includes(created.id)
      ? setupOf(client, { url, command, ...created })
      : [];
  return (
    <Card className="space-y-4">
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Segmented
          label="Assistant"
          options={CLIENTS.map((value) => ({ value, label: value }))}
          value={client}
          onChange={setClient}
        />
        <Button pending={create.pending} onClick={() => create.run()}>
          Connect
        </Button>
      </div>
      {lines && (
        <>
          <Notice tone="positive">{hint} It holds a token that is shown only this once.</Notice>
          <CopyField value={lines} label="set-up" />
        </>
      )}
    </Card>
  );
}
