import { z } from "zod";
import { VERSION } from "@/lib/platform/config/version";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "Name this service and its ImpulseGuard routes",
    access: "public",
    response: z.object({ message: z.string(), version: z.string(), endpoints: z.array(z.string()) }),
  },
  () => ({ message: "Keepsake", version: VERSION, endpoints: ["/analyze", "/sync-memory", "/health"] }),
);
