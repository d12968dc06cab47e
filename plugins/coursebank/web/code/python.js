import { siteUrl } from "../core/store.js";

/**
 * @typedef {{error: string, results?: string[]}} Outcome
 * @typedef {"fromFile" | "cannotLoad" | "crashed" | "stopped" | "tooLong"} Interruption
 */

/** One Python serves every task on the site, one run at a time. @type {Worker | undefined} */
let pythonWorker;

/** Ends the run that is under way, if one is. @type {(why: Interruption) => void} */
let interruptRun = () => {};

export function stopPython() {
  interruptRun("stopped");
}

/**
 * @param {import("./grade.js").CodeKey} task
 * @param {{code: string, tests: string}} sources
 * @param {{onStart: () => void, onPrint: (text: string) => void}} listeners
 * @returns {Promise<Outcome | Interruption>}
 */
export async function runPython(task, sources, { onStart, onPrint }) {
  if (location.protocol === "file:") return "fromFile";
  stopPython();
  const worker = (pythonWorker ??= new Worker(siteUrl(task.worker), { type: "module" }));
  return new Promise((resolve) => {
    let timer = 0;
    const finish = (/** @type {Outcome | Interruption} */ outcome) => {
      clearTimeout(timer);
      interruptRun = () => {};
      resolve(outcome);
    };
    const interrupt = (interruptRun = (why) => {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
      pythonWorker = undefined;
      finish(why);
    });
    worker.onerror = (event) => {
      event.preventDefault();
      interrupt("cannotLoad");
    };
    worker.onmessage = ({ data }) => {
      if (data.started) {
        timer = setTimeout(() => interrupt("tooLong"), task.seconds * 1000);
        onStart();
      }
      if (data.printed) onPrint(data.printed);
      if (data.stopped) interrupt(data.stopped);
      if (data.outcome) finish(data.outcome);
    };
    worker.postMessage({ runtime: siteUrl(task.runtime), ...sources });
  });
}
