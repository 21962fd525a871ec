// Fails if a script or style sheet that players load uses anything that the oldest phones lack.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { checkScript, checkStyles } from "./browser-support.js";

const WEB = "src/tilehall";

for (const name of readdirSync(WEB, { recursive: true }).sort()) {
  const path = join(WEB, name);
  const problems = [];
  // Every page loads the desk's scripts, but not its style sheets.
  if (name.endsWith(".js")) problems.push(...checkScript(readFileSync(path, "utf8")));
  if (name.endsWith(".css") && !name.startsWith(join("web", "desk"))) problems.push(...checkStyles(readFileSync(path, "utf8")));
  for (const { line, message } of problems) {
    console.error(`${path}:${line}: ${message}`);
    process.exitCode = 1;
  }
}
