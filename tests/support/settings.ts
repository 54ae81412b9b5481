import { onTestFinished } from "vitest";
import { configure } from "@/lib/platform/config";
import { type ModelAnswerer, type Provider, startModel } from "../stand-ins/model";
import { detour } from "./loopback-only";

type Settings = Record<string, string | undefined>;

let fileSettings: Settings = {};

/** Replaces all settings, so that a test file inherits none from the one before it. */
export function resetSettings(settings: Settings): void {
  fileSettings = settings;
  configure(fileSettings);
}

/** Changes settings for the rest of this test file. */
export const setSettings = (settings: Settings): void => resetSettings({ ...fileSettings, ...settings });

/** Changes settings until the current test ends. */
export function withSettings(settings: Settings, flags?: { openApi?: boolean }): void {
  const before = fileSettings;
  configure({ ...before, ...settings }, flags);
  fileSettings = { ...before, ...settings };
  onTestFinished(() => {
    fileSettings = before;
    configure(before);
  });
}

/** Configures a stand-in model until the current test ends. Embeddings stay bundled unless `settings` says otherwise. */
export async function withModel(
  answer: ModelAnswerer,
  provider: Provider = "compatible",
  settings: Settings = {},
) {
  const model = await startModel(answer);
  for (const origin of model.hostedOrigins) detour(origin, model.url);
  withSettings({ ...model.settingsFor(provider), KEEPSAKE_EMBEDDING_MODEL: "bundled", ...settings });
  onTestFinished(() => model.stop());
  return model;
}
