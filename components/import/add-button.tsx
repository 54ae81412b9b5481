"use client";

import { Plus } from "lucide-react";
import { Button } from "@/components/ui/button";
import { isImportDialogOpen } from "./whereabouts";

export function AddButton() {
  return (
    <Button variant="primary" aria-haspopup="dialog" onClick={() => isImportDialogOpen.set(true)}>
      <Plus />
      Add
    </Button>
  );
}
