export { answerAlerts } from "./answer";
export { findingSchema } from "./finding";
export { changePurchaseDates, getPurchaseDates } from "./item-dates";
export {
  alertNeedsSql,
  countAlerts,
  type Deadline,
  gotBack,
  isOld,
  listAlertQuestions,
  listAlerts,
  listDeadlines,
  listPastAlerts,
} from "./list";
export { returnDaysSchema } from "./load-orders";
export { deleteAllAlerts, refreshAlerts, refreshDueAlerts } from "./refresh";
export { findRepaidAlerts, storeSampleAlerts } from "./sample-alerts";
export { returnThresholdOf, setReturnThreshold } from "./settings";
export { addSubscription, changeSubscription, listSubscriptions } from "./subscriptions/manage";
