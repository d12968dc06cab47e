// Material puts each copy button in an unnamed <nav>, which screen readers would list among the page's landmarks.
// It also leaves a wide table out of the keyboard's reach, and wide code too on a touch screen.
function fixTheme() {
  for (const holder of document.querySelectorAll("nav.md-code__nav:not([role])")) holder.setAttribute("role", "none");
  for (const box of document.querySelectorAll(":is(pre > code, .md-typeset__scrollwrap):not([tabindex])"))
    if (box.scrollWidth > box.clientWidth) box.setAttribute("tabindex", "0");
}

new MutationObserver(() => requestAnimationFrame(fixTheme)).observe(document.body, { childList: true, subtree: true });
fixTheme();
