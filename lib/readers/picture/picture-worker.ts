import { isAppError, messageOf } from "@/lib/base/errors";
import { type Request, requestSchema } from "./messages";
import { loadModels, type Models } from "./models";
import { decodePicture, toJpeg } from "./pixels";
import { recognise } from "./recognise";

let models: Promise<Models> | undefined;

const FAULTS = {
  picture: "This picture is damaged or cut short.",
  scans: "The scan in this PDF is damaged, or in a form that Keepsake cannot open. Save it as a JPEG.",
};

async function run({ task, bytes }: Request): Promise<unknown> {
  if (task === "picture") return toJpeg(await decodePicture(bytes));
  if (task === "scans") {
    const { scansIn } = await import("./pdf-scans");
    return Promise.all((await scansIn(bytes)).map(toJpeg));
  }
  models ??= loadModels();
  return recognise(await decodePicture(bytes), await models);
}

function faultOf(error: unknown, { task }: Request) {
  if (isAppError(error)) return { code: error.code, message: error.message };
  return task === "text"
    ? { code: "unavailable", message: `The picture reader failed: ${messageOf(error)}` }
    : { code: "unreadable", message: FAULTS[task] };
}

process.on("message", async (message) => {
  const request = requestSchema.parse(message);
  const reply = await run(request).then(
    (result) => ({ result }),
    (error: unknown) => faultOf(error, request),
  );
  process.send?.(reply);
});
process.on("disconnect", () => process.exit());
