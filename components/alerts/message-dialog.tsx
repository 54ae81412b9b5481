import { Mail } from "lucide-react";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy-button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Textarea } from "@/components/ui/textarea";
import type { Alert } from "@/lib/features/alerts/contract";

export function MessageDialog({
  message: { to, subject, body },
}: {
  message: NonNullable<Alert["message"]>;
}) {
  const [text, setText] = useState(body);
  const encoded = (value: string) => encodeURIComponent(value.toWellFormed().replaceAll("\n", "\r\n"));
  return (
    <Dialog
      trigger={<Button size="sm">Write to the shop</Button>}
      title="Write to the shop"
      description="Keepsake sends nothing. Copy this into the shop's form, or open it in your mail program."
      focusPanel
      footer={
        <>
          <CopyButton value={text}>Copy</CopyButton>
          <Button variant="primary" asChild>
            <a href={`mailto:${to}?subject=${encoded(subject.replace(/\s+/g, " "))}&body=${encoded(text)}`}>
              <Mail />
              Open in mail
            </a>
          </Button>
        </>
      }
    >
      <Field label={subject}>
        <Textarea rows={9} value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
    </Dialog>
  );
}
