import { z } from "zod";
import { defineEvent } from "@/lib/platform/jobs";

export const scanRequested = defineEvent("scan/requested", { scanId: z.string() });
