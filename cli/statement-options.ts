import { type Command, InvalidArgumentError, Option } from "commander";
import { currencySchema } from "@/lib/base/money";
import { ANSWER_FLAGS, statementAnswersSchema } from "@/lib/readers/statement/answers";

function parseCurrency(value: string): string {
  const { data, error } = currencySchema.safeParse(value);
  if (error) throw new InvalidArgumentError(error.issues[0]?.message ?? error.message);
  return data;
}

/** Adds the flags that settle what a bank file leaves open. */
export function addStatementOptions(command: Command): Command {
  for (const topic of statementAnswersSchema.keyof().options) {
    const answer = statementAnswersSchema.shape[topic];
    const option = new Option(`${ANSWER_FLAGS[topic]} <choice>`, answer.description);
    command.addOption(option.choices(answer.unwrap().options));
  }
  return command.option("--currency <code>", "The currency of a bank file that names none", parseCurrency);
}
