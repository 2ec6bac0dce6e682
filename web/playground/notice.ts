/** The message at the top of the panel. */
import { element, make } from "./dom.js";
import { LONGEST_SIDE, MOST_CELLS, TooLarge } from "./mazes.js";
import { type Message, Refusal, words } from "./strings.js";

let shown: Message[] = [];

/** With no messages, hides it. */
export function notify(messages: Message[], { isError = false, offersOptions = false } = {}): void {
  shown = messages;
  element("notice").hidden = !messages.length;
  element("notice").classList.toggle("error", isError);
  element("reread").hidden = !offersOptions;
  translateNotice();
  element("notice").scrollIntoView({ block: "nearest" });
}

export function translateNotice(): void {
  element("messages").replaceChildren(...shown.map((message) => make("p", message(words()))));
}

export function explain(error: unknown): Message {
  if (error instanceof TooLarge) return (words) => words.tooLarge(error.message, MOST_CELLS, LONGEST_SIDE);
  return error instanceof Refusal ? error.reason : () => (error as Error).message;
}

export function complain(error: unknown): void {
  notify([explain(error)], { isError: true });
}
