import type { Finding } from "../finding";
import type { Records } from "../records";
import { chargeAlerts } from "./charges";
import { planAlerts } from "./plans";
import { pointsAlerts } from "./points";
import { refundAlerts } from "./refunds";
import { repaymentQuestions } from "./repayments";
import { returnAlerts } from "./returns";

/** Decides which alerts there are. It is pure, and knows nothing of the user's answers. */
export const deriveAlerts = (records: Records): Finding[] =>
  [refundAlerts, chargeAlerts, returnAlerts, planAlerts, pointsAlerts, repaymentQuestions].flatMap((derive) =>
    derive(records),
  );
