// Fails the build if the site has outgrown its budget.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

const BUDGET = 4_000_000;

const files = readdirSync("dist", { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(join(file.parentPath, file.name))).length, 0);
console.log(`web/dist is ${(size / 1e6).toFixed(2)} MB gzipped, of ${BUDGET / 1e6} MB allowed.`);
process.exitCode = size < BUDGET ? 0 : 1;
