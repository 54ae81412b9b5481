export {
  addUp,
  describeMove,
  describeReport,
  describeUndo,
  type ImportOutcome,
  type ImportReport,
  importReportSchema,
  type MoveResult,
  type UndoResult,
} from "./report";
export * from "./sync/contract";
