export { discardHeldMail, forgetImportedMail } from "./discard";
export { gmailConnectedForScan, mailboxDisconnected, mailboxSyncRequested } from "./events";
export { returnFromConsent, sendToConsent } from "./gmail/consent";
export { gmailRedirectUri } from "./gmail/oauth";
export { connectImap } from "./imap/connect";
export { recordImapServers } from "./imap/saved-servers";
export {
  dismissForwardingRequest,
  getInboundStatus,
  inboundAddressOf,
  keepingAddress,
  replaceInboundAddress,
} from "./inbound/address";
export { MAX_WEBHOOK_BYTES, receiveMail } from "./inbound/receive";
export { webhookUrls } from "./inbound/webhook-urls";
export { disconnectMailbox, requestSync, stopBackfill } from "./mailboxes/manage";
export { failingMailboxesSql, listConnections, listMailboxes } from "./mailboxes/status";
export { downloadQueuedMail, noteSyncProblem, queueNewMail, requestAllSyncs } from "./mailboxes/sync";
export { describeUnsearchedMail } from "./mailboxes/unsearched";
export { type FiledMail, foldersOf, mailOfMbox } from "./mbox/filed-mail";
export { importMbox, type MboxProgress, pruneMboxBatches } from "./mbox/import-mbox";
export { mailboxOwnerOf } from "./owner";
export { openMailboxes } from "./search/open-mailboxes";
