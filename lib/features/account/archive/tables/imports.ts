import { statementAnswersSchema, statementQuestionSchema } from "@/lib/readers/statement/answers";
import type { TableRules } from "./rule";

const NOT_IMPORTED = { status: "failed", message: "It had not been imported when the archive was made." };

export const archived = {
  WatchedFile: {
    ids: ["recordId"],
    checks: { question: statementQuestionSchema.nullable(), answers: statementAnswersSchema },
    reset: ({ status }) => (status === "waiting" || status === "asking" ? NOT_IMPORTED : {}),
  },
} satisfies TableRules;

export const leftOut = {
  WatchedFolder: "A path on one machine. An archive must not choose what a server reads.",
};
