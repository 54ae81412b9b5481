import { MEGABYTE } from "@/lib/base/bytes";
import { processWide } from "@/lib/base/process-wide";
import { assertRoom } from "@/lib/platform/data-folder/free-space";
import { Pace, UploadSlots } from "./upload-slots";

/** No more than a socket's own buffer. */
const TINY_BYTES = 64 * 1024;
const SMALL_BYTES = MEGABYTE;
/** The largest mail. A file that is larger still is stored as it comes. */
const STORED_AT_ONCE_BYTES = 50 * MEGABYTE;

/** Small uploads have slots of their own, so that a receipt never waits behind mailboxes that take hours. */
const slots = processWide("upload-slots", () => ({
  small: new UploadSlots({ perSender: 4, total: 16 }),
  large: new UploadSlots({ perSender: 2, total: 4 }),
}));

const admissions = processWide("admissions", () => new WeakMap<object, Admission>());

/** Puts the reading of the request's body under the caps. `sender` is a user's id, or a name for all who are none. */
export function admit(request: Request, sender: string, isUpload: boolean): void {
  admissions.set(request, new Admission(request, sender, isUpload));
}

export const admissionOf = (request: Request | Response): Admission | undefined => admissions.get(request);

/** One request's leave to go on sending its body: a slot that fits its size, and for an upload, room on the disk. */
class Admission {
  readonly pace = new Pace();
  private held?: UploadSlots;
  private readonly declaredBytes: number;

  constructor(
    request: Request,
    readonly sender: string,
    /** It brings data in. Other bodies, such as an edit or a deletion, are taken on a full disk too. */
    private readonly isUpload: boolean,
  ) {
    this.declaredBytes = Number(request.headers.get("content-length")) || 0;
  }

  /** Asked before the body and after each chunk, since a sender need not state its length. */
  async allow(bytesRead: number): Promise<void> {
    const size = Math.max(this.declaredBytes, bytesRead);
    const needed = size > SMALL_BYTES ? slots.large : (this.isUpload || size > TINY_BYTES) && slots.small;
    if (needed && needed !== this.held) {
      await needed.take(this);
      this.release();
      this.held = needed;
    }
    // It is written twice: to the database's log, and to its table.
    if (this.isUpload) assertRoom(2 * Math.min(size, STORED_AT_ONCE_BYTES));
  }

  release(): void {
    this.held?.release(this);
    this.held = undefined;
  }
}
