import { all, one } from "../core/dom.js";
import { isPicked } from "./cutting.js";

/**
 * The course's paper exam with only the picked questions and their notes, numbered and totalled again.
 * @param {string} page
 * @param {import("./cutting.js").ExamIndex} index
 * @param {Set<number>} picked
 */
export function cutExam(page, { owners, points, orders }, picked) {
  const paper = new DOMParser().parseFromString(page, "text/html");
  const [exams, keys] = [all(paper, ".sheet.exam"), all(paper, ".sheet.answers")];
  const kept = owners.map((owner) => isPicked(owner, picked));
  const total = points.reduce((sum, own, item) => sum + (kept[item] ? own : 0), 0);
  let count = 0;
  orders.forEach((order, version) => {
    const answers = all(keys[version], ":scope > article").values();
    /** By a question's number in the whole exam. @type {Map<string | null, string>} */
    const numbers = new Map();
    all(exams[version], ":scope > article").forEach((question, at) => {
      const heading = question.querySelector(":scope > h2");
      const answer = heading && answers.next().value;
      if (!kept[order[at]]) {
        question.remove();
        answer?.remove();
      } else if (heading && answer) {
        const number = String(numbers.size + 1);
        numbers.set(heading.textContent, number);
        heading.textContent = one(answer, "h2").textContent = number;
      }
    });
    for (const label of all(keys[version], ":scope > .glance > li > span")) {
      const number = numbers.get(label.textContent);
      if (number) label.textContent = number;
      else label.parentElement?.remove();
    }
    keys[version].querySelector(":scope > .glance:not(:has(li))")?.remove();
    const inLanguage = total.toLocaleString(paper.documentElement.lang, { numberingSystem: "latn" });
    one(exams[version], ".score > span").textContent = `/ ${inLanguage}`;
    count = numbers.size;
  });
  return { content: `<!doctype html>\n${paper.documentElement.outerHTML}\n`, count };
}
