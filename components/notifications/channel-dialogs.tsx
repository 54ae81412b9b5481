"use client";

import { type ReactNode, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";

type Control = { value: string; onChange: (event: { target: { value: string } }) => void };

interface ChannelDialogProps<Name extends string> {
  label: string;
  description: string;
  blank: Record<Name, string>;
  toBody: (draft: Record<Name, string>) => unknown;
  children: (control: (name: Name) => Control, draft: Record<Name, string>) => ReactNode;
}

function ChannelDialog<Name extends string>({
  label,
  description,
  blank,
  toBody,
  children,
}: ChannelDialogProps<Name>) {
  const [draft, setDraft] = useState(blank);
  const add = useAction(() => api("/api/channels", { body: toBody(draft) }), {
    success: "Turned on",
    inlineError: true,
    onSuccess: () => setDraft(blank),
  });
  const control = (name: Name): Control => ({
    value: draft[name],
    onChange: ({ target }) => setDraft({ ...draft, [name]: target.value }),
  });
  return (
    <ConfirmDialog
      trigger={<Button>{label}</Button>}
      title={label}
      description={description}
      variant="primary"
      confirmLabel="Turn on"
      onConfirm={add.run}
    >
      <div className="space-y-4">
        {children(control, draft)}
        {add.error && <Notice tone="danger">{add.error}</Notice>}
      </div>
    </ConfirmDialog>
  );
}

const usualPort = (security: string) => (security === "tls" ? "465" : "587");

export function DigestDialog() {
  return (
    <ChannelDialog
      label="Set up the digest"
      description="It is sent through your own mail provider. Setting up the same address again replaces its password."
      blank={{ to: "", host: "", security: "tls", port: "", username: "", password: "" }}
      toBody={({ port, username, ...draft }) => ({
        ...draft,
        kind: "mail",
        port: Number(port || usualPort(draft.security)),
        username: username || (draft.password && draft.to),
        from: username.includes("@") ? username : undefined,
      })}
    >
      {(control, draft) => (
        <>
          <Field label="Send it to">
            <Input type="email" autoCapitalize="none" {...control("to")} />
          </Field>
          <Field label="SMTP server">
            <Input placeholder="smtp.example.com" autoCapitalize="none" {...control("host")} />
          </Field>
          <div className="grid grid-cols-2 gap-4">
            <Field label="Security">
              <Select {...control("security")}>
                <option value="tls">TLS</option>
                <option value="starttls">STARTTLS</option>
              </Select>
            </Field>
            <Field label="Port">
              <Input type="number" placeholder={usualPort(draft.security)} {...control("port")} />
            </Field>
          </div>
          <Field label="User name" hint="If it is not the address above.">
            <Input autoCapitalize="none" autoComplete="off" {...control("username")} />
          </Field>
          <Field label="App password">
            <Input type="password" autoComplete="off" {...control("password")} />
          </Field>
        </>
      )}
    </ChannelDialog>
  );
}

export function NtfyDialog() {
  return (
    <ChannelDialog
      label="Use ntfy"
      description="On an open server anyone who knows the topic can read it, so choose one that cannot be guessed."
      blank={{ url: "", token: "" }}
      toBody={(draft) => ({ ...draft, kind: "ntfy" })}
    >
      {(control) => (
        <>
          <Field label="The topic's address">
            <Input type="url" placeholder="https://ntfy.sh/…" {...control("url")} />
          </Field>
          <Field label="Access token" hint="Only for a protected topic.">
            <Input type="password" autoComplete="off" {...control("token")} />
          </Field>
        </>
      )}
    </ChannelDialog>
  );
}

export function FeedButton() {
  const add = useAction(() => api("/api/channels", { body: { kind: "calendar" } }));
  return (
    <Button pending={add.pending} onClick={() => add.run()}>
      Create a feed
    </Button>
  );
}
