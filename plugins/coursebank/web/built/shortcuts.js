(()=>{"use strict";(()=>{document.body.addEventListener("keydown",e=>{e.target.closest("cb-question :is(select, math-field), cb-bank select")&&e.key.length===1&&e.stopPropagation()});})();})();
