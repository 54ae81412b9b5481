"use client";

import type { ComponentProps } from "react";
import { Select } from "@/components/ui/select";
import { type CategoryKey, categoryKeySchema } from "@/lib/catalog/user-categories";
import { useCategories } from "./context";

interface CategorySelectProps extends Omit<ComponentProps<typeof Select>, "value" | "onChange"> {
  value: CategoryKey | null;
  onChange: (category: CategoryKey | null) => void;
  /** The label of the choice of none. Without it there is no such choice. */
  none?: string;
}

export function CategorySelect({ value, onChange, none, ...props }: CategorySelectProps) {
  const { all, offered } = useCategories();
  return (
    <Select
      value={value ?? ""}
      onChange={({ target }) => onChange(categoryKeySchema.safeParse(target.value).data ?? null)}
      {...props}
    >
      {none && <option value="">{none}</option>}
      {all
        .filter((category) => offered.includes(category) || category.key === value)
        .map(({ key, name }) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
    </Select>
  );
}
