import type { Finding } from "../finding";
import type { Records } from "../records";
import { chargeAlerts } from "./charges";
import { loyaltyAlerts } from "./loyalty";
import { planAlerts } from "./plans";
import { refundAlerts } from "./refunds";
import { repaymentQuestions } from "./repayments";
import { returnAlerts } from "./returns";

/** Decides which alerts there are. It is pure, and knows nothing of the user's answers. */
export const deriveAlerts = (records: Records): Finding[] =>
  [refundAlerts, chargeAlerts, returnAlerts, planAlerts, loyaltyAlerts, repaymentQuestions].flatMap(
    (derive) => derive(records),
  );
