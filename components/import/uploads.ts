import { z } from "zod";
import { ApiError } from "@/components/hooks/api";
import { createStore } from "@/components/hooks/store";
import { messageOf } from "@/lib/base/errors";
import type { ImportStatus } from "@/lib/features/documents/contract";
import type { ImportOptions, ImportResult } from "@/lib/features/imports/contract";
import {
  type StatementAnswers,
  type StatementQuestion,
  statementQuestionSchema,
} from "@/lib/readers/statement/answers";
import { sendFile } from "./send-file";
import { nextAccount } from "./whereabouts";

type UploadState =
  | { step: "queued" }
  | { step: "sending"; bytesSent: number; stop: () => void; waiting?: string }
  | { step: "asking"; question: StatementQuestion }
  | { step: "done"; result: ImportResult; status?: ImportStatus }
  | { step: "failed"; message: string; canRetry: boolean };

export interface Upload {
  id: number;
  file: File;
  options: ImportOptions;
  state: UploadState;
}

// The queue lives outside React: the first import replaces the empty state that its drop zone was in,
// and an upload of many minutes has to survive a visit to another page.
const queue = createStore<Upload[]>([]);
let nextId = 0;
let isSending = false;

export const useUploads = queue.useValue;

function update(id: number, change: Partial<Upload>): void {
  queue.set(queue.get().map((upload) => (upload.id === id ? { ...upload, ...change } : upload)));
}

export const isActive = ({ state }: Upload) => state.step === "queued" || state.step === "sending";

/** Whether the list of what came in says all that this upload's row would. */
export function isListedInFull({ state }: Upload): boolean {
  if (state.step === "failed") return !state.canRetry;
  if (state.step !== "done") return false;
  const { result } = state;
  if (result.type === "archive") return result.statements.length === 0 && result.problems.length === 0;
  return result.type === "email" ? result.isNew : result.type !== "statement";
}

export function addFiles(files: File[]): void {
  const account = nextAccount.get().trim() || undefined;
  // Left standing, the name would take the next card's file too.
  nextAccount.set("");
  const added = files.map(
    (file, index): Upload => ({
      id: nextId++,
      file,
      options: { name: file.name, account, batch: files.length, position: index + 1 },
      state: { step: "queued" },
    }),
  );
  queue.set([...added, ...queue.get()]);
  void sendQueued();
}

export function addChosenFiles({ target }: { target: HTMLInputElement }): void {
  addFiles([...(target.files ?? [])]);
  // Lets the same file be chosen again.
  target.value = "";
}

export function sendAgain({ id, options }: Upload, answers?: StatementAnswers): void {
  // It goes alone this time, so its mail does not wait for the rest of its batch.
  update(id, { options: { ...options, ...answers, batch: 1 }, state: { step: "queued" } });
  void sendQueued();
}

const mailIdOf = ({ state }: Upload) =>
  state.step === "done" && state.result.type === "email" ? state.result.id : null;

/** A mail that was asked about and has no status was discarded, so its row goes too. */
export function noteStatuses(asked: string[], statuses: ImportStatus[]): void {
  const withFate = (upload: Upload): Upload[] => {
    const { state } = upload;
    const id = mailIdOf(upload);
    if (state.step !== "done" || !id || !asked.includes(id)) return [upload];
    const status = statuses.find((status) => status.id === id);
    return status ? [{ ...upload, state: { ...state, status } }] : [];
  };
  queue.set(queue.get().flatMap(withFate));
}

/** After the user's answer about the cost, an mbox's mail no longer waits: it is being read, or is gone. */
export function noteCostAnswer(answer: "agreed" | "discarded"): void {
  const answered = (upload: Upload): Upload[] => {
    const { state } = upload;
    if (state.step !== "done" || state.result.type !== "mbox" || state.result.held === 0) return [upload];
    return answer === "agreed"
      ? [{ ...upload, state: { ...state, result: { ...state.result, held: 0 } } }]
      : [];
  };
  queue.set(queue.get().flatMap(answered));
}

/** A file that waits for an answer is not in yet, and nothing else remembers it. */
export const isFinished = (upload: Upload) => !isActive(upload) && upload.state.step !== "asking";

export const clearFinished = () => queue.set(queue.get().filter((upload) => !isFinished(upload)));

export const leaveOut = ({ id }: Upload) => queue.set(queue.get().filter((upload) => upload.id !== id));

/** For an account that is deleted. A file still on its way would bring data back. */
export function forgetUploads(): void {
  for (const { state } of queue.get()) if (state.step === "sending") state.stop();
  queue.set([]);
}

const confirmLeaving = (event: Event) => event.preventDefault();

async function sendQueued(): Promise<void> {
  if (isSending) return;
  isSending = true;
  addEventListener("beforeunload", confirmLeaving);
  const findNext = () => queue.get().find(({ state }) => state.step === "queued");
  for (let upload = findNext(); upload; upload = findNext()) update(upload.id, { state: await send(upload) });
  removeEventListener("beforeunload", confirmLeaving);
  isSending = false;
}

const askingSchema = z.object({ question: statementQuestionSchema });

async function send({ id, file, options }: Upload): Promise<UploadState> {
  const controller = new AbortController();
  const onProgress = (bytesSent: number, waiting?: string) =>
    update(id, { state: { step: "sending", bytesSent, waiting, stop: () => controller.abort() } });
  const onWait = (reason: string) => onProgress(0, reason);
  onProgress(0);
  try {
    return {
      step: "done",
      result: await sendFile(file, options, { signal: controller.signal, onProgress, onWait }),
    };
  } catch (error) {
    const refusal = error instanceof ApiError ? error : null;
    const question = askingSchema.safeParse(refusal?.body).data?.question;
    if (question) return { step: "asking", question };
    return {
      step: "failed",
      message: messageOf(error),
      canRetry: !refusal || ![413, 422].includes(refusal.status),
    };
  }
}
