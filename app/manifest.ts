import type { MetadataRoute } from "next";

/** An iPhone takes notifications only from an app on its Home Screen, which needs this. */
export default function manifest(): MetadataRoute.Manifest {
  return {
    name: "Keepsake",
    start_url: "/memories",
    display: "standalone",
    background_color: "#f8f5ef",
    theme_color: "#f8f5ef",
    icons: [
      { src: "/icon.svg", sizes: "any", type: "image/svg+xml" },
      { src: "/apple-icon.png", sizes: "192x192", type: "image/png" },
    ],
  };
}
