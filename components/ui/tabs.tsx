"use client";

import { Tabs as Primitive } from "radix-ui";
import type { ComponentProps, ReactNode } from "react";
import { TAB_CLASSES, TAB_LIST_CLASSES } from "./tab-classes";

interface TabsProps extends Omit<ComponentProps<typeof Primitive.Root>, "children"> {
  label: string;
  tabs: readonly { value: string; label: ReactNode; content: ReactNode }[];
}

export function Tabs({ label, tabs, ...props }: TabsProps) {
  return (
    <Primitive.Root defaultValue={tabs[0]?.value} {...props}>
      <Primitive.List aria-label={label} className={TAB_LIST_CLASSES}>
        {tabs.map((tab) => (
          <Primitive.Trigger key={tab.value} value={tab.value} className={TAB_CLASSES}>
            {tab.label}
          </Primitive.Trigger>
        ))}
      </Primitive.List>
      {tabs.map((tab) => (
        <Primitive.Content key={tab.value} value={tab.value} className="mt-5 rounded-sm">
          {tab.content}
        </Primitive.Content>
      ))}
    </Primitive.Root>
  );
}
