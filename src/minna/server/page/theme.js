// Light or dark: the system's choice, until the reader makes one.

const root = document.documentElement;
const systemIsDark = () => matchMedia("(prefers-color-scheme: dark)").matches;

if (localStorage.theme) root.dataset.theme = localStorage.theme;

export function toggleTheme() {
  const system = systemIsDark() ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
  if (root.dataset.theme !== system) return localStorage.setItem("theme", root.dataset.theme);
  delete root.dataset.theme;
  localStorage.removeItem("theme");
}
