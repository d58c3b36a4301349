// How a replacement that has one chance in each period is printed. `firstReplaced` reads it.
import { printed, type Row } from "../phrases.ts";

export function firstTimeRows(head: string, each: string, instead: string): Row[] {
  return [
    printed({ type: "replacement", instead: true, per: "game" }, `${head} , <body:effect> ${instead}`),
    printed({ type: "replacement", per: "game" }, `${head} , <body:effect>`),
    printed({ type: "replacement", instead: true }, `${head} ${each} , <body:effect> ${instead}`),
    printed({ type: "replacement" }, `${head} ${each} , <body:effect>`),
  ];
}
