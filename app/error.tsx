"use client";

import { PageError, type PageErrorProps } from "@/components/shell/page-error";
import { Standalone } from "@/components/shell/standalone";

export default function RootError(props: PageErrorProps) {
  return (
    <Standalone>
      <PageError {...props} />
    </Standalone>
  );
}
