import { documentsHidden } from "@/lib/features/documents";
import { forgetHiddenMail } from "@/lib/features/loyalty";
import { defineFunction } from "./runtime/define";

export const forgetHidden = defineFunction({
  id: "forget-hidden-mail",
  event: documentsHidden,
  activity: "Clearing cached mail",
  async run({ data, step }) {
    await step.run("clear", () => forgetHiddenMail(data.userId));
  },
});
