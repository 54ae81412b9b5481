import { db } from "@/lib/platform/db";
import { emptyFolder } from "@/tests/support/template";
import { type Ids, list, type Routes, record } from "./attempt";

export async function findIds(userId: string): Promise<Ids> {
  const folder = emptyFolder();
  await db().watchedFolder.create({ data: { userId, path: `${folder}/Juniper` } });
  const failed = (name: string) =>
    db().watchedFile.create({
      data: { userId, folder, name, size: 1, modifiedAt: new Date(), status: "failed" },
    });
  return {
    fileToRetry: (await failed("Quillon.csv")).id,
    fileToSkip: (await failed("Tarnwick.csv")).id,
    folder,
    refusal: (
      await db().fileImport.create({
        data: { userId, name: "Tarnwick.zip", status: "failed", message: "Damaged." },
      })
    ).id,
  };
}

export const reads: Routes = {
  "GET /api/imports": list("Quillon"),
  "GET /api/import/folder": list("Juniper"),
};

export const writes: Routes = {
  "POST /api/import/folder/files/[id]": record("fileToRetry", 202, { body: () => ({}) }),
  "DELETE /api/import/folder/files/[id]": record("fileToSkip", 204),
  "DELETE /api/imports/[id]": record("refusal", 200),
  "PUT /api/import/folder": { body: ({ folder }) => ({ path: folder }), status: 200, stranger: 403 },
};

export const removals: Routes = {
  "DELETE /api/import/folder": { status: 204 },
};
