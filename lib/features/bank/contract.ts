export {
  describeReport,
  describeUndo,
  type ImportOutcome,
  importReportSchema,
  type UndoResult,
} from "./report";
