export { finishLoading, storeSampleRecords } from "./load";
export { noteLinesSchema, withoutSampleLines } from "./notes";
export { deleteSampleRecords, finishRemoval } from "./remove";
export {
  findSample,
  isAccountEmpty,
  requestRemoval,
  requestSample,
  resumeSample,
  type SampleState,
  sampleStateSchema,
} from "./state";
