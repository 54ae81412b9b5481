import { countOf } from "@/lib/base/counts";
import { AppError, isAppError } from "@/lib/base/errors";
import { type BankFile, readBankFile } from "@/lib/readers/file/bank-file";
import {
  asDailyStatement,
  type DailyStatement,
  joinDailyStatements,
  MAX_JOINED_BYTES,
} from "@/lib/readers/file/daily-statements";
import { baseName, isBadFile } from "@/lib/readers/file/unpack";
import type { StatementAnswers, StatementQuestion, Topic } from "@/lib/readers/statement/answers";
import type { Statement } from "@/lib/readers/statement/statement";
import { cleanText } from "@/lib/readers/statement/text";
import type { ArchiveTally } from "./archive-tally";
import { answersOf, importBankFile, questionOf, type Upload } from "./upload";

const ON_ITS_OWN = "It needs an answer of its own: unpack the archive, and import this file alone.";

interface Reading {
  /** Null when it has a question that the upload does not answer. */
  statement: Statement | null;
  answers: StatementAnswers;
  /** Its layout and account. */
  source: string;
}

/**
 * Imports the bank files of one archive. The upload's answers go only to the first file that asks for them, and to
 * files like it. Who that is depends on the archive alone, so that sending it again reads every file the same way.
 */
export class ArchiveStatements {
  /** The first question that the user can answer by sending the archive again. */
  unanswered?: { path: string; question: StatementQuestion; message: string };
  private readonly askerOf = new Map<Topic, string>();
  private readonly daily: DailyStatement[] = [];
  private dailyBytes = 0;

  constructor(
    private readonly upload: Upload,
    private readonly tally: ArchiveTally,
  ) {}

  async add(path: string, file: BankFile): Promise<void> {
    const { statement, answers, source } = await this.read(path, file);
    const daily = statement && asDailyStatement(path, file.bytes, statement);
    if (daily) {
      if (this.dailyBytes + file.bytes.length > MAX_JOINED_BYTES) await this.finish();
      this.daily.push(daily);
      this.dailyBytes += file.bytes.length;
      return;
    }
    try {
      await this.store([path], file, answers);
    } catch (error) {
      const question = questionOf(error);
      if (!question || !isAppError(error)) throw error;
      if (!this.mayAsk(question.topic, source))
        throw new AppError("ambiguous", `${question.text} ${ON_ITS_OWN}`);
      this.unanswered ??= { path: cleanText(path), question, message: error.message };
    }
  }

  /** Stores the files that have waited to be joined. */
  async finish(): Promise<void> {
    this.dailyBytes = 0;
    for (const { paths, bytes } of joinDailyStatements(this.daily.splice(0))) {
      await this.store(paths, { bytes }, {}).catch((error: unknown) => {
        if (!isBadFile(error)) throw error;
        for (const path of paths) this.tally.fail(path, error);
      });
    }
  }

  private mayAsk(topic: Topic, source: string): boolean {
    if (!this.askerOf.has(topic)) this.askerOf.set(topic, source);
    return this.askerOf.get(topic) === source;
  }

  private async read(path: string, file: BankFile): Promise<Reading> {
    const given = answersOf(this.upload);
    let source = path;
    const recall = ({ layout, account }: { layout: string; account: string | null }) => {
      source = JSON.stringify([layout, account]);
      return {};
    };
    for (let answers: StatementAnswers = {}; ; ) {
      try {
        const statement = await readBankFile(file, { ...answers, currency: this.upload.currency, recall });
        return { statement, answers, source };
      } catch (error) {
        const topic = questionOf(error)?.topic;
        if (!topic) throw error;
        if (!this.mayAsk(topic, source) || !given[topic] || answers[topic])
          return { statement: null, answers, source };
        answers = { ...answers, [topic]: given[topic] };
      }
    }
  }

  private async store(paths: string[], file: BankFile, answers: StatementAnswers): Promise<void> {
    const { upload, tally } = this;
    const name =
      paths.length > 1
        ? `${upload.name || "An archive"} (${countOf(paths.length, "file")})`
        : baseName(paths[0] ?? "");
    const report = await importBankFile({ ...upload, name }, file, answers);
    tally.summary.statements.push({ ...report, name: cleanText(name), files: paths.length });
  }
}
