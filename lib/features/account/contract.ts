export {
  archiveName,
  DELETE_PHRASE,
  type Deletion,
  describeRestore,
  type RestoreReport,
  restoreReportSchema,
} from "./archive/contract";
export type { Backup, BackupList } from "./backups/contract";
