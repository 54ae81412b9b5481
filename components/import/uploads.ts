import { z } from "zod";
import { ApiError } from "@/components/hooks/api";
import { createStore } from "@/components/hooks/store";
import { type StatementAnswers, type StatementQuestion, statementQuestionSchema } from "@/lib/bank/answers";
import { messageOf } from "@/lib/errors";
import type { ImportOptions, ImportResult } from "@/lib/imports/contract";
import type { MailFate } from "@/lib/mail/contract";
import { sendFile } from "./send-file";

type UploadState =
  | { step: "queued" }
  | { step: "sending"; bytesSent: number; stop: () => void }
  | { step: "asking"; question: StatementQuestion }
  | { step: "done"; result: ImportResult; fate?: MailFate }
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

export function addFiles(files: File[]): void {
  const added = files.map(
    (file): Upload => ({
      id: nextId++,
      file,
      options: { name: file.name, batch: files.length },
      state: { step: "queued" },
    }),
  );
  queue.set([...added, ...queue.get()]);
  void sendQueued();
}

export function sendAgain({ id, options }: Upload, answers?: StatementAnswers): void {
  update(id, { options: { ...options, ...answers }, state: { step: "queued" } });
  void sendQueued();
}

export function noteFates(fates: MailFate[]): void {
  const withFate = (upload: Upload): Upload => {
    const { state } = upload;
    if (state.step !== "done" || state.result.type !== "email") return upload;
    const { id } = state.result;
    return { ...upload, state: { ...state, fate: fates.find((fate) => fate.id === id) ?? state.fate } };
  };
  queue.set(queue.get().map(withFate));
}

export const clearFinished = () => queue.set(queue.get().filter(isActive));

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
  const onProgress = (bytesSent: number) =>
    update(id, { state: { step: "sending", bytesSent, stop: () => controller.abort() } });
  onProgress(0);
  try {
    return { step: "done", result: await sendFile(file, options, { signal: controller.signal, onProgress }) };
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
