import { z } from "zod";
import { AppError } from "@/lib/base/errors";
import { MAX_WEBHOOK_BYTES, receiveMail } from "@/lib/features/mail";
import { readBytes } from "@/lib/platform/http/body";
import { route } from "@/lib/platform/http/route";
import { readPostmark } from "@/lib/readers/webhook/postmark";

export const POST = route(
  {
    summary: "Postmark's inbound webhook",
    access: "webhook",
    takes: ["application/json"],
    response: z.object({ stored: z.boolean() }),
  },
  async ({ request }) => {
    const delivery = await readPostmark(await readBytes(request, MAX_WEBHOOK_BYTES));
    const stored = await receiveMail("postmark", delivery);
    // 403 is the one refusal that Postmark does not retry.
    if (!stored && !delivery.isCheck) throw new AppError("forbidden", "Nobody here has that address.");
    return { stored };
  },
);
