import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { expect, test } from "@playwright/test";
import { serve } from "./extension/shop";

test("read-product prints a line a file, and neither fetches nor runs anything", async () => {
  const fetched: unknown[] = [];
  const server = await serve((request, response) => response.end(String(fetched.push(request.url))));
  const [saved, missing] = [test.info().outputPath("saved.html"), test.info().outputPath("missing.html")];
  writeFileSync(
    saved,
    `<link rel="stylesheet" href="${server.url}/a.css"><script src="${server.url}/a.js"></script>
     <h1>Wool blanket</h1><p>$84</p><iframe src="${server.url}"></iframe><script>document.body.remove()</script>`,
  );

  const command = spawn(process.execPath, ["dist/read-product.js", missing, saved]);
  const [output, [exitCode]] = await Promise.all([text(command.stdout), once(command, "exit")]);
  server.close();

  expect(
    output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    {
      file: missing,
      product: null,
      price: null,
      currency: null,
      error: expect.stringContaining("no such file"),
    },
    { file: saved, product: "Wool blanket", price: "84.00", currency: "USD" },
  ]);
  expect([exitCode, fetched]).toEqual([1, []]);
});
