// What every page loads. The other entry points are listed in site/assets.py.
import "./page/page.js";
import "./page/done.js";
import "./choice/choice.js";
