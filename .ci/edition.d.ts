/** What cmd/internal/web/site/offline.go writes at the top of sw.js. */
declare const EDITION: {
  version: string;
  paths: string[];
  guides: string[];
  engine: string;
  theme: string;
  words: { language: string; title: string; missing: string; available: string };
};
