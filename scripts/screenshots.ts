// Writes the README's pictures, from a fresh install with the sample data.
import { chromium, type Page } from "@playwright/test";
import { browserPath, QUIET_ARGS } from "@/e2e/support/browser";
import { AppProcess } from "@/tests/support/app-process";
import { buildTemplate } from "@/tests/support/template";

const FOLDER = "docs/screenshots";
const WIDTH = 1280;

const SHOTS = [
  { name: "memories", path: "/memories", colorScheme: "light", height: 1280 },
  { name: "memories-dark", path: "/memories", colorScheme: "dark", height: 1000 },
  { name: "spending", path: "/spending", colorScheme: "light", height: 1000 },
  { name: "needs-you", path: "/needs-you", colorScheme: "light", height: 1000 },
  { name: "purchases", path: "/purchases", colorScheme: "light", height: 1000 },
  { name: "cards", path: "/cards", colorScheme: "light", height: 1000 },
  { name: "checkout", path: "/checkout", colorScheme: "light", height: 1000 },
] as const;

async function shoot(page: Page, url: string, { name, path, colorScheme, height }: (typeof SHOTS)[number]) {
  await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
  await page.setViewportSize({ width: WIDTH, height });
  await page.goto(`${url}${path}`);
  await page.locator("h1").waitFor();
  await page.getByRole("link", { name: /Needs you \d/ }).waitFor();
  if (path === "/memories") await page.locator(".recharts-rectangle").last().waitFor({ state: "attached" });
  await page.evaluate("document.fonts.ready");
  await page.screenshot({ path: `${FOLDER}/${name}.png`, animations: "disabled" });
  console.log(`${FOLDER}/${name}.png`);
}

await buildTemplate();
const browser = await chromium.launch({ executablePath: browserPath(), args: QUIET_ARGS });
const app = new AppProcess();
try {
  await app.start();
  await app.json("POST /api/sample");
  await app.json("PATCH /api/checklist", { dismissed: true });
  await app.settle();
  const page = await browser.newPage();
  await page.goto(app.link);
  for (const shot of SHOTS) await shoot(page, app.url, shot);
} finally {
  await app.dispose();
  await browser.close();
}
