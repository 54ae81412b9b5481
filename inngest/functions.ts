import { changeSample } from "./change-sample";
import { checkAlerts } from "./check-alerts";
import { closeOverdue } from "./close-overdue-scans";
import { embedChunks } from "./embed-chunks";
import { fetchRates } from "./fetch-rates";
import { followCards } from "./follow-card-news";
import { followMemories } from "./follow-memories";
import { forgetHidden } from "./forget-hidden-mail";
import { forgetMailbox } from "./forget-mailbox";
import { importWatchedFiles } from "./import-watched-files";
import { judgeDoubts } from "./judge-doubts";
import { learnFromOutcomes } from "./learn-from-outcomes";
import { learnFromSorting } from "./learn-from-sorting";
import { noteVerdict } from "./note-verdict";
import { prune } from "./prune";
import { readNotes } from "./read-notes";
import { readReceipt } from "./read-receipt";
import { reconcileMemories } from "./reconcile-memories";
import type { AnyFunction } from "./runtime/define";
import { scanAfterConsent } from "./scan-after-consent";
import { scanMail } from "./scan-mail";
import { scheduleBankSync } from "./schedule-bank-sync";
import { scheduleMailSync } from "./schedule-mail-sync";
import { scheduleRates } from "./schedule-rates";
import { sendNotifications } from "./send-notifications";
import { syncBank } from "./sync-bank";
import { syncMailbox } from "./sync-mailbox";
import { wordMemories } from "./word-memories";

export const functions: AnyFunction[] = [
  changeSample,
  checkAlerts,
  closeOverdue,
  embedChunks,
  fetchRates,
  followCards,
  followMemories,
  forgetHidden,
  forgetMailbox,
  importWatchedFiles,
  judgeDoubts,
  learnFromOutcomes,
  learnFromSorting,
  noteVerdict,
  prune,
  readNotes,
  readReceipt,
  reconcileMemories,
  scanAfterConsent,
  scheduleBankSync,
  scanMail,
  scheduleMailSync,
  scheduleRates,
  syncBank,
  sendNotifications,
  syncMailbox,
  wordMemories,
];
