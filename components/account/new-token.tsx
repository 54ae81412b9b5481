"use client";

import { type SubmitEvent, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { CopyField } from "@/components/ui/copy-field";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";

interface Created {
  id: string;
  token: string;
}

/** `activeIds` are the tokens that work, so that one that was revoked is no longer offered for copying. */
export function NewToken({ activeIds }: { activeIds: string[] }) {
  const [name, setName] = useState("");
  const [created, setCreated] = useState<Created | null>(null);
  const create = useAction(() => api<Created>("/api/tokens", { body: { name } }), {
    onSuccess(reply) {
      setCreated(reply);
      setName("");
    },
  });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void create.run();
  }

  return (
    <Card className="space-y-4">
      <form className="flex flex-wrap items-end gap-3" onSubmit={submit}>
        <Field label="Name" className="min-w-48 flex-1">
          <Input
            required
            maxLength={60}
            placeholder="Nightly bank script"
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
        </Field>
        <Button type="submit" variant="primary" pending={create.pending}>
          Create token
        </Button>
      </form>
      {created && activeIds.includes(created.id) && (
        <>
          <Notice tone="positive">
            Copy it now. Keepsake keeps only its hash, so it cannot show it again.
          </Notice>
          <CopyField value={created.token} label="token" />
        </>
      )}
    </Card>
  );
}
