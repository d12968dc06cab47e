// MkDocs's own theme turns the page at "n" and "p", even when they are typed into a menu or a formula.
document.body.addEventListener("keydown", (event) => {
  const field = /** @type {Element} */ (event.target).closest("cb-question :is(select, math-field), cb-bank select");
  if (field && event.key.length === 1) event.stopPropagation();
});
