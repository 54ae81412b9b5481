"use client";

import { Camera, PenLine } from "lucide-react";
import Link from "next/link";
import { useRef, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { AddPurchase } from "./add-purchase";
import { DropZone } from "./drop-zone";
import { addChosenFiles } from "./uploads";
import { isImportDialogOpen } from "./whereabouts";

function CameraButton() {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      {/* Only a phone or a tablet opens its camera for a file input. */}
      <Button size="lg" className="not-pointer-coarse:hidden" onClick={() => input.current?.click()}>
        <Camera />
        Photograph a receipt
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept="image/*"
        capture="environment"
        onChange={addChosenFiles}
      />
    </>
  );
}

/** The one way in: by hand, by camera, or from files. */
export function AddDialog({ currency }: { currency: string }) {
  const [isTyping, setIsTyping] = useState(false);

  function close() {
    isImportDialogOpen.set(false);
    setIsTyping(false);
  }

  return (
    <Dialog
      focusPanel
      className={isTyping ? undefined : "max-w-2xl"}
      open={isImportDialogOpen.useValue()}
      onOpenChange={close}
      title={isTyping ? "Add a purchase" : "Add"}
      description={!isTyping && "What Keepsake already has is skipped, so files may overlap."}
    >
      {isTyping ? (
        <AddPurchase currency={currency} onAdded={close} />
      ) : (
        <div className="space-y-3">
          <div className="flex flex-wrap gap-3 *:flex-1">
            <Button size="lg" onClick={() => setIsTyping(true)}>
              <PenLine />
              Add a purchase
            </Button>
            <CameraButton />
          </div>
          <DropZone namesAccount />
          <Link
            href="/settings/imports"
            className="link inline-block"
            onClick={() => isImportDialogOpen.set(false)}
          >
            Sync a bank, watch a folder, or see what came in
          </Link>
        </div>
      )}
    </Dialog>
  );
}
