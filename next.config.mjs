// Not TypeScript, for which the running server would load a compiler.

/** @type {import("next").NextConfig} */
const nextConfig = {
  agentRules: false,
  poweredByHeader: false,
  // Turns streamed metadata off. With it, a refresh can leave the tab without a title for 300 ms.
  htmlLimitedBots: /.*/,
  // `npm run typecheck` does this, and a user's first start should not wait for it.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  // The server has loaded these already, and bundling them again would cost memory and double the build's time.
  serverExternalPackages: [
    "@ai-sdk/google-vertex",
    "@ai-sdk/openai",
    "@e965/xlsx",
    // Every copy of Prisma must have the same `Sql` class.
    "@prisma/client-runtime-utils",
    "ai",
    "asn1js",
    "csv-parse",
    "file-type",
    "google-auth-library",
    "iconv-lite",
    "imapflow",
    "markdown-it",
    "nodemailer",
    "postal-mime",
    "rate-limiter-flexible",
    "rtf-stream-parser",
    "sanitize-html",
    "tldts",
    "web-push",
  ],
  // Next leaves it out by default, but it is not installed: see scripts/build.ts.
  transpilePackages: ["@prisma/client"],
  experimental: {
    // Users wait for the build. Unminified, the server's stack frames are readable without source maps.
    serverMinification: false,
    turbopackSourceMaps: process.env.NODE_ENV !== "production",
    // Most pages and routes are seldom used, and what is loaded stays in memory.
    preloadEntriesOnStart: false,
    // A navigation that cannot reach the server waits for it, in place of the browser's error page.
    useOffline: true,
  },
  // A browser asks for this whenever what it shows has no icon link.
  rewrites: () => [{ source: "/favicon.ico", destination: "/icon.svg" }],
  turbopack: { root: import.meta.dirname },
};

export default nextConfig;
