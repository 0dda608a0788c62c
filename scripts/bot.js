// npm run -s bot: answers each line of JSON on standard input with one on standard output.
import { createInterface } from "node:readline";
import { importBundled } from "./bundle.js";

const { answerLine } = await importBundled("scripts/sparring.ts");
for await (const line of createInterface({ input: process.stdin })) {
  // Trimming takes off a byte order mark too.
  if (line.trim()) console.log(answerLine(line.trim()));
}
