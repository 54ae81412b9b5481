"use client";

import { Plus } from "lucide-react";
import { Button } from "@/components/ui/button";
import { isImportDialogOpen } from "./whereabouts";

export function AddFilesButton({ children }: { children: string }) {
  return (
    <Button variant="primary" aria-haspopup="dialog" onClick={() => isImportDialogOpen.set(true)}>
      <Plus />
      {children}
    </Button>
  );
}
