"use client";

import type { ComponentProps } from "react";
import { Button } from "@/components/ui/button";
import type { RuleKind } from "@/lib/catalog/rules/reading";
import { useRuleSheet } from "./use-rule-sheet";

type Props = Omit<ComponentProps<typeof Button>, "form"> & {
  form: { rule?: string; add?: RuleKind; name?: string };
};

/** Opens a form of the page's `RuleSheets`. */
export function OpenRuleButton({ form, ...props }: Props) {
  const [, open] = useRuleSheet();
  return <Button onClick={() => open(form)} {...props} />;
}
