import "@fontsource-variable/newsreader/opsz.css";
import "./globals.css";
import { GeistMono } from "geist/font/mono";
import { GeistSans } from "geist/font/sans";
import type { Metadata, Viewport } from "next";
import { NuqsAdapter } from "nuqs/adapters/next/app";
import type { ReactNode } from "react";
import { Toaster } from "@/components/shell/toaster";

// Scripts are allowed by a nonce made for each request, so no page can be rendered ahead of time.
export const dynamic = "force-dynamic";

export const metadata: Metadata = {
  title: { default: "Keepsake", template: "%s · Keepsake" },
  description: "Your inbox already knows what you bought. Keepsake remembers it, and tells you at checkout.",
  robots: { index: false },
};

export const viewport: Viewport = {
  viewportFit: "cover",
  themeColor: [
    { media: "(prefers-color-scheme: light)", color: "#f8f5ef" },
    { media: "(prefers-color-scheme: dark)", color: "#151311" },
  ],
};

// After a change of address that the server has not seen, a refresh makes Next jump to the top or reload.
const URL_STATE = { shallow: false };

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" className={`${GeistSans.variable} ${GeistMono.variable}`}>
      <body>
        <NuqsAdapter defaultOptions={URL_STATE}>{children}</NuqsAdapter>
        <Toaster />
      </body>
    </html>
  );
}
