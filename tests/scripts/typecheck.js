// Runs `tsc --checkJs` on the scripts that biome.json does not exempt. The
// command itself would also report on an exempt file that a new one imports.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import ts from "typescript";

const read = (name) => JSON.parse(readFileSync(name, "utf8"));
const exempt = read("biome.json")
  .files.includes.filter((pattern) => pattern.startsWith("!"))
  .map((pattern) => resolve(pattern.slice(1)));

const config = ts.parseJsonConfigFileContent(
  read("tsconfig.json"),
  ts.sys,
  ".",
);
const program = ts.createProgram(config.fileNames, config.options);
const faults = [...config.errors, ...ts.getPreEmitDiagnostics(program)].filter(
  ({ file }) => !(file && exempt.includes(resolve(file.fileName))),
);

const host = ts.createCompilerHost(config.options);
process.stdout.write(ts.formatDiagnostics(faults, host));
process.exitCode = faults.length > 0 ? 1 : 0;
