"use client";

import { type FormEvent, useId, useState } from "react";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { type Brand, PROGRAMS } from "@/lib/catalog/loyalty/programs";
import { requestScan } from "./requests";

export function SearchDialog({ brand, onClose }: { brand: Brand; onClose: () => void }) {
  const formId = useId();
  const [query, setQuery] = useState("");
  const search = useAction(() => requestScan({ brands: [brand], query }), {
    inlineError: true,
    onSuccess() {
      onClose();
      // The scan's progress appears at the top of the page.
      window.scrollTo({ top: 0 });
    },
  });

  function submit(event: FormEvent) {
    event.preventDefault();
    search.run();
  }

  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Search for ${brand}`}
      description="If you remember something about the mail, say so and Keepsake will try that first."
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" form={formId} variant="primary" pending={search.pending}>
            Search
          </Button>
        </>
      }
    >
      <form id={formId} onSubmit={submit}>
        <Field
          label="Your own query"
          hint="Optional, and written as you would in Gmail's search box."
          error={search.error}
        >
          <Input
            value={query}
            onChange={(event) => setQuery(event.target.value)}
            placeholder={`from:${PROGRAMS[brand].domains[0]} before:2020/01/01`}
            maxLength={1000}
            autoComplete="off"
            spellCheck={false}
          />
        </Field>
      </form>
    </Dialog>
  );
}
