// What every page loads. scripts/bundle finds the other entry points from the folders.
import "./page/site-host.js";
import "./page/page.js";
import "./page/done.js";
import "../parts/choice/choice.js";
