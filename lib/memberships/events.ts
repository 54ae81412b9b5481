import { z } from "zod";
import { defineEvent } from "@/lib/events";

export const scanRequested = defineEvent("scan/requested", { scanId: z.string() });
