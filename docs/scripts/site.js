// Material puts each copy button in an unnamed <nav>, which screen readers would list among the page's landmarks.
new MutationObserver(() => {
  for (const holder of document.querySelectorAll("nav.md-code__nav:not([role])")) holder.setAttribute("role", "none");
}).observe(document.body, { childList: true, subtree: true });
