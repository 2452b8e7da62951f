import { defineConfig } from "@playwright/test";

const ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1";

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    serviceWorkers: "block",
    viewport: { width: 1440, height: 900 },
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", ONLY_LOOPBACK],
    },
  },
  projects: [
    { name: "scenarios", testDir: "scenarios" },
    { name: "packages", testDir: "packages" },
    { name: "pictures", testDir: "pictures" },
    { name: "benchmarks", testDir: "benchmarks", workers: 1, timeout: 600_000 },
  ],
});
