// MkDocs's own theme would print its dark mode's pale text on white paper.
addEventListener("beforeprint", () => {
  if (document.documentElement.dataset.bsTheme !== "dark") return;
  const { setColorMode } = /** @type {any} */ (globalThis);
  setColorMode("light");
  addEventListener("afterprint", () => setColorMode("dark"), { once: true });
});
