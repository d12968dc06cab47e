/**
 * One visit to a lesson, as SCORM 1.2's run-time API sees it.
 * @typedef {Record<string, (...values: string[]) => string | boolean>} Api
 */

const MAX_RESPONSE_LENGTH = 255;

/**
 * In a frame above this one, or above the window that opened it.
 * @returns {Api | null}
 */
export function findApi() {
  for (const start of [window, window.top?.opener]) {
    for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
      try {
        if (frame.API?.LMSInitialize) return frame.API;
      } catch {
        // That frame is another site's.
      }
    }
  }
  return null;
}

/** @param {number} milliseconds */
export function timespanOf(milliseconds) {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [Math.min(9999, Math.floor(seconds / 3600)), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, "0")).join(":");
}

export class Session {
  #api;
  #startedAt = performance.now();
  #isSound = true;

  /** @param {Api} api */
  constructor(api) {
    this.#api = api;
    this.isOpen = String(api.LMSInitialize("")) === "true";
  }

  /** @param {string} name */
  get(name) {
    return this.isOpen ? String(this.#api.LMSGetValue(name) ?? "") : "";
  }

  /** Values that the learner's work depends on. @param {Record<string, string | number>} values */
  set(values) {
    for (const [name, value] of Object.entries(values)) {
      if (!this.isOpen || String(this.#api.LMSSetValue(name, String(value))) !== "true") this.#isSound = false;
    }
  }

  /**
   * An LMS need not keep these. SCORM's types for choices allow only letters, so every answer is reported in words.
   * @param {{id: string, response: string, score: number, points: number}} answer
   */
  addInteraction({ id, response, score, points }) {
    const count = this.get("cmi.interactions._count");
    if (!/^\d+$/.test(count)) return;
    const values = {
      id,
      type: "fill-in",
      time: new Date().toTimeString().slice(0, 8),
      weighting: String(Number(Math.min(points, 100).toFixed(2))),
      student_response: response
        .replace(/\s+/g, " ")
        .slice(0, MAX_RESPONSE_LENGTH)
        .replace(/[\ud800-\udbff]$/, ""),
      result: score === 1 ? "correct" : score === 0 ? "wrong" : score.toFixed(2),
    };
    for (const [name, value] of Object.entries(values))
      this.#api.LMSSetValue(`cmi.interactions.${count}.${name}`, value);
  }

  /** Returns whether the LMS has taken all that was set since the last time. */
  commit() {
    this.set({ "cmi.core.session_time": timespanOf(performance.now() - this.#startedAt) });
    const isSaved = this.isOpen && String(this.#api.LMSCommit("")) === "true" && this.#isSound;
    this.#isSound = true;
    return isSaved;
  }

  finish() {
    if (this.isOpen) this.#api.LMSFinish("");
    this.isOpen = false;
  }
}
