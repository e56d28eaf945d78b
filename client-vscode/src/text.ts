/** Keeps goals, paths and a model's words as text wherever VS Code would act on them. */

const NAMES: Record<string, string> = {
  TENDER_API_KEY: "the key (Tender: Set API Key)",
  TENDER_BASE_URL: "tender.baseUrl",
  TENDER_MODEL: "tender.model",
  TENDER_LEAN: "tender.leanPath",
};

/** The server names its variables, which here are set through settings. */
export function inEditorTerms(message: string): string {
  return message.replace(/\bTENDER_\w+/g, (name) => NAMES[name] ?? name);
}

/** In a label, `$(name)` would become an icon. */
export function label(text: string): string {
  return text.replace(/\$\([\w~-]+\)/g, "\\$&");
}

/** In a notification, `[text](command:…)` would become a link that runs the command. */
export function notice(message: string): string {
  return `Tender: ${inEditorTerms(message).replaceAll("](", "] (")}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
