import { z } from "zod";
import { isAppError } from "@/lib/base/errors";
import { importStatement } from "@/lib/features/bank";
import type { BankFile } from "@/lib/readers/file/bank-file";
import type { StatementAnswers } from "@/lib/readers/statement/answers";
import { statementAnswersSchema, statementQuestionSchema } from "@/lib/readers/statement/answers";
import type { ImportOptions } from "./contract";

export interface Upload extends ImportOptions {
  userId: string;
  /** Ends the unpacking of an archive once nobody waits for it. */
  signal?: AbortSignal;
  /** It is from the watched folder. */
  isWatched?: boolean;
}

/** The cost of files that are sent together is judged once, after the last. */
export const isOneOfSeveral = ({ batch = 1, position }: Upload): boolean =>
  batch > 1 && position !== undefined;

export const answersOf = (upload: Upload): StatementAnswers => statementAnswersSchema.parse(upload);

export function importBankFile(upload: Upload, file: BankFile, answers: StatementAnswers) {
  const { userId, name, account, currency } = upload;
  return importStatement({ ...file, userId, name, account, currency, answers });
}

const askingSchema = z.object({ question: statementQuestionSchema });

/** What a bank file asked, if that is why it was refused. */
export const questionOf = (error: unknown) =>
  isAppError(error) ? askingSchema.safeParse(error.details).data?.question : undefined;
