// As much of Tampermonkey's and Violentmonkey's interface as the relay is granted.

declare function GM_xmlhttpRequest(details: {
  url: string;
  method: string;
  headers: Record<string, string>;
  data?: string;
  anonymous: boolean;
  onload(response: { status: number; responseText: string }): void;
  onerror(error: unknown): void;
}): void;
declare function GM_getValue(name: string, otherwise: string): string;
declare function GM_setValue(name: string, value: string): void;
declare function GM_registerMenuCommand(label: string, run: () => void): void;
