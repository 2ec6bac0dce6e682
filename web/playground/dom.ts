/** Finding the page's elements, and making more. Text is only ever set as text. */

export function element<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function field(id: string): HTMLInputElement {
  return element<HTMLInputElement>(id);
}

export function make(tag: string, text: string, className = ""): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

/** Leaves equal text alone, which spares the layout and a screen reader. */
export function setText(id: string, text: string): void {
  if (element(id).textContent !== text) element(id).textContent = text;
}

export function onClick(id: string, act: () => void): void {
  element(id).addEventListener("click", act);
}

export function chosen(group: string): string {
  return document.querySelector<HTMLInputElement>(`[name=${group}]:checked`)!.value;
}

export function choose(group: string, value: string | number): void {
  document.querySelector<HTMLInputElement>(`[name=${group}][value="${value}"]`)!.checked = true;
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
