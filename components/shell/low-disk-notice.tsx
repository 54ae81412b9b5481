"use client";

import { Notice } from "@/components/ui/notice";
import { useLatestStatus } from "./use-work-status";

export function LowDiskNotice() {
  if (!useLatestStatus()?.lowDisk) return null;
  return (
    <Notice tone="warning" title="The disk is nearly full" className="mb-6">
      Uploads and new mail are paused. Free some space on the computer that runs Keepsake, and they go on by
      themselves.
    </Notice>
  );
}
