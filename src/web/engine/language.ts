// The language of the page's own words. They are translated in the same way as the game's, and
// their translations are in assets/translations/LANGUAGE/web.po.

import catalogues from "tractrix:translations";

let catalogue = new Map<string, string>();

/**
 * `choice` is a language's code, or "auto" to follow the browser. Returns the code of the language
 * that is now in use. Until this is called, that is English.
 */
export function setLanguage(choice: string): string {
  const wanted = [choice, ...navigator.languages]
    .map((locale) => locale.toLowerCase().replace("_", "-"))
    .flatMap((code) => [code, code.replace(/-.*/, "")]);
  const code = wanted.find((one) => one === "en" || Object.hasOwn(catalogues, one)) ?? "en";
  catalogue = new Map(catalogues[code]);
  return code;
}

/** Translates `text`, and puts the values in place of `{}`, or of `{0}`, `{1}` and so on. */
export function tr(text: string, ...values: (string | number)[]): string {
  let next = 0;
  return (catalogue.get(text) ?? text).replace(/\{(\d*)\}/g, (_, number: string) =>
    String(values[number ? Number(number) : next++]),
  );
}

/** Marks a literal for translation, and leaves it in English. Pass it to `tr` when it is shown. */
export function tr_noop(text: string): string {
  return text;
}
