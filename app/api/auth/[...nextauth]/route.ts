import { handlers } from "@/lib/platform/auth/next-auth";
import { withBodyLimit } from "@/lib/platform/http/route";

const MAX_FORM_BYTES = 64 * 1024;

export const { GET } = handlers;
export const POST = withBodyLimit(MAX_FORM_BYTES, handlers.POST);
