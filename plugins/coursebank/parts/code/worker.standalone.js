// Runs Python away from the page, which can then stop it at any time. The build declares HARNESS above this.

/** @type {Promise<any> | undefined} */
let harnessLoad;

// If its WebAssembly cannot be had, Pyodide logs a warning and then waits for ever.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = (...parts) => {
  const instance = instantiateStreaming(...parts);
  instance.catch(() => postMessage({ stopped: "cannotLoad" }));
  return instance;
};

/** @param {string} runtime */
async function loadHarness(runtime) {
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const pyodide = await loadPyodide({ indexURL: runtime, jsglobals: {} });
  // @ts-expect-error
  pyodide.runPython(HARNESS);
  return pyodide;
}

onmessage = async ({ data: { runtime, code, tests, asksFor } }) => {
  let pyodide;
  try {
    pyodide = await (harnessLoad ??= loadHarness(runtime));
  } catch {
    return postMessage({ stopped: "cannotLoad" });
  }
  if (code === undefined) return;
  // A package that cannot be had is reported by Python itself, at its import.
  const quietly = { messageCallback() {}, errorCallback() {} };
  for (const source of [code, tests]) await pyodide.loadPackagesFromImports(source, quietly).catch(() => {});
  postMessage({ started: true });
  try {
    const outcome = pyodide.globals.get("run")(code, tests, pyodide.toPy(asksFor), (/** @type {string} */ printed) =>
      postMessage({ printed }),
    );
    postMessage({ outcome: outcome.toJs({ dict_converter: Object.fromEntries }) });
    outcome.destroy();
  } catch {
    postMessage({ stopped: "crashed" });
  }
};
