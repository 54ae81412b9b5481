import { z } from "zod";
import { MEGABYTE } from "@/lib/base/bytes";
import { explainDiskError } from "@/lib/base/disk-errors";
import { AppError, isAppError, STATUS_BY_ERROR_CODE } from "@/lib/base/errors";
import { db } from "@/lib/platform/db";
import { log } from "@/lib/platform/log";
import { asGuest } from "../db/guests";
import { admissionOf, admit } from "./admission";
import { type Access, authenticate, type UserAccess } from "./authenticate";
import { discardBody, readBytes } from "./body";
import { parseInput, readJson } from "./input";
import { countWrite } from "./write-rate";

/** What a route takes and gives. It drives validation here, and the API reference. */
export interface RouteSpec<A extends Access = Access, Params = unknown, Query = unknown, Body = unknown> {
  summary: string;
  access: A;
  params?: z.ZodType<Params>;
  query?: z.ZodType<Query>;
  /** A JSON body. Without it, the handler reads `request` itself. */
  body?: z.ZodType<Body>;
  maxBodyBytes?: number;
  response?: z.ZodType;
  /** The media types of a body, and of a reply, that is not JSON. */
  takes?: string[];
  gives?: string[];
  status?: number;
  /** A shopper is waiting, so it does not wait for an import. */
  isUrgent?: boolean;
}

/** For a route under /[id]. An id of any shape is let through, to be answered as a missing record. */
export const idParams = z.object({ id: z.string() });

interface RouteInput<A extends Access, Params, Query, Body> {
  userId: A extends UserAccess ? string : null;
  params: Params;
  query: Query;
  body: Body;
  request: Request;
}

interface NextContext {
  params: Promise<unknown>;
}

/** A route handler that authenticates, validates, and turns errors into replies. Return a value or a Response. */
export function route<A extends Access, Params = undefined, Query = undefined, Body = undefined>(
  spec: RouteSpec<A, Params, Query, Body>,
  handler: (input: RouteInput<A, Params, Query, Body>) => unknown,
) {
  async function answer(request: Request, context: NextContext): Promise<Response> {
    const userId = await authenticate(request, spec.access);
    if (userId && request.method !== "GET") await countWrite(userId);
    if (request.url.includes("%00")) throw new AppError("bad_request", "The address holds a NUL character.");
    const isUpload = request.method === "POST" && Boolean(spec.takes ?? spec.maxBodyBytes);
    admit(request, userId ?? spec.access, isUpload);

    const search = Object.fromEntries(new URL(request.url).searchParams);
    const input = {
      userId,
      request,
      params: spec.params && parseInput("path", spec.params, await context.params),
      query: spec.query && parseInput("query", spec.query, search),
      body:
        spec.body && parseInput("body", spec.body, await readJson(request, spec.maxBodyBytes ?? MEGABYTE)),
    };
    const result = await unlessDeleted(userId, () => handler(input as RouteInput<A, Params, Query, Body>));
    if (result instanceof Response) return result;
    return result === undefined
      ? new Response(null, { status: spec.status ?? 204 })
      : Response.json(result, { status: spec.status });
  }

  const handle = (request: Request, context: NextContext) =>
    (spec.isUrgent ? asGuest(() => answer(request, context)) : answer(request, context))
      .catch((error: unknown) => {
        if (isAppError(error) && error.retryAfterSeconds !== undefined) discardBody(request);
        return errorReply(error, spec);
      })
      .finally(() => admissionOf(request)?.release());
  return Object.assign(handle, { spec });
}

/** A request that overlaps its account's deletion fails in whatever way, and that is no fault of the server's. */
async function unlessDeleted(userId: string | null, work: () => unknown): Promise<unknown> {
  try {
    return await work();
  } catch (error) {
    if (!userId || isAppError(error)) throw error;
    // If the database cannot say, the first error stands.
    const stillThere = await db()
      .user.count({ where: { id: userId } })
      .then(Boolean, () => true);
    throw stillThere ? error : new AppError("unauthorized", "This account has been deleted.");
  }
}

/** For a library's own handler, which reads a stranger's whole body before it checks anything. */
export function withBodyLimit<Incoming extends Request>(
  maxBytes: number,
  handler: (request: Incoming) => Response | Promise<Response>,
) {
  return (request: Incoming): Promise<Response> =>
    readBytes(request.clone(), maxBytes).then(
      () => handler(request),
      (error: unknown) => errorReply(error, { summary: "Read a body", access: "public" }),
    );
}

function errorReply(failure: unknown, { summary, access }: Pick<RouteSpec, "summary" | "access">): Response {
  if (!isAppError(failure)) log.error({ err: failure, route: summary }, "request failed");
  const err = explainDiskError(failure);
  if (!isAppError(err)) {
    const message = "Something unexpected went wrong. Try again; the server's log says where.";
    return Response.json({ code: "internal", message }, { status: 500 });
  }
  const { code, message, details, retryAfterSeconds } = err;
  const headers = retryAfterSeconds === undefined ? undefined : { "retry-after": String(retryAfterSeconds) };
  // SendGrid promises to try again only after a 5xx.
  const status = STATUS_BY_ERROR_CODE[access === "webhook" && code === "rate_limited" ? "unavailable" : code];
  return Response.json({ code, message, ...details }, { status, headers });
}
