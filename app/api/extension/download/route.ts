import { zipExtension } from "@/lib/features/checkout";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  { summary: "Download the browser extension", access: "user", gives: ["application/zip"] },
  async () =>
    new Response(await zipExtension(), {
      headers: {
        "content-type": "application/zip",
        "content-disposition": 'attachment; filename="keepsake-extension.zip"',
      },
    }),
);
