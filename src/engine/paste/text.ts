const LINE_END = /\r\n?|\n\f|[\v\f\u0085\u2028\u2029]/g;
const UNSEEN_SEPARATOR = /(?<=^\d{1,9})\u200B(?=\w)/gm;
// A joiner belongs to the text only inside an emoji, or a word in a script that needs it.
const UNSEEN = /[\u200B\u200E\u200F\u202A-\u202E\u2060\uFEFF]|(?<![^\0-\u2064])[\u200C\u200D]/g;
const WIDE_NUMBER = /^[０-９][０-９．－～：）]{0,20}/gm;
const UNEVEN_SPACE = /\s\s+|[^\S ]/g;

/** The paste with "\n" for every line end, and without the characters that nobody sees. */
export const normalise = (paste: string): string =>
  paste
    .replace(LINE_END, "\n")
    .replace(UNSEEN_SEPARATOR, " ")
    .replace(UNSEEN, "")
    .replace(WIDE_NUMBER, (number) => number.normalize("NFKC"));

/** With one plain space for each run of white space, so that no later pattern has a run to search. */
export const tidy = (text: string): string => text.trim().replace(UNEVEN_SPACE, " ");

export const isFilled = (text: string): boolean => text.trim() !== "";

export const startsInLowerCase = (text: string): boolean => /^\p{Ll}/u.test(text);

export const endsSentence = (text: string): boolean => /[.!?…]["'”’)*_]*$/.test(text.slice(-5));
