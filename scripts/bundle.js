/**
 * Makes web/built/: classic scripts, since browsers refuse modules from file://. The entry points are
 * - web/main.js and web/main.css, which every page loads;
 * - NAME/NAME.js and NAME/NAME.css in web/ and parts/, unless main has them. These scripts borrow main's modules;
 * - any NAME.standalone.js, which borrows nothing.
 */

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, parse as parsePath, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "acorn";
import { simple as walk } from "acorn-walk";
import { build } from "esbuild";

process.chdir(fileURLToPath(new URL("../plugins/coursebank", import.meta.url)));
const BUILT = "web/built";
const OPTIONS = { absWorkingDir: process.cwd(), write: false, metafile: true, tsconfigRaw: {}, logLevel: "warning" };

/** The minified text of an entry point, and the files that went into it. */
async function bundle(entry, options) {
  const { outputFiles, metafile } = await build({
    ...{ ...OPTIONS, entryPoints: [entry], bundle: true, minify: true, format: "iife", target: "es2022" },
    ...options,
  });
  const inputs = Object.entries(Object.values(metafile.outputs)[0].inputs);
  const used = inputs.filter(([, { bytesInOutput }]) => bytesInOutput).map(([file]) => file);
  return { text: outputFiles[0].text.trim(), reached: Object.keys(metafile.inputs), used: used.sort() };
}

/** The module that exports each name. */
async function exportersAmong(modules) {
  const { metafile } = await build({ ...OPTIONS, entryPoints: modules, format: "esm", outdir: BUILT, outbase: "." });
  const exporters = new Map();
  for (const { entryPoint, exports } of Object.values(metafile.outputs)) {
    for (const name of exports) {
      if (exporters.has(name)) throw new Error(`${entryPoint} and ${exporters.get(name)} both export ${name}`);
      exporters.set(name, entryPoint);
    }
  }
  return exporters;
}

/** Takes main's modules from the global, each name as a module of its own so that only those in use are kept. */
function borrowing(modules, exporters) {
  const setup = ({ onResolve, onLoad }) => {
    onLoad({ filter: /./, namespace: "file" }, (file) => {
      const module = modules.find((module) => resolve(module) === file.path);
      const names = [...exporters.keys()].filter((name) => exporters.get(name) === module);
      return module && { contents: names.map((name) => `export { ${name} } from "main:${name}";`).join("") };
    });
    onResolve({ filter: /^main:/ }, (file) => ({ path: file.path.slice(5), namespace: "main", sideEffects: false }));
    onLoad({ filter: /./, namespace: "main" }, ({ path: name }) => ({
      contents: `export const ${name} = coursebank.${name};`,
    }));
  };
  return { name: "borrowing", setup };
}

/** What the build must know of a script: its messages by their source file, its part types and its libraries. */
function describe(modules) {
  const found = { types: [], libraries: [], messages: {} };
  const formOf = (node, name) => node.properties?.find(({ key }) => key.name === name).value.value;
  for (const file of modules.filter(existsSync)) {
    walk(parse(readFileSync(file, "utf8"), { ecmaVersion: "latest", sourceType: "module" }), {
      CallExpression({ callee, arguments: [given] }) {
        if (callee.name === "addType") found.types.push(given.value);
        if (callee.name === "loadLibrary") found.libraries.push(given.value);
        if (callee.name !== "phrasebook") return;
        found.messages[file] ??= {};
        for (const { value } of given.properties)
          found.messages[file][formOf(value, "other") ?? value.value] = formOf(value, "one") ?? "";
      },
    });
  }
  return `${JSON.stringify(found, null, 1)}\n`;
}

async function builtFiles() {
  const sources = ["web", "parts"].flatMap((top) =>
    readdirSync(top, { recursive: true }).map((file) => `${top}/${file.replaceAll("\\", "/")}`),
  );
  const files = new Map();
  const add = (name, text) => {
    if (files.has(name)) throw new Error(`two entry points are named ${name}`);
    files.set(name, text);
  };
  const addScript = (name, text) => add(`${name}.js`, `(()=>{"use strict";${text}})();\n`);

  const [main, mainStyles] = await Promise.all([bundle("web/main.js"), bundle("web/main.css")]);
  const exporters = await exportersAmong(main.reached);
  const inMain = [...main.reached, ...mainStyles.reached];
  const entries = sources.filter((file) => /^\w+\/([\w-]+)\/\1\.(js|css)$/.test(file) && !inMain.includes(file));
  const lent = new Set();

  add("main.css", `${mainStyles.text}\n`);
  const bundling = entries.map(async (entry) => {
    const { name, base, ext } = parsePath(entry);
    if (ext === ".css") return add(base, `${(await bundle(entry)).text}\n`);
    const { text, used } = await bundle(entry, { plugins: [borrowing(main.reached, exporters)] });
    for (const file of used) if (file.startsWith("main:")) lent.add(file.slice(5));
    // After instant navigation, Material runs a page's scripts again.
    addScript(name, `if(coursebank.started["${name}"])return;coursebank.started["${name}"]=true;${text}`);
    add(`${name}.json`, describe(used));
  });
  const standalone = sources
    .filter((file) => file.endsWith(".standalone.js"))
    .map(async (entry) => addScript(basename(entry, ".standalone.js"), (await bundle(entry)).text));
  await Promise.all([...bundling, ...standalone]);

  const names = [...lent].sort();
  const imports = names.map((name) => `import { ${name} } from "./${exporters.get(name)}";`).join("");
  const contents = `import "./web/main.js"; ${imports} globalThis.coursebank = { started: {}, ${names} };`;
  const lender = await bundle(null, { entryPoints: [], stdin: { contents, resolveDir: "." } });
  addScript("main", lender.text);
  add("main.json", describe(lender.used));
  return files;
}

const files = await builtFiles();
mkdirSync(BUILT, { recursive: true });
const onDisk = new Map(readdirSync(BUILT).map((name) => [name, readFileSync(`${BUILT}/${name}`, "utf8")]));
const stale = [...new Set([...files.keys(), ...onDisk.keys()])].filter((name) => files.get(name) !== onDisk.get(name));
if (!process.argv.includes("--check")) {
  for (const name of stale) {
    if (files.has(name)) writeFileSync(`${BUILT}/${name}`, files.get(name));
    else rmSync(`${BUILT}/${name}`);
  }
} else if (stale.length) {
  console.error(`${BUILT}/ is out of date (${stale.sort().join(", ")}); run scripts/bundle`);
  process.exitCode = 1;
}
