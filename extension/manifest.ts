import { ALL_SITES } from "./sites";

const icons = Object.fromEntries([16, 32, 48, 128].map((size) => [size, `icon-${size}.png`]));

export const manifestFor = (version: string): chrome.runtime.ManifestV3 => ({
  manifest_version: 3,
  name: "Keepsake",
  version,
  description:
    "A pause at the buy button, drawn from your own budget and goals, and your number on travel sites.",
  // For light-dark() colours and URL.canParse.
  minimum_chrome_version: "123",
  icons,
  action: { default_popup: "popup.html", default_icon: icons },
  options_ui: { page: "setup.html", open_in_tab: true },
  background: { service_worker: "background.js" },
  permissions: ["activeTab", "alarms", "scripting", "storage"],
  // Chrome lets an extension reach this machine only with these. Every other site is the user's to grant.
  host_permissions: ["http://localhost/*", "http://127.0.0.1/*"],
  optional_host_permissions: ALL_SITES,
});
