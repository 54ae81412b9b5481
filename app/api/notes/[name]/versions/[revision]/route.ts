import { z } from "zod";
import { noteNamed } from "@/lib/catalog/rules/names";
import { getVersion } from "@/lib/features/notes";
import { route } from "@/lib/platform/http/route";

export const GET = route(
  {
    summary: "Read one version of a note",
    access: "user",
    params: z.object({ name: z.string(), revision: z.coerce.number().pipe(z.int32()) }),
    response: z.object({ content: z.string() }),
  },
  async ({ userId, params }) => {
    const { content } = await getVersion({ userId, name: noteNamed(params.name), revision: params.revision });
    return { content };
  },
);
