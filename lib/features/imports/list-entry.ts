import { explainDiskError } from "@/lib/base/disk-errors";
import { isAppError } from "@/lib/base/errors";
import {
  addFileImport,
  type FileOutcome,
  forgetRefusals,
  holdMail,
  updateFileImport,
} from "@/lib/features/documents";
import type { MboxProgress } from "@/lib/features/mail";
import { UNEXPECTED_FAILURE } from "@/lib/platform/jobs/tasks";
import { log } from "@/lib/platform/log";
import { cleanText } from "@/lib/readers/statement/text";
import { describeResult, hasFailedFiles, type ImportResult, problemsOf } from "./contract";
import { questionOf, type Upload } from "./upload";

const MAX_PROBLEMS = 100;
/** The sender waits and tries again. */
const TURNED_AWAY = "rate_limited";

export const listedProblemsOf = (result: ImportResult): string[] =>
  problemsOf(result).slice(0, MAX_PROBLEMS).map(cleanText);

function causeOf(thrown: unknown): string {
  const error = explainDiskError(thrown);
  const question = questionOf(error);
  if (question) return `It needs an answer: ${question.text} Add it again to give one.`;
  return isAppError(error) ? error.message : UNEXPECTED_FAILURE;
}

/** An upload's line in the list of what came in. A bank file, a receipt and an order history are listed as those. */
export class ListEntry {
  id?: string;
  /** Its refusal is listed already, as a watched file's or an unreadable mail's. */
  isRefusalListed: boolean;
  private soFar = "";
  private readonly userId: string;
  private readonly name: string;

  constructor({ userId, name, isWatched = false }: Upload) {
    this.userId = userId;
    this.name = cleanText(name) || "A file with no name";
    this.isRefusalListed = isWatched;
  }

  readonly noteBatch = async ({ summary, ...mail }: MboxProgress): Promise<void> => {
    this.soFar = describeResult({ type: "mbox", ...summary });
    const importId = await this.save({ status: "importing", message: this.soFar, problems: [] });
    await holdMail({ userId: this.userId, importId }, mail);
  };

  async finish(result: ImportResult): Promise<void> {
    await forgetRefusals(this.userId, this.name);
    if (this.id || hasFailedFiles(result))
      await this.save({
        status: "imported",
        message: describeResult(result),
        problems: listedProblemsOf(result),
      });
  }

  /** Never throws, since the caller has the cause to give: with a full disk, this fails too. */
  async fail(error: unknown): Promise<void> {
    if (!this.id && (this.isRefusalListed || (isAppError(error) && error.code === TURNED_AWAY))) return;
    const message = [causeOf(error), this.soFar].join(" ").trim();
    try {
      await forgetRefusals(this.userId, this.name);
      await this.save({ status: "failed", message, problems: [] });
    } catch (err) {
      log.warn({ err }, "could not list a refused upload");
    }
  }

  private async save(outcome: FileOutcome): Promise<string> {
    const { userId, name, id } = this;
    const stored = { ...outcome, message: outcome.message.replaceAll("\0", "").toWellFormed() };
    if (id) await updateFileImport({ userId, importId: id }, stored);
    this.id ??= await addFileImport(userId, name, stored);
    return this.id;
  }
}
