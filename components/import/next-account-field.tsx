"use client";

import { useEffect } from "react";
import { AccountNameInput } from "@/components/bank/account-name-input";
import { Field } from "@/components/ui/field";
import { nextAccount } from "./whereabouts";

export function NextAccountField() {
  // A name that is out of sight must not take a file that is dropped elsewhere.
  useEffect(() => () => nextAccount.set(""), []);
  return (
    <Field
      label="Account of the next bank file"
      className="text-[0.8125rem] text-muted sm:flex-row sm:items-center sm:gap-3"
    >
      <AccountNameInput
        value={nextAccount.useValue()}
        onChange={nextAccount.set}
        placeholder="Optional, such as Joint Visa"
        className="sm:w-64"
      />
    </Field>
  );
}
