"use client";

import { type ReactNode, useId, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Notice } from "@/components/ui/notice";
import { Select } from "@/components/ui/select";
import type { MailboxStatus } from "@/lib/features/mail/contract";
import { isMicrosoftAddress, providerOf } from "@/lib/features/mail/contract";
import { DEFAULT_MONTHS, PeriodSelect } from "./period-select";

const USUAL_PORTS = { tls: "993", starttls: "143" };
const MICROSOFT_HINT = "Outlook.com and Hotmail take no app passwords. Forward receipts, or import files.";

interface ImapDialogProps {
  trigger: ReactNode;
  /** Gives this one a new password. */
  mailbox?: MailboxStatus;
  /** Moves it to this server, to fetch the past mail that its own holds back. */
  newHost?: string;
}

export function ImapDialog({ trigger, mailbox, newHost }: ImapDialogProps) {
  const asksPeriod = !mailbox || newHost !== undefined;
  const formId = useId();
  const server = mailbox?.server;
  const [open, setOpen] = useState(false);
  const [username, setUsername] = useState(server?.username ?? mailbox?.address ?? "");
  const [password, setPassword] = useState("");
  const [typedHost, setTypedHost] = useState(newHost ?? server?.host);
  const [typedPort, setTypedPort] = useState(server?.port.toString());
  const [security, setSecurity] = useState(server?.security ?? "tls");
  const [months, setMonths] = useState(asksPeriod ? DEFAULT_MONTHS : 0);
  const provider = providerOf(username);
  const host = typedHost ?? provider?.host ?? "";
  const port = typedPort ?? USUAL_PORTS[security];

  const connect = useAction(
    () =>
      api("/api/mailboxes/imap", {
        body: { username, password, host, port: Number(port), security, months },
      }),
    {
      success: "Mailbox connected",
      inlineError: true,
      onSuccess() {
        setOpen(false);
        setPassword("");
      },
    },
  );

  return (
    <Dialog
      trigger={trigger}
      open={open}
      onOpenChange={setOpen}
      title={mailbox ? "Reconnect this mailbox" : "Connect with IMAP"}
      description="Keepsake only reads: nothing is moved, deleted or marked as read."
      footer={
        <Button type="submit" form={formId} variant="primary" pending={connect.pending}>
          Connect
        </Button>
      }
    >
      <form
        id={formId}
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          void connect.run();
        }}
      >
        <Field label="Address or user name" error={isMicrosoftAddress(username) ? MICROSOFT_HINT : null}>
          <Input
            required
            autoFocus
            autoCapitalize="none"
            value={username}
            onChange={({ target }) => setUsername(target.value)}
          />
        </Field>
        <Field
          label="App password"
          hint={provider?.passwordHint ?? "Make one in your account's security settings."}
        >
          <Input
            required
            type="password"
            autoComplete="off"
            value={password}
            onChange={({ target }) => setPassword(target.value)}
          />
        </Field>
        <Field label="Server">
          <Input
            required
            placeholder="imap.example.com"
            autoCapitalize="none"
            value={host}
            onChange={({ target }) => setTypedHost(target.value)}
          />
        </Field>
        <div className="grid grid-cols-2 gap-4">
          <Field label="Security">
            <Select
              value={security}
              onChange={({ target }) => setSecurity(target.value === "tls" ? "tls" : "starttls")}
            >
              <option value="tls">TLS</option>
              <option value="starttls">STARTTLS</option>
            </Select>
          </Field>
          <Field label="Port">
            <Input
              required
              type="number"
              min={1}
              max={65535}
              value={port}
              onChange={({ target }) => setTypedPort(target.value)}
            />
          </Field>
        </div>
        {asksPeriod && <PeriodSelect value={months} onChange={setMonths} allowNone />}
        {connect.error && <Notice tone="danger">{connect.error}</Notice>}
      </form>
    </Dialog>
  );
}
