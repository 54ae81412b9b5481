"use client";

import { type ComponentProps, useId, useState } from "react";
import { api } from "@/components/hooks/api";
import { Input } from "@/components/ui/input";
import type { Page } from "@/lib/platform/http/pages";
import type { NamedAccount } from "./requests";

interface AccountNameInputProps extends Omit<ComponentProps<typeof Input>, "onChange"> {
  onChange: (name: string) => void;
}

/** Takes any name, and suggests those of the accounts that there are. */
export function AccountNameInput({ onChange, ...props }: AccountNameInputProps) {
  const listId = useId();
  const [accounts, setAccounts] = useState<NamedAccount[]>([]);
  const suggest = () =>
    api<Page<NamedAccount>>("/api/bank/accounts").then(
      ({ items }) => setAccounts(items),
      () => setAccounts([]),
    );
  return (
    <>
      <Input
        list={listId}
        maxLength={80}
        autoComplete="off"
        onFocus={suggest}
        onChange={({ target }) => onChange(target.value)}
        {...props}
      />
      <datalist id={listId}>
        {accounts.map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
    </>
  );
}
