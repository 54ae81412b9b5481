export {
  addUp,
  describeMove,
  describeReport,
  describeUndo,
  type ImportOutcome,
  importReportSchema,
  type MoveResult,
  type UndoResult,
} from "./report";
