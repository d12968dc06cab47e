import "./page/page.js";
import "./question/question.js";
