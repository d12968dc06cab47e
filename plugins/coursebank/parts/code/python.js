import { siteUrl } from "../../web/core/host.js";

/**
 * @typedef {{error: string, results?: string[], unloaded?: string}} Outcome
 * @typedef {"fromFile" | "cannotLoad" | "crashed" | "stopped" | "tooLong"} Interruption
 */

// A host that never answers cannot be told from a slow connection, so the learner hears of it long before it is given up.
const SLOW_LOAD_MS = 15_000;
const FAILED_LOAD_MS = 180_000;

/**
 * Each run has a Python of its own, since code can change its libraries. The next is started ahead.
 * @type {Worker | undefined}
 */
let nextWorker;

/** Ends the run that is under way, if one is. @type {(why: Interruption) => void} */
let interruptRun = () => {};

export function stopPython() {
  interruptRun("stopped");
}

/**
 * @param {import("./grade.js").CodeKey} task
 * @param {{code: string, tests: string}} sources
 * @param {{onSlow: () => void, onStart: () => void, onPrint: (text: string) => void}} listeners
 * @returns {Promise<Outcome | Interruption>}
 */
export async function runPython(task, sources, { onSlow, onStart, onPrint }) {
  if (siteUrl(task.worker).startsWith("file:")) return "fromFile";
  stopPython();
  const runtime = siteUrl(task.runtime);
  const newWorker = () => new Worker(siteUrl(task.worker), { type: "module" });
  const worker = nextWorker ?? newWorker();
  nextWorker = undefined;
  return new Promise((resolve) => {
    let hasStarted = false;
    let timer = setTimeout(() => {
      timer = setTimeout(() => finish("cannotLoad"), FAILED_LOAD_MS - SLOW_LOAD_MS);
      onSlow();
    }, SLOW_LOAD_MS);
    const finish = (interruptRun = (/** @type {Outcome | Interruption} */ outcome) => {
      clearTimeout(timer);
      interruptRun = () => {};
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      if (hasStarted) {
        const next = (nextWorker = newWorker());
        // Before it is given code, it speaks only to say that it has failed.
        next.onmessage = next.onerror = () => (nextWorker = undefined);
        next.postMessage({ runtime });
      }
      resolve(outcome);
    });
    worker.onerror = (event) => {
      event.preventDefault();
      finish("cannotLoad");
    };
    worker.onmessage = ({ data }) => {
      if (data.started) {
        hasStarted = true;
        clearTimeout(timer);
        timer = setTimeout(() => finish("tooLong"), task.seconds * 1000);
        onStart();
      }
      if (data.printed) onPrint(data.printed);
      if (data.stopped) finish(data.stopped);
      if (data.outcome) finish(data.outcome);
    };
    worker.postMessage({ runtime, asksFor: task.asksFor, ...sources });
  });
}
