import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import { RULE_KINDS } from "@/lib/catalog/rules/reading";

/** The address says which form is open: `rule` corrects that rule, and `add` makes one of that kind and `name`. */
export const useRuleSheet = () =>
  useQueryStates({ rule: parseAsString, add: parseAsStringLiteral(RULE_KINDS), name: parseAsString });
