// A classic script in the head, not a module: the remembered theme must apply before first paint.
try {
  const theme = localStorage.getItem("tabuleiro.theme");
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
} catch {
  // With storage blocked, the system's preference stands.
}
