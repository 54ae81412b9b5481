"use client";

import { Plus } from "lucide-react";
import { type SubmitEvent, useState } from "react";
import { api } from "@/components/hooks/api";
import { useAction } from "@/components/hooks/use-action";
import { Button } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { cn } from "@/components/ui/cn";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/input";
import { Switch } from "@/components/ui/switch";
import type { UserCategory } from "@/lib/catalog/user-categories";
import type { CategoryChanges } from "@/lib/features/memories/contract";
import { CategorySelect } from "./category-select";
import { useCategories } from "./context";

const change = (key: string, body: CategoryChanges) =>
  api(`/api/categories/${encodeURIComponent(key)}`, { method: "PATCH", body });

function CategoryDialog({
  category: { key, ...before },
  onClose,
}: {
  category: UserCategory;
  onClose: () => void;
}) {
  const [draft, setDraft] = useState(before);
  const save = useAction(() => change(key, draft), {
    success: "Category saved",
    undo: () => change(key, before),
    inlineError: true,
  });
  return (
    <ConfirmDialog
      open
      onOpenChange={onClose}
      title={before.name}
      variant="primary"
      confirmLabel="Save"
      onConfirm={save.run}
    >
      <div className="space-y-5">
        <Field label="Name" error={save.error}>
          <Input
            value={draft.name}
            maxLength={40}
            onChange={({ target }) => setDraft({ ...draft, name: target.value })}
          />
        </Field>
        {key !== "other" && (
          <Field
            label="Merge into"
            hint="All that is in it, now and later, counts there. You can part them again."
          >
            <CategorySelect
              none="Not merged"
              value={draft.mergedInto}
              onChange={(mergedInto) => setDraft({ ...draft, mergedInto })}
            />
          </Field>
        )}
        <Switch
          label="Hide"
          hint="It is no longer offered. What is in it still shows in reports."
          checked={draft.isHidden}
          onCheckedChange={(isHidden) => setDraft({ ...draft, isHidden })}
        />
      </div>
    </ConfirmDialog>
  );
}

function NewCategory() {
  const [name, setName] = useState("");
  const add = useAction(() => api("/api/categories", { body: { name } }), {
    success: "Category added",
    onSuccess: () => setName(""),
  });

  function submit(event: SubmitEvent) {
    event.preventDefault();
    add.run();
  }

  return (
    <form onSubmit={submit} className="flex max-w-sm gap-2">
      <Input
        aria-label="New category"
        placeholder="Allotment"
        maxLength={40}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit" pending={add.pending} disabled={!name.trim()}>
        <Plus />
        Add
      </Button>
    </form>
  );
}

export function CategoryList() {
  const { all, offered, nameOf } = useCategories();
  const [open, setOpen] = useState<UserCategory | null>(null);
  return (
    <Card className="space-y-4">
      <ul className="flex flex-wrap gap-2">
        {all.map((category) => (
          <li key={category.key} className="max-w-full">
            <Button
              size="sm"
              className={cn(
                "max-w-full",
                !offered.includes(category) &&
                  "border-dashed bg-transparent font-normal text-subtle shadow-none",
              )}
              onClick={() => setOpen(category)}
            >
              <span className="truncate">
                {category.name}
                {category.mergedInto
                  ? `, in ${nameOf(category.mergedInto)}`
                  : category.isHidden && ", hidden"}
              </span>
            </Button>
          </li>
        ))}
      </ul>
      <NewCategory />
      {open && <CategoryDialog category={open} onClose={() => setOpen(null)} />}
    </Card>
  );
}
